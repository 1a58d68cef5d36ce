#include "core/pads/game.hpp"

#include <algorithm>
#include <utility>

namespace palestra::pads {

Milliseconds arcade::time_limit(int hits) {
  return std::max<Milliseconds>(3000 - Milliseconds{75} * hits, 750);
}

bool Game::Contact::is_new_press(Milliseconds now) {
  return !std::exchange(down, true) && now - released_at >= rebound_time;
}

void Game::Contact::release(Milliseconds now) {
  if (std::exchange(down, false)) released_at = now;
}

Game::Game(Settings settings, Seed seed) : settings_(settings), random_(seed) {}

void Game::advance(Milliseconds elapsed) {
  const Milliseconds until = now_ + std::max<Milliseconds>(elapsed, 0);
  for (auto deadline = next_deadline(); deadline && *deadline <= until; deadline = next_deadline()) {
    now_ = std::max(now_, *deadline);
    meet_deadline();
  }
  now_ = until;
}

void Game::press(Pad pad) {
  if (!contacts_[index_of(pad)].is_new_press(now_)) return;
  last_press_ = now_;
  if (phase_ == Phase::standby) return start();
  if (phase_ != Phase::waiting) return;
  if (pad != target_) return miss(false);

  tally_.add_hit(time_in_phase());
  target_ = all_pads[(index_of(target_) + 1 + random_.below(pad_count - 1)) % pad_count];
  enter(Phase::correct);
}

void Game::release(Pad pad) {
  contacts_[index_of(pad)].release(now_);
}

void Game::key_down(char32_t key) {
  if (const auto pad = pad_of_letter(key)) return press(*pad);
  if (key == '0') {
    if (!zero_key_.is_new_press(now_)) return;
    if (phase_ == Phase::waiting) return stop();
  }
  start();
}

void Game::key_up(char32_t key) {
  if (const auto pad = pad_of_letter(key)) release(*pad);
  if (key == '0') zero_key_.release(now_);
}

void Game::release_all() {
  for (Contact& contact : contacts_) contact.release(now_);
  zero_key_.release(now_);
}

void Game::start() {
  if (phase_ != Phase::standby) return;
  tally_ = {};
  game_began_ = last_press_ = now_;
  target_ = all_pads[random_.below(pad_count)];
  enter(Phase::waiting);
}

void Game::stop() {
  if (in_play()) end_game(Phase::standby);
  if (phase_ == Phase::finished) enter(Phase::standby);
}

std::optional<Pad> Game::target() const {
  if (phase_ != Phase::waiting) return std::nullopt;
  return target_;
}

Lights Game::lights() const {
  switch (phase_) {
    case Phase::standby: return Lights::breathe;
    case Phase::waiting: return blinking(target_);
    case Phase::wrong: return Lights::flash;
    case Phase::correct:
    case Phase::finished: break;
  }
  return Lights::fade;
}

Track Game::track() const {
  switch (phase_) {
    case Phase::standby: return Track::calm;
    case Phase::waiting: return Track::fast;
    case Phase::wrong: return Track::aggressive;
    // Half a second is too short for a tune, and would break the beat of a good run.
    case Phase::correct: return settings_.mode == Mode::arcade ? Track::fast : Track::happy;
    case Phase::finished: break;
  }
  return Track::happy;
}

std::optional<Milliseconds> Game::time_to_next_change() const {
  const std::optional<Milliseconds> deadline = next_deadline();
  if (!deadline) return std::nullopt;
  return *deadline - now_;
}

std::optional<Countdown> Game::phase_countdown() const {
  const std::optional<Milliseconds> length = phase_length();
  if (!length) return std::nullopt;
  return Countdown{*length - time_in_phase(), *length};
}

std::optional<Countdown> Game::game_countdown() const {
  if (settings_.mode != Mode::arcade || !in_play()) return std::nullopt;
  return Countdown{game_began_ + arcade::game_time - now_, arcade::game_time};
}

std::optional<Tally> Game::take_result() {
  return std::exchange(result_, std::nullopt);
}

std::optional<Milliseconds> Game::phase_length() const {
  const bool classic = settings_.mode == Mode::classic;
  switch (phase_) {
    case Phase::standby: break;
    case Phase::waiting: return classic ? std::nullopt : std::optional(arcade::time_limit(tally_.hits()));
    case Phase::correct: return classic ? classic_feedback_time : arcade::hit_feedback_time;
    case Phase::wrong: return classic ? classic_feedback_time : arcade::miss_feedback_time;
    case Phase::finished: return arcade::finished_time;
  }
  return std::nullopt;
}

std::optional<Milliseconds> Game::idle_deadline() const {
  if (settings_.idle_limit <= 0 || !in_play()) return std::nullopt;
  return last_press_ + settings_.idle_limit;
}

std::optional<Milliseconds> Game::next_deadline() const {
  std::optional<Milliseconds> first = idle_deadline();
  for (const std::optional<Countdown>& countdown : {phase_countdown(), game_countdown()}) {
    if (countdown && (!first || now_ + countdown->left < *first)) first = now_ + countdown->left;
  }
  return first;
}

void Game::meet_deadline() {
  if (const auto game = game_countdown(); game && game->left <= 0) return end_game(Phase::finished);
  if (const auto idle = idle_deadline(); idle && *idle <= now_) return end_game(Phase::standby);
  if (phase_ == Phase::waiting) return miss(true);
  enter(phase_ == Phase::finished ? Phase::standby : Phase::waiting);
}

void Game::enter(Phase phase) {
  phase_ = phase;
  phase_began_ = now_;
}

void Game::miss(bool too_slow) {
  tally_.add_miss();
  too_slow_ = too_slow;
  enter(Phase::wrong);
}

void Game::end_game(Phase next) {
  result_ = tally_;
  enter(next);
}

}  // namespace palestra::pads
