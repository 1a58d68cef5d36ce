#include "core/battlesnake/picture.hpp"

#include <fmt/core.h>

#include "core/common/text.hpp"

namespace palestra::battlesnake {
namespace {

std::string describe_snake(const Replay& replay, const Board& board, int seat) {
  const Snake& snake = board.snake(seat);
  const std::string name = printable(replay.players[seat].name, 40);
  // The summary under the last board gives the cause.
  if (!snake.alive) return fmt::format("{}: out on turn {}", name, snake.exit.turn);
  std::string text = fmt::format("{}: health {}, length {}", name, snake.health, snake.length);
  if (board.turn() == 0) return text;
  const Turn& turn = replay.turns[board.turn() - 1];
  if (turn.latency_ms[seat] > 0) text += fmt::format(", {:.0f} ms", turn.latency_ms[seat]);
  if (const Fault* const fault = turn.fault_of(seat)) {
    text += fmt::format(", repeated its move ({})", name_of(fault->kind));
  }
  if (!turn.shout_of(seat).empty())
    text += fmt::format(", shouts \"{}\"", printable(turn.shout_of(seat), max_shout_characters));
  return text;
}

/// The bot's own colour if it is #rrggbb, and otherwise one of the terminal's.
std::string color_code(const Player& player, int seat) {
  const std::string& color = player.looks.color;
  if (color.size() != 7 || color[0] != '#' || !made_of(color.substr(1), "0123456789abcdefABCDEF")) {
    return std::to_string(91 + (seat + 1) % 6);
  }
  const int rgb = std::stoi(color.substr(1), nullptr, 16);
  return fmt::format("38;2;{};{};{}", rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff);
}

}  // namespace

std::string board_text(const Replay& replay, const Board& board, bool colored) {
  const auto letter = [&](char first, int seat) {
    const std::string plain(1, static_cast<char>(first + seat));
    return colored ? fmt::format("\x1b[{}m{}\x1b[0m", color_code(replay.players[seat], seat), plain) : plain;
  };
  std::vector<std::string> marks(board.area(), ".");
  for (const Cell cell : board.hazards()) marks[board.index_of(cell)] = "~";
  for (const Cell cell : board.food()) marks[board.index_of(cell)] = "*";
  std::string legend;
  for (int seat = 0; seat < board.snake_count(); ++seat) {
    const Snake& snake = board.snake(seat);
    legend += fmt::format("{} {}\n", letter('A', seat), describe_snake(replay, board, seat));
    if (!snake.alive) continue;
    for (const Cell cell : board.body(seat)) marks[board.index_of(cell)] = letter('a', seat);
    marks[board.index_of(snake.head)] = letter('A', seat);
  }
  std::string text = fmt::format("Turn {}\n", board.turn());
  for (int y = board.height() - 1; y >= 0; --y) {
    for (int x = 0; x < board.width(); ++x)
      text.append(marks[board.index_of({x, y})]) += x + 1 < board.width() ? ' ' : '\n';
  }
  return text + legend;
}

}  // namespace palestra::battlesnake
