#include "core/nibbles/referee.hpp"

namespace palestra::nibbles {
namespace {

Replay opening_record(const Rules& rules, std::vector<Identity> players, Seed seed, Random& random) {
  std::vector<Start> starts = deal_starts(rules, static_cast<int>(players.size()), random);
  return {rules, seed, std::move(players), std::move(starts)};
}

}  // namespace

Seed game_seed(Seed series_seed, std::int64_t index) {
  return index == 0 ? series_seed : derive_seed(series_seed, index);
}

Referee::Referee(const Rules& rules, std::vector<Identity> players, Seed seed)
    : random_(seed),
      replay_(opening_record(rules, std::move(players), seed, random_)),
      game_(rules, replay_.starts) {}

Answer Referee::ask(Builtin builtin, int seat, int timeout_ms) const {
  return {choose_move(builtin, board(), seat,
                      {replay_.rules.preset, replay_.rules.ending, *replay_.seed, timeout_ms})};
}

Questions Referee::questions(std::span<const Endpoint> players, int timeout_ms) const {
  Questions questions{{}, std::vector<Answer>(players.size())};
  std::optional<Requests> bodies;
  for (int seat = 0; seat < board().snake_count(); ++seat) {
    if (!board().snake(seat).alive) continue;
    if (const net::Url* const url = players[seat].url()) {
      if (!bodies) bodies.emplace(board());
      questions.requests.push_back({seat, url, bodies->body(seat)});
    } else if (const auto* const builtin = std::get_if<Builtin>(&players[seat].driver)) {
      questions.answers[seat] = ask(*builtin, seat, timeout_ms);
    }
  }
  return questions;
}

void Referee::play(std::span<const Answer> answers) {
  Turn& turn = replay_.turns.emplace_back();
  for (int seat = 0; seat < board().snake_count(); ++seat) {
    const Snake& snake = board().snake(seat);
    if (!snake.alive) continue;
    const Answer& answer = answers[seat];
    turn.order[turn.mover_count++] = static_cast<std::uint8_t>(seat);
    turn.latency_ms[seat] = answer.latency_ms;
    if (answer.fault) turn.faults.push_back({seat, *answer.fault, answer.detail});
    // Going straight on is recorded as a move, so that the moves alone give the result.
    if (!answer.fault || replay_.rules.on_fault == FaultPolicy::straight) {
      turn.moves[seat] = answer.direction.value_or(snake.direction);
    }
  }
  random_.shuffle(std::span(turn.order).first(turn.mover_count));
  game_.play(turn);
  replay_.result.turns = game_.turns_played();
  if (replay_.result.loser_ids.size() != game_.losses().size()) replay_.result.loser_ids = game_.loser_ids();
}

}  // namespace palestra::nibbles
