#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/nibbles/referee.hpp"

namespace palestra::nibbles {

enum class Topic {
  reachable,
  cors,
  first_turn,
  valid_answer,
  latency,
  large_board,
  large_request,
  many_snakes,
  safe_moves
};
constexpr std::array<std::string_view, 9> topic_names{"reachable",     "cors",        "first-turn",
                                                      "valid-answer",  "latency",     "large-board",
                                                      "large-request", "many-snakes", "safe-moves"};

struct Check {
  Topic topic = Topic::reachable;
  bool ok = true;
  /// What was seen: a fault, a time, or the position that it got wrong.
  std::string evidence;

  std::string_view name() const { return topic_names[static_cast<int>(topic)]; }
  /// Failing it does not stop a bot from playing under the rules that it was checked with.
  bool is_advice() const { return topic >= Topic::latency; }
};

/// Puts a bot through its paces. It does no I/O: the host posts each `request` and hands over the reply. CORS
/// is for the host to check, since only it sees the headers.
class Checkup {
 public:
  explicit Checkup(int timeout_ms = default_timeout_ms);
  /// Its game is played under these rules.
  Checkup(const Rules& rules, int timeout_ms);

  bool done() const { return finished_; }
  std::string request() const;
  void take(const net::Reply& reply);

  /// Those made so far. A bot that fails its first turn is asked no more.
  const std::vector<Check>& checks() const { return checks_; }

 private:
  struct Trial {
    Topic topic;
    Board board;
    /// For a position with one safe move.
    std::string_view puzzle;
  };

  void take_game_turn(const Answer& answer);
  void take_trial(const Answer& answer);
  /// A topic fails if any of its trials does, and keeps the first failure's evidence.
  void record(Topic topic, bool ok, std::string evidence);

  int timeout_ms_;
  /// A real game comes first, so that a bot that keeps state is judged fairly.
  std::optional<Referee> game_;
  std::vector<float> latencies_ms_;
  std::vector<Trial> trials_;
  std::size_t next_trial_ = 0;
  std::vector<Check> checks_;
  /// The first answer that named its direction wrongly. It counts only if none names it rightly.
  std::string misnamed_;
  bool has_turned_ = false;
  bool finished_ = false;
};

bool can_play(const std::vector<Check>& checks);

}  // namespace palestra::nibbles
