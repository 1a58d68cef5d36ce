#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/common/json.hpp"
#include "core/common/settings.hpp"

// Battlesnake's vocabulary and settings. docs/battlesnake.md states the rules.
namespace palestra::battlesnake {

constexpr int min_side = 5;
constexpr int max_side = 100;
constexpr int max_snakes = 16;
constexpr int max_health = 100;
constexpr int start_length = 3;
/// Hazards that heal could keep a game going for ever, so those who are left after this many turns draw.
constexpr int max_turns = 50'000;
constexpr int default_timeout_ms = 500;
constexpr int max_hazard_damage = 1000;
constexpr std::size_t max_map_name_bytes = 256;

/// x grows to the right and y upwards. The head of a snake that hit the wall lies one step outside.
struct Cell {
  std::int8_t x = 0;
  std::int8_t y = 0;

  constexpr Cell() = default;
  constexpr Cell(int column, int row)
      : x(static_cast<std::int8_t>(column)), y(static_cast<std::int8_t>(row)) {}
  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the 0 of a comparison for a pointer.
  constexpr auto operator<=>(const Cell&) const = default;
};

enum class Move : std::uint8_t { up, right, down, left };
constexpr std::array<Move, 4> all_moves{Move::up, Move::right, Move::down, Move::left};
constexpr std::array<std::string_view, 4> move_names{"up", "right", "down", "left"};
/// By seat.
using Moves = std::array<Move, max_snakes>;

constexpr Move opposite(Move move) {
  return all_moves[(static_cast<int>(move) + 2) % 4];
}

enum class Mode : std::uint8_t { standard, solo, wrapped, constrictor, wrapped_constrictor, royale };
constexpr std::array<std::string_view, 6> mode_names{
    "standard", "solo", "wrapped", "constrictor", "wrapped_constrictor", "royale"};

enum class Map : std::uint8_t { standard, empty, royale };
constexpr std::array<std::string_view, 3> map_names{"standard", "empty", "royale"};

/// In the order in which a turn looks for them.
enum class Cause : std::uint8_t { hazard, out_of_health, wall, self, snake, head };
constexpr std::array<std::string_view, 6> cause_names{
    "hazard", "out-of-health", "wall-collision", "snake-self-collision", "snake-collision", "head-collision"};

constexpr std::string_view name_of(Move move) {
  return move_names[static_cast<int>(move)];
}
constexpr std::string_view name_of(Mode mode) {
  return mode_names[static_cast<int>(mode)];
}
constexpr std::string_view name_of(Cause cause) {
  return cause_names[static_cast<int>(cause)];
}

struct Rules {
  Mode mode = Mode::standard;
  Map map = Map::standard;
  int width = 11;
  int height = 11;
  int hazard_damage = 14;
  int food_spawn_chance = 15;
  int minimum_food = 1;
  int shrink_every = 25;
  int timeout_ms = default_timeout_ms;
  /// The name of a recorded game's map, if it is none of ours. The record then lists all that the map did.
  std::string foreign_map;

  bool wraps() const { return mode == Mode::wrapped || mode == Mode::wrapped_constrictor; }
  bool constricts() const { return mode == Mode::constrictor || mode == Mode::wrapped_constrictor; }
  bool shrinks() const { return mode == Mode::royale || map == Map::royale; }

  std::string_view map_name() const;
  void set_map_name(std::string_view name);
};

/// The settings of a game that we deal, other than its timeout.
std::span<const Field<Rules>> rule_fields();

/// Throws InputError unless that many snakes can start a game under these rules.
void check_playable(const Rules& rules, int snake_count);

/// A replay's "rules".
Json to_json(const Rules& rules);
Rules read_rules(JsonView json);

}  // namespace palestra::battlesnake
