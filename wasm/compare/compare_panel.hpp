#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>

#include "core/common/random.hpp"
#include "core/league/comparison.hpp"
#include "wasm/browser/worker.hpp"
#include "wasm/ui/chart.hpp"
#include "wasm/worker/job.hpp"

namespace palestra::page {

/// `palestra compare`, in the page, for either game: its settings, its progress and its chart.
class ComparePanel {
 public:
  /// Returns whether Compare was pressed; the screen then calls `start`.
  bool draw();

  /// `contest` is {"snakes": two endpoints, "rules", "timeout"} or {"dna": two texts, "rules"}. `held` is
  /// kept for as long as it runs.
  void start(Json contest, std::array<std::string, 2> names, Seed seed, std::shared_ptr<void> held = nullptr);

 private:
  void stop();
  void follow(JsonView report);
  void draw_result() const;
  std::string finding() const;

  bool sequential_ = true;
  league::Sprt sprt_;
  int games_ = league::usual_comparison_games;

  std::optional<browser::Worker> worker_;
  std::shared_ptr<void> held_;
  std::array<std::string, 2> names_;
  Seed seed_ = 0;
  int game_limit_ = 0;
  int faults_ = 0;
  bool just_started_ = false;
  std::optional<league::Comparison> comparison_;
  /// The interval's two ends, and the estimate.
  std::array<ui::Curve, 3> curves_;
};

std::unique_ptr<worker::Job> make_compare_job();

}  // namespace palestra::page
