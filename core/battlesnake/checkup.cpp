#include "core/battlesnake/checkup.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace palestra::battlesnake {
namespace {

constexpr int checkup_turns = 20;
constexpr Seed checkup_seed = 1;

/// A position in which the first snake has one safe move.
Board puzzle(std::initializer_list<Cell> own, std::initializer_list<Cell> rival) {
  Board board(Rules{}, 10);
  board.add_snake({own.begin(), own.size()}, 90);
  board.add_snake({rival.begin(), rival.size()}, 90);
  board.add_food({5, 8});
  return board;
}

Board royale_board(const Rules& rules) {
  Game game(rules, 4, checkup_seed);
  game.play({});
  return game.board();
}

}  // namespace

Message Check::detail() const {
  Message sentence(fmt::format("{}{}", ok ? "battlesnake.check-ok." : "battlesnake.check-bad.", name()));
  if (evidence.empty()) return sentence;
  return Message("battlesnake.check-seen",
                 {{"sentence", sentence}, {"evidence", Message::from_english(evidence, "fault.")}});
}

Checkup::Checkup(const Rules& rules, const net::Url& url) : urls_(routes_of(url)) {
  const auto add_game = [&](Topic topic, Rules variant, int snake_count, int turns) {
    variant.timeout_ms = rules.timeout_ms;
    trials_.push_back({topic, variant, Game(variant, snake_count, checkup_seed).board(), turns});
  };
  add_game(Topic::valid_answer, rules, rules.mode == Mode::solo ? 1 : 2, checkup_turns);
  add_game(Topic::modes, {.mode = Mode::solo, .width = 7, .height = 7}, 1, 2);
  add_game(Topic::modes, {.mode = Mode::wrapped}, 4, 2);
  add_game(Topic::modes, {.mode = Mode::constrictor, .map = Map::empty}, 4, 2);
  const Rules royale{
      .mode = Mode::royale, .map = Map::royale, .shrink_every = 1, .timeout_ms = rules.timeout_ms};
  trials_.push_back({Topic::modes, royale, royale_board(royale), 2});
  add_game(Topic::many_snakes, {.width = 19, .height = 19}, max_snakes, 1);
  const Rules usual{.timeout_ms = rules.timeout_ms};
  for (const Board& board :
       {puzzle({{0, 10}, {0, 9}, {0, 8}}, {{8, 2}, {8, 1}, {8, 0}}),
        puzzle({{10, 0}, {9, 0}, {8, 0}}, {{2, 8}, {2, 7}, {2, 6}}),
        puzzle({{4, 0}, {4, 1}, {5, 1}, {5, 0}, {6, 0}, {7, 0}}, {{8, 8}, {8, 7}, {8, 6}}),
        puzzle({{0, 5}, {1, 5}, {2, 5}}, {{0, 7}, {0, 6}, {1, 6}, {2, 6}, {3, 6}})}) {
    trials_.push_back({Topic::safe_moves, usual, board, 1});
  }
}

net::Step Checkup::step() {
  const Trial& trial = trials_[next_trial_];
  const net::Url* const url = &urls_[static_cast<int>(route_)];
  if (route_ == Route::greeting) {
    return {{{url, 0, "", "GET"}}, greeting_timeout_ms(trial.rules.timeout_ms), 0, true};
  }
  Replay game{trial.rules};
  for (int id = 1; id <= trial.board.snake_count(); ++id)
    game.players.push_back({id, fmt::format("check {}", id)});
  deal_ids(game, derive_seed(checkup_seed, next_trial_));
  return {{{url, 0, recorded_request(game, trial.board, 0)}}, trial.rules.timeout_ms};
}

void Checkup::answer(std::span<const net::Reply> replies) {
  const net::Reply& reply = replies.front();
  if (route_ == Route::greeting) return take_greeting(reply);
  if (route_ == Route::move) return take_move(reply);
  const bool taken = reply.outcome == net::Reply::Outcome::answered && reply.status / 100 == 2;
  record(Topic::start_and_end, taken, taken ? "" : net::fault_of(reply).in_words());
  if (route_ == Route::end) return end_trial();
  route_ = Route::move;
}

void Checkup::take_greeting(const net::Reply& reply) {
  const Greeting greeting = judge_greeting(reply);
  record(Topic::reachable, !greeting.down, greeting.down ? greeting.problem : "");
  if (greeting.down) {
    next_trial_ = trials_.size();
    return;
  }
  record(Topic::info, greeting.problem.empty(), greeting.problem);
  route_ = Route::start;
}

void Checkup::take_move(const net::Reply& reply) {
  Trial& trial = trials_[next_trial_];
  Board& board = trial.board;
  const Answer answer = judge_move(reply);
  const Move move = answer.move.value_or(board.snake(0).last_move);
  if (answer.fault) {
    const std::string problem = answer.fault->in_words();
    record(trial.topic, false,
           trial.topic == Topic::modes ? fmt::format("{}: {}", name_of(trial.rules.mode), problem)
                                       : fmt::format("turn {}: {}", board.turn(), problem));
  } else if (trial.topic == Topic::safe_moves && !board.is_safe(0, move)) {
    const Cell head = board.snake(0).head;
    record(trial.topic, false, fmt::format("({}, {}) → {}", int{head.x}, int{head.y}, name_of(move)));
  } else {
    record(trial.topic, true, "");
    latencies_ms_.push_back(answer.latency_ms);
  }
  Moves moves{move};
  for (int seat = 1; seat < board.snake_count(); ++seat) {
    if (board.snake(seat).alive) moves[seat] = choose_move(Builtin::flood, board, seat, {checkup_seed});
  }
  board.play(moves);
  if (--trial.turns == 0 || answer.fault || board.over() || !board.snake(0).alive) route_ = Route::end;
}

void Checkup::end_trial() {
  route_ = Route::start;
  const int timeout_ms = trials_[next_trial_++].rules.timeout_ms;
  // One that cannot play at all would only fail each other trial in the same way.
  if (latencies_ms_.empty()) next_trial_ = trials_.size();
  if (!over() || latencies_ms_.empty()) return;
  std::sort(latencies_ms_.begin(), latencies_ms_.end());
  // Bots that search use most of their time on purpose, so only the last tenth is too much.
  record(
      Topic::latency, timeout_ms == 0 || latencies_ms_.back() < 0.9 * timeout_ms,
      fmt::format("{:.1f} ms, max {:.1f} ms", latencies_ms_[latencies_ms_.size() / 2], latencies_ms_.back()));
}

void Checkup::record(Topic topic, bool ok, std::string evidence) {
  auto check =
      std::find_if(checks_.begin(), checks_.end(), [&](const Check& other) { return other.topic >= topic; });
  if (check == checks_.end() || check->topic != topic) check = checks_.insert(check, {topic});
  if (check->ok) *check = {topic, ok, std::move(evidence)};
}

}  // namespace palestra::battlesnake
