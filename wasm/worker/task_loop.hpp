#pragma once

#include <functional>
#include <limits>
#include <string>
#include <vector>

#include "core/games/game.hpp"
#include "wasm/browser/channel.hpp"

namespace palestra::worker {

/// The one loop that drives a task in a Worker: a game, a series, a comparison, a league's match, a probe.
/// Stopping or destroying it aborts its calls and drops their answers, which is what keeps a late answer out
/// of a later game.
class TaskLoop {
 public:
  static constexpr double until_woken = std::numeric_limits<double>::infinity();

  TaskLoop() = default;
  TaskLoop(const TaskLoop&) = delete;
  TaskLoop& operator=(const TaskLoop&) = delete;
  ~TaskLoop() { stop(); }

  /// `done` may run another task, or destroy this.
  void run(net::Task& task, std::function<void()> done);
  void stop();

  /// Asked before each step, for how many milliseconds to hold it back.
  std::function<double()> hold_ms = [] { return 0.0; };
  /// Asks that again at once, unless calls are out.
  void wake();

  /// For the calls that are out; 0 is no limit.
  void set_timeout(int timeout_ms) const;
  /// The lanes whose calls have been out for over a second.
  std::vector<int> awaited_lanes() const;
  /// Why the last probe got no answer, as one of `readiness_names`. It is empty if one came.
  const std::string& diagnosis() const { return diagnosis_; }

 private:
  void advance();
  void send();
  void take(const std::vector<net::Reply>& replies);

  net::Task* task_ = nullptr;
  std::function<void()> done_;
  /// It has calls only while they are unanswered.
  net::Step step_;
  int exchange_ = 0;
  std::string diagnosis_;
  browser::Subscription waiting_;
};

// How these cross between the page and a Worker.
Json to_json(const net::Reply& reply);
net::Reply read_reply(JsonView json);
Json to_json(const games::Setup& setup);
games::Setup read_setup(JsonView json);

}  // namespace palestra::worker
