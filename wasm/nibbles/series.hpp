#pragma once

#include <cstdint>
#include <list>
#include <memory>
#include <optional>
#include <vector>

#include "core/nibbles/endpoints.hpp"
#include "wasm/browser/worker.hpp"
#include "wasm/nibbles/timeline.hpp"
#include "wasm/players/bot_caller.hpp"
#include "wasm/players/settings.hpp"
#include "wasm/worker/job.hpp"

namespace palestra::page {

struct Score {
  std::int64_t won = 0;
  std::int64_t drawn = 0;
  std::int64_t lost = 0;
};

/// One or more games among the same players. A Worker plays them; this follows along.
class Series {
 public:
  /// Ends any game in progress. The score goes on while the players and the rules stay the same.
  void start(std::vector<nibbles::Endpoint> players, const NibblesSettings& settings, bool paused);
  void stop();
  void set_paused(bool paused);
  /// Pauses, and plays one turn.
  void step();
  /// Passes on a new pace or timeout.
  void apply(const NibblesSettings& settings);
  void steer(nibbles::Person person, nibbles::Direction direction);
  void turn(nibbles::Person person, bool clockwise);

  /// Shows a saved game in place of the last one played.
  void open(nibbles::Replay replay);

  /// Goes up with each start and each end.
  int run() const { return run_; }
  bool running() const { return running_; }
  bool paused() const { return paused_; }
  bool has_person(nibbles::Person person) const;
  /// Empty for a saved game.
  const std::vector<nibbles::Endpoint>& players() const { return players_; }
  /// The game in view; null before the first. One that is being looked back into stays while later ones are
  /// played.
  const std::shared_ptr<Timeline>& timeline();
  /// From 1.
  int game_number() const { return game_index_ + 1; }
  int game_count() const { return game_count_; }
  Score score_of(int seat) const;
  void reset_score();

 private:
  void send(Json order);
  void follow(JsonView report);

  std::optional<browser::Worker> worker_;
  /// Reports carry it, so that those of an earlier run are known.
  int run_ = 0;
  bool running_ = false;
  bool paused_ = false;
  int game_index_ = 0;
  int game_count_ = 0;
  std::vector<nibbles::Endpoint> players_;
  nibbles::Rules rules_;
  std::list<UrlInPlay> in_play_;
  std::shared_ptr<Timeline> timeline_;
  std::shared_ptr<Timeline> in_view_;
  std::vector<Score> earlier_runs_;
  std::vector<Score> this_run_;
};

/// Plays games for a Series.
std::unique_ptr<worker::Job> make_series_job();

}  // namespace palestra::page
