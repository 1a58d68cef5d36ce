#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/battlesnake/referee.hpp"

namespace palestra::battlesnake {

enum class Topic { reachable, info, start_and_end, valid_answer, latency, modes, many_snakes, safe_moves };
constexpr std::array<std::string_view, 8> topic_names{"reachable", "info",  "start-and-end", "valid-answer",
                                                      "latency",   "modes", "many-snakes",   "safe-moves"};

struct Check {
  Topic topic = Topic::reachable;
  bool ok = true;
  /// What was seen: a fault, a time, or the position that it got wrong.
  std::string evidence;

  std::string_view name() const { return topic_names[static_cast<int>(topic)]; }
  /// Failing it does not stop a bot from playing.
  bool is_advice() const {
    return topic == Topic::info || topic == Topic::start_and_end || topic == Topic::latency ||
           topic == Topic::safe_moves;
  }
  /// What it found, with the remedy if it failed.
  Message detail() const;
};

/// Puts a bot through its paces: a greeting, and then a few short games, each with its /start and /end.
class Checkup : public net::Task {
 public:
  /// The first game is played under `rules`.
  Checkup(const Rules& rules, const net::Url& url);

  net::Step step() override;
  void answer(std::span<const net::Reply> replies) override;
  bool over() const override { return next_trial_ == trials_.size(); }

  /// In the order of Topic. A bot that cannot be reached is asked no more.
  const std::vector<Check>& checks() const { return checks_; }

 private:
  struct Trial {
    Topic topic;
    Rules rules;
    Board board;
    int turns = 1;
  };

  void take_greeting(const net::Reply& reply);
  void take_move(const net::Reply& reply);
  void end_trial();
  /// A topic fails if any of its trials does, and keeps the first failure's evidence.
  void record(Topic topic, bool ok, std::string evidence);

  Routes urls_;
  std::vector<Trial> trials_;
  std::size_t next_trial_ = 0;
  Route route_ = Route::greeting;
  std::vector<float> latencies_ms_;
  std::vector<Check> checks_;
};

}  // namespace palestra::battlesnake
