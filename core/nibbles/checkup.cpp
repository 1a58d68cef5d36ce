#include "core/nibbles/checkup.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace palestra::nibbles {
namespace {

constexpr int checkup_turns = 20;

Board opening_board(int side, int snake_count) {
  return Referee({Preset::classic, side, side}, std::vector<Identity>(snake_count), 1).board();
}

/// Two snakes with a bend on every cell, whose request is several times a common default limit of 100 kB.
Board crowded_board() {
  constexpr int length = 3000;
  Board board(max_side, max_side, length);
  for (const int seat : {0, 1}) {
    board.add_snake(seat + 1, {0, seat * max_side / 2}, Direction::down);
    for (int step = 0; step + 1 < length; ++step) {
      const int band = step / (2 * max_side);
      const int along = step % (2 * max_side);
      const bool last_column = along >= 2 * max_side - 2;
      const Direction onwards = band % 2 == 0 ? Direction::right : Direction::left;
      const Direction across = along % 4 == 0 ? Direction::down : Direction::up;
      board.face(seat, last_column ? Direction::down : along % 2 == 1 ? onwards : across);
      board.extend(seat);
    }
  }
  return board;
}

struct Puzzle {
  std::string_view key;
  Cell tail;
  std::string_view path;
  Cell rival_tail;
  std::string_view rival_path;
};

constexpr std::array<Puzzle, 4> puzzles{{{"fault.top-left", {0, 3}, "UUU", {15, 15}, "RRR"},
                                         {"fault.bottom-right", {26, 29}, "RRR", {15, 15}, "UUU"},
                                         {"fault.own-body", {12, 10}, "LLDDRRU", {13, 18}, "UUUUUUU"},
                                         {"fault.rival-body", {8, 11}, "RRR", {11, 10}, "RDD"}}};

Board puzzle_board(const Puzzle& puzzle) {
  const Rules usual;
  Board board(usual.width, usual.height, growth_step * static_cast<int>(puzzle.path.size()) + 1);
  board.lay_snake(puzzle.tail, puzzle.path);
  board.lay_snake(puzzle.rival_tail, puzzle.rival_path);
  return board;
}

}  // namespace

Checkup::Checkup(int timeout_ms) : Checkup({}, timeout_ms) {}

Checkup::Checkup(const Rules& rules, int timeout_ms)
    : timeout_ms_(timeout_ms),
      game_(std::in_place, Rules{rules.preset, rules.width, rules.height}, std::vector<Identity>(2), 1) {
  trials_.push_back({Topic::large_board, opening_board(max_side, 2)});
  trials_.push_back({Topic::large_request, crowded_board()});
  trials_.push_back({Topic::many_snakes, opening_board(Rules{}.width, max_snakes)});
  for (const Puzzle& puzzle : puzzles)
    trials_.push_back({Topic::safe_moves, puzzle_board(puzzle), puzzle.key});
}

std::string Checkup::request() const {
  return Requests(game_ ? game_->board() : trials_[next_trial_].board).body(0);
}

void Checkup::take(const net::Reply& reply) {
  const Answer answer = judge_reply(reply);
  has_turned_ = has_turned_ || answer.direction;
  if (misnamed_.empty()) misnamed_ = misnamed_direction(reply);
  game_ ? take_game_turn(answer) : take_trial(answer);
  for (Check& check : checks_) {
    const bool never_named = finished_ && !has_turned_ && !misnamed_.empty();
    if (never_named && check.topic == Topic::valid_answer && check.ok)
      check = {check.topic, false, misnamed_};
  }
}

void Checkup::take_game_turn(const Answer& answer) {
  const int turn = game_->board().turn();
  if (turn == 1) {
    const bool reached = answer.fault != Cause::unreachable;
    record(Topic::reachable, reached, reached ? "" : answer.problem());
    if (reached) record(Topic::first_turn, !answer.fault, answer.problem());
    finished_ = answer.fault.has_value();
    if (finished_) return;
  }
  latencies_ms_.push_back(answer.latency_ms);
  game_->play(std::array{answer, game_->ask(Builtin::clockwise, 1, 0)});
  if (!game_->game().over() && turn < checkup_turns) return;

  game_.reset();
  record(Topic::valid_answer, !answer.fault,
         answer.fault ? Message("fault.on-turn", {{"turn", turn}, {"problem", answer.problem()}}).english()
                      : "");
  std::sort(latencies_ms_.begin(), latencies_ms_.end());
  record(
      Topic::latency, 2 * latencies_ms_.back() < timeout_ms_,
      fmt::format("{:.1f} ms, max {:.1f} ms", latencies_ms_[latencies_ms_.size() / 2], latencies_ms_.back()));
}

void Checkup::take_trial(const Answer& answer) {
  const Trial& trial = trials_[next_trial_++];
  finished_ = next_trial_ == trials_.size();
  if (answer.fault || trial.puzzle.empty()) return record(trial.topic, !answer.fault, answer.problem());
  const Snake& snake = trial.board.snake(0);
  const Direction move = answer.direction.value_or(snake.direction);
  const bool safe = trial.board.is_safe(0, move);
  const std::string taken =
      fmt::format("({}, {}) {} → {}", snake.head.x, snake.head.y, name_of(snake.direction), name_of(move));
  record(trial.topic, safe, safe ? "" : Message(trial.puzzle, {{"move", taken}}).english());
}

void Checkup::record(Topic topic, bool ok, std::string evidence) {
  if (checks_.empty() || checks_.back().topic != topic) checks_.push_back({topic});
  if (checks_.back().ok) checks_.back() = {topic, ok, std::move(evidence)};
}

bool can_play(const std::vector<Check>& checks) {
  return std::all_of(checks.begin(), checks.end(),
                     [](const Check& check) { return check.ok || check.is_advice(); });
}

}  // namespace palestra::nibbles
