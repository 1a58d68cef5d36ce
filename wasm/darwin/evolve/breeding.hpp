#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/games/breeder.hpp"
#include "core/league/journal.hpp"
#include "wasm/games/worker_pool.hpp"

namespace palestra::page::darwin_page {

/// The results are stored as one text, which this keeps small.
constexpr int max_page_breeding_matches = 20'000;

/// A breeding whose matches Workers play. It follows from its plan and the results so far.
class Breeding {
 public:
  /// Both throw InputError.
  explicit Breeding(games::BreedingPlan plan);
  static std::unique_ptr<Breeding> from_json(JsonView stored);
  Json to_json() const;

  void set_running(bool wanted);
  bool running() const { return pool_ != nullptr; }
  /// Called after each heat, and on a pause.
  std::function<void()> on_progress;

  const games::Breeder& breeder() const { return breeder_; }
  /// Of the heat that is under way.
  int played_in_heat() const { return static_cast<int>(records_.size()); }

 private:
  void start_heat();
  /// Returns whether that ended the heat.
  bool take(const std::string& line);
  void hand_out();

  games::Breeder breeder_;
  /// The results of each heat, as a journal's lines.
  std::vector<std::string> results_;
  std::unique_ptr<league::Journal> journal_;
  std::unique_ptr<league::Dispatcher> dispatcher_;
  std::map<int, Json> records_;
  std::unique_ptr<WorkerPool> pool_;
  bool failed_ = false;
  browser::Subscription stopping_;
};

}  // namespace palestra::page::darwin_page
