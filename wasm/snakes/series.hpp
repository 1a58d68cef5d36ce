#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "wasm/browser/worker.hpp"
#include "wasm/snakes/settings.hpp"
#include "wasm/snakes/snake_view.hpp"
#include "wasm/snakes/start_check.hpp"
#include "wasm/worker/job.hpp"

namespace palestra::page {

/// Games by Standing.
using Score = std::array<std::int64_t, 3>;

/// One or more games among the same players. A Worker plays them; this follows along.
class Series {
 public:
  explicit Series(const SnakeView& view) : view_(view) {}

  /// Ends any game in progress. The score goes on while the players and the rules stay the same.
  void start(const StartCheck::Players& players, const PlaySettings& settings, bool paused);
  void stop();
  void set_paused(bool paused);
  /// Pauses, and plays one turn.
  void step();
  /// Passes on a new pace or timeout.
  void apply(const PlaySettings& settings);
  /// As LiveGame::steer.
  void steer(int person, int quarter_turns, bool relative);

  /// Shows a saved game in place of the last one played.
  void open(std::shared_ptr<Timeline> timeline);
  /// The game that was in view before the last start or opening; null if there was none.
  const std::shared_ptr<Timeline>& previous() const { return previous_; }

  /// Goes up with each start and each end.
  int run() const { return run_; }
  bool running() const { return running_; }
  bool paused() const { return paused_; }
  /// Whether a person is steering with that, such as "arrows".
  bool has_person(std::string_view person) const;
  /// The game in view; null before the first. One that is being looked back into stays while later ones are
  /// played.
  const std::shared_ptr<Timeline>& timeline();
  /// The game that is being played, or was last, from 1.
  int game_number() const { return latest_ ? latest_->game_number : 0; }
  /// The names of the bots that the game has been waiting for; usually empty.
  const std::string& awaited() const { return awaited_; }
  /// By seat. It is empty unless that game is among the players whose score is being kept.
  std::span<const Score> score_for(const Timeline& timeline) const;
  void reset_score() { score_.assign(score_.size(), {}); }

 private:
  void send(Json order);
  void follow(JsonView report);

  const SnakeView& view_;
  std::optional<browser::Worker> worker_;
  /// Reports carry it, so that those of an earlier run are known.
  int run_ = 0;
  bool running_ = false;
  bool paused_ = false;
  int game_count_ = 0;
  /// What the score is of.
  std::vector<std::string> ids_;
  std::vector<std::string> urls_;
  Json rules_;
  std::vector<Score> score_;
  std::optional<BotsInPlay> in_play_;
  std::shared_ptr<Timeline> latest_;
  std::shared_ptr<Timeline> in_view_;
  std::shared_ptr<Timeline> previous_;
  std::string awaited_;
};

std::unique_ptr<worker::Job> make_series_job();

}  // namespace palestra::page
