#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/league/journal.hpp"
#include "core/league/measurement.hpp"
#include "wasm/browser/worker.hpp"
#include "wasm/players/bot_state.hpp"
#include "wasm/ui/chart.hpp"
#include "wasm/worker/job.hpp"

namespace palestra::page {

/// `palestra compare`, in the page, for any game: its settings, its progress and its chart.
class ComparePanel {
 public:
  /// What a comparison would be of now. Figures that came from anything else say so.
  struct Inputs {
    Json rules;
    /// Empty if one of the two is missing.
    std::vector<league::Entrant> pair;
    /// Whom both can play instead of each other.
    std::vector<league::Entrant> field;
    std::optional<std::int64_t> seed;
  };

  explicit ComparePanel(const games::Game& game) : game_(game) {}
  void draw(const Inputs& inputs);

 private:
  /// A comparison is a journal.
  struct Run {
    explicit Run(std::string founding_lines);

    /// Its text is given up when it grows too long for the page to open.
    std::string text;
    league::Journal journal;
    league::Measurement measurement;
    int faults = 0;
    Message caveat;
    std::string failure;
    /// The interval's two ends, and the estimate.
    std::array<ui::Curve, 3> curves{{{ui::color::muted}, {ui::color::muted}, {ui::color::accent}}};
  };

  void draw_settings(const Inputs& inputs);
  void start(const Inputs& inputs, const std::vector<league::Entrant>& entrants);
  void stop();
  void fail(const std::string& why);
  void follow(JsonView news, const std::string& lines);
  void draw_result(bool stale) const;

  const games::Game& game_;
  bool against_field_ = false;
  bool sequential_ = true;
  league::Sprt sprt_;
  int games_ = league::usual_comparison_games;

  std::optional<browser::Worker> worker_;
  std::optional<BotsInPlay> in_play_;
  std::unique_ptr<Run> run_;
};

std::unique_ptr<worker::Job> make_compare_job();

}  // namespace palestra::page
