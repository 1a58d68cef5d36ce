#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/games/jobs.hpp"
#include "wasm/browser/worker.hpp"
#include "wasm/players/bot_state.hpp"
#include "wasm/worker/job.hpp"

namespace palestra::page {

/// The Workers that do a league's jobs. They start when they are first needed.
class WorkerPool {
 public:
  /// Gets every job back once: with an empty outcome if its Worker failed or was stopped.
  using Done = std::function<void(const games::Job&, const games::Outcome&)>;

  WorkerPool(const games::Game& game, Done done, std::function<void(const Message& why)> on_failure);

  static int size(const games::Game& game);
  bool has_room() const;
  /// Whether a game's own screen has one of the ticket's bots in a game.
  static bool must_wait(const games::Ticket& ticket);
  void start(games::Job job, const games::Ticket& ticket);
  /// Ends the Workers, and gives their jobs back.
  void stop();

  /// The numbers of the matches that are being played at this moment.
  std::vector<int> playing() const;

 private:
  struct QueuedJob {
    games::Job job;
    std::unique_ptr<BotsInPlay> in_play;
  };
  struct Slot {
    std::optional<browser::Worker> worker;
    std::deque<QueuedJob> queue;
  };

  void take_outcome(Slot& slot, JsonView data, const std::string& line);
  void dismiss(Slot& slot);

  Done done_;
  std::function<void(const Message&)> on_failure_;
  std::vector<Slot> slots_;
  /// A running mean of what a match takes.
  double match_ms_ = 1000;
};

/// Takes tickets, does them in the order given, and posts an outcome for each.
std::unique_ptr<worker::Job> make_league_job();

}  // namespace palestra::page
