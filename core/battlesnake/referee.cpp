#include "core/battlesnake/referee.hpp"

#include "core/common/text.hpp"

namespace palestra::battlesnake {

std::optional<Builtin> builtin_of(std::string_view url) {
  if (!url.starts_with(net::builtin_prefix)) return std::nullopt;
  return static_cast<Builtin>(choose_name(url.substr(net::builtin_prefix.size()), builtin_names));
}

Replay opening_record(const Rules& rules, std::span<const net::Endpoint> players, const Board& board,
                      Seed seed) {
  Replay replay{rules, seed};
  replay.food = board.food();
  for (const net::Endpoint& player : players) {
    const int seat = replay.seat_count();
    replay.players.push_back(
        {seat + 1, player.label(), board.snake(seat).head, "", player.url, {player.color}});
  }
  return replay;
}

void play_and_record(Game& game, const Moves& moves, Turn& turn) {
  for (int seat = 0; seat < game.board().snake_count(); ++seat) {
    if (game.board().snake(seat).alive) turn.moves[seat] = moves[seat];
  }
  game.play(moves);
  turn.food.assign(game.new_food().begin(), game.new_food().end());
  if (game.hazards_changed()) turn.hazards = game.board().hazards();
}

Referee::Referee(const Rules& rules, std::span<const net::Endpoint> players, Seed seed, Options options)
    : options_(std::move(options)),
      seed_(seed),
      timeout_ms_(rules.timeout_ms),
      game_(rules, static_cast<int>(players.size()), seed),
      replay_(opening_record(rules, players, game_.board(), seed)),
      answers_(players.size()) {
  deal_ids(replay_, seed ^ options_.id_salt);
  for (const net::Endpoint& player : players) {
    Seat& seat = seats_.emplace_back(Seat{builtin_of(player.url)});
    if (seat.builtin || (options_.steer && player.url.starts_with(net::person_prefix))) continue;
    const Routes routes = routes_of(net::parse_url(player.url));
    seat.urls.assign(routes.begin(), routes.end());
  }
}

net::Step Referee::step() {
  if (called_.empty()) begin_phase();
  if (called_.empty()) {
    end_phase();
    return {};
  }
  const bool greeting = phase_ == Phase::greeting;
  net::Step step;
  step.timeout_ms = greeting ? greeting_timeout_ms(timeout_ms_) : timeout_ms_;
  const std::size_t count = options_.sequential ? 1 : called_.size();
  step.calls.reserve(count);
  for (const int seat : std::span(called_).subspan(replied_, count)) {
    step.calls.push_back({&seats_[seat].urls[static_cast<int>(phase_)], seat,
                          requests_ ? requests_->body(seat) : "", greeting ? "GET" : "POST"});
  }
  return step;
}

void Referee::answer(std::span<const net::Reply> replies) {
  if (replies.empty()) return;
  for (const net::Reply& reply : replies) {
    const int seat = called_[replied_++];
    if (phase_ == Phase::moving) answers_[seat] = judge_move(reply);
    if (phase_ != Phase::greeting) continue;
    Greeting greeting = judge_greeting(reply);
    if (greeting.down) absences_.push_back({seat, std::move(greeting.problem)});
    Looks& looks = replay_.players[seat].looks;
    if (greeting.looks.color.empty()) greeting.looks.color = looks.color;
    looks = std::move(greeting.looks);
  }
  if (replied_ == called_.size()) end_phase();
}

/// Built-ins think now, before anything is sent, so that their time is not counted against the bots.
void Referee::begin_phase() {
  for (int seat = 0; seat < board().snake_count(); ++seat) {
    const Snake& snake = board().snake(seat);
    if (phase_ == Phase::moving && !snake.alive) continue;
    if (!seats_[seat].urls.empty()) {
      called_.push_back(seat);
    } else if (const std::optional<Builtin> builtin = seats_[seat].builtin;
               builtin && phase_ == Phase::moving) {
      answers_[seat].move = choose_move(*builtin, board(), seat, {seed_, replay_.rules.timeout_ms});
    } else if (phase_ == Phase::moving) {
      answers_[seat].move = options_.steer(seat, snake.last_move);
    }
  }
  if (called_.empty() || phase_ == Phase::greeting) return;
  if (!requests_) requests_.emplace(replay_);
  requests_->describe(board(), replay_.turns);
}

void Referee::end_phase() {
  called_.clear();
  replied_ = 0;
  switch (phase_) {
    case Phase::greeting: phase_ = Phase::starting; break;
    case Phase::starting: phase_ = Phase::moving; break;
    case Phase::moving:
      play_turn();
      if (board().over()) phase_ = Phase::ending;
      break;
    case Phase::ending:
    case Phase::over: phase_ = Phase::over; break;
  }
}

void Referee::play_turn() {
  Turn& turn = replay_.turns.emplace_back();
  Moves moves{};
  for (int seat = 0; seat < board().snake_count(); ++seat) {
    if (!board().snake(seat).alive) continue;
    Answer& answer = answers_[seat];
    moves[seat] = answer.move.value_or(board().snake(seat).last_move);
    turn.latency_ms[seat] = answer.latency_ms;
    if (answer.fault) turn.faults.push_back({seat, answer.fault->kind, std::move(answer.fault->detail)});
    if (!answer.shout.empty()) turn.shouts.push_back({seat, std::move(answer.shout)});
  }
  play_and_record(game_, moves, turn);
}

}  // namespace palestra::battlesnake
