#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace palestra::nibbles {

/// In clockwise order.
enum class Direction : std::uint8_t { up, right, down, left };

constexpr std::array<Direction, 4> directions{Direction::up, Direction::right, Direction::down,
                                              Direction::left};
constexpr std::array<std::string_view, 4> direction_names{"Up", "Right", "Down", "Left"};

constexpr std::string_view name_of(Direction direction) {
  return direction_names[static_cast<int>(direction)];
}

constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>(static_cast<int>(direction) ^ 2);
}

/// x grows to the right and y downwards.
struct Cell {
  int x = 0;
  int y = 0;
  bool operator==(const Cell&) const = default;
};

constexpr Cell neighbour(Cell cell, Direction direction) {
  // Arithmetic, not a switch: the next direction is the least predictable branch of a turn.
  const int index = static_cast<int>(direction);
  return {cell.x + (index == 1) - (index == 3), cell.y + (index == 2) - (index == 0)};
}

}  // namespace palestra::nibbles
