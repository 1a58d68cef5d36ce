#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>

#include "core/darwin/trials.hpp"
#include "wasm/browser/worker.hpp"
#include "wasm/darwin/match_form.hpp"

namespace palestra::page::darwin_page {

/// Chooses `form.rival` from the library.
void draw_rival_choice(MatchForm& form);

/// Runs the trials on the bot in the editor, in a Worker.
class TrialsPanel {
 public:
  explicit TrialsPanel(MatchForm& form) : form_(form) {}

  void draw();
  /// The reports by trial, as `palestra dna try` gives them.
  Json inspected_state() const;

 private:
  struct Outcome {
    bool running = false;
    std::optional<Json> report;
    /// The DNA that was tried.
    std::string text;
    Seed seed = 0;
  };

  void run(std::span<const std::string_view> trials);
  void stop();
  void draw_trial(int index);

  MatchForm& form_;
  std::array<Outcome, darwin::trial_names.size()> outcomes_;
  std::optional<browser::Worker> worker_;
};

}  // namespace palestra::page::darwin_page
