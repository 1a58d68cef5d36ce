#include "cli/battlesnake/watched_game.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/battlesnake/picture.hpp"
#include "core/common/error.hpp"
#include "core/common/text.hpp"

namespace palestra::cli {

WatchedGame::WatchedGame(const games::Setup& setup, const Watching& watching, bool is_first)
    : BattlesnakeGame(setup, {.sequential = watching.sequential}), watching_(watching), is_first_(is_first) {}

net::Step WatchedGame::step() {
  // Short pauses let Ctrl-C through.
  constexpr std::chrono::milliseconds longest_pause{100};
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(next_turn_at_ - Clock::now());
  if (left.count() > 0) return {.pause_ms = static_cast<int>(std::min(left, longest_pause).count())};
  net::Step step = BattlesnakeGame::step();
  show_any_new_turn();
  return step;
}

void WatchedGame::answer(std::span<const net::Reply> replies) {
  BattlesnakeGame::answer(replies);
  if (is_first_ && referee().greeted()) refuse_absent_bots();
  show_any_new_turn();
}

void WatchedGame::refuse_absent_bots() const {
  std::string lines;
  for (const battlesnake::Referee::Absence& absence : referee().absences()) {
    const battlesnake::Player& player = referee().replay().players[absence.seat];
    lines += fmt::format("{} is down, at {}: {}\n", printable(player.name), player.url, absence.problem);
  }
  if (lines.empty()) return;
  throw InputError(lines + "Start the bot, and check its port. Give its base URL, without /move.");
}

void WatchedGame::show_any_new_turn() {
  const battlesnake::Board& board = referee().board();
  if (!referee().greeted() || board.turn() == shown_turn_) return;
  shown_turn_ = board.turn();
  if (watching_.draw) {
    fmt::print(watching_.screen, "{}", board_text(referee().replay(), board, watching_.colored));
    std::fflush(watching_.screen);
  }
  const Clock::time_point now = Clock::now();
  next_turn_at_ = shown_turn_ == 0
                      ? now
                      : std::max(now + std::chrono::milliseconds(watching_.delay_ms),
                                 next_turn_at_ + std::chrono::milliseconds(watching_.duration_ms));
}

}  // namespace palestra::cli
