#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>

#include "core/league/comparison.hpp"
#include "wasm/browser/worker.hpp"
#include "wasm/players/bot_state.hpp"
#include "wasm/ui/chart.hpp"
#include "wasm/worker/job.hpp"

namespace palestra::page {

/// `palestra compare`, in the page, for any game: its settings, its progress and its chart.
class ComparePanel {
 public:
  explicit ComparePanel(const games::Game& game) : game_(game) {}

  /// Takes what a comparison would be of now: the rules, and the two players unless one is missing. Figures
  /// that came from anything else say so.
  void draw(const Json& rules, const std::vector<league::Entrant>& players, std::optional<std::int64_t> seed);

 private:
  void start();
  void stop();
  void fail(std::string why);
  void follow(JsonView report);
  void draw_result(const league::Comparison& comparison, bool stale) const;
  std::string finding(const league::Comparison& comparison) const;

  const games::Game& game_;
  bool sequential_ = true;
  league::Sprt sprt_;
  int games_ = league::usual_comparison_games;

  std::optional<browser::Worker> worker_;
  std::optional<BotsInPlay> in_play_;
  /// What the figures came from.
  games::Setup setup_;
  int game_limit_ = 0;
  int faults_ = 0;
  std::string failure_;
  std::optional<league::Comparison> comparison_;
  /// The interval's two ends, and the estimate.
  std::array<ui::Curve, 3> curves_;
};

std::unique_ptr<worker::Job> make_compare_job();

}  // namespace palestra::page
