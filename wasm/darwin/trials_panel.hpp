#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/darwin/trials.hpp"
#include "core/games/darwin.hpp"
#include "wasm/browser/worker.hpp"
#include "wasm/compare/compare_panel.hpp"
#include "wasm/darwin/match_form.hpp"

namespace palestra::page::darwin_page {

/// Runs the trials on the bot in the editor, in a Worker.
class TrialsPanel {
 public:
  explicit TrialsPanel(MatchForm& form) : form_(form) {}

  void draw();
  void run_all() { run(darwin::trial_names); }
  /// A longer test against the rival, which says how sure its answer is.
  void draw_comparison();
  /// The reports by trial, as `palestra dna try` gives them.
  Json inspected_state() const;

 private:
  /// All that a trial's figures depend on.
  struct Inputs {
    std::string text;
    darwin::MatchSettings settings;
    Seed seed = 0;
    LibraryBot rival;
  };
  struct Outcome {
    bool running = false;
    std::optional<Json> report;
    Inputs inputs;
    /// Why the figures say little, if they do.
    Message caveat;
  };

  Inputs present_inputs() const;
  /// The key of the string that says what has changed since; empty if nothing has.
  std::string_view what_changed(const Inputs& then, darwin::Trial trial) const;

  /// The bot in the editor, and then its rival. If one does not load, the person is told and there are none.
  std::vector<darwin::Dna> load_bots(bool with_rival) const;
  void run(std::span<const std::string_view> trials);
  void stop();
  void draw_trial(int index);

  MatchForm& form_;
  std::map<BotKey, std::array<Outcome, darwin::trial_names.size()>> outcomes_;
  std::optional<browser::Worker> worker_;
  ComparePanel compare_{games::darwin_game()};
};

}  // namespace palestra::page::darwin_page
