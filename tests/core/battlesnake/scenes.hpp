#pragma once

#include <string>
#include <vector>

#include "core/battlesnake/outcome.hpp"
#include "core/battlesnake/referee.hpp"
#include "core/common/text.hpp"
#include "tests/support/testing.hpp"

namespace palestra::battlesnake {

/// Each line of a file beside these tests.
inline std::vector<Json> json_lines(const std::string& name) {
  const std::string bytes = testing::read_source_file("tests/core/battlesnake/" + name);
  std::vector<Json> lines;
  for (std::string_view text = bytes; !text.empty();) lines.push_back(Json::parse(take_line(text), name));
  return lines;
}

inline Board board_with(const std::vector<std::vector<Cell>>& bodies, const Rules& rules = {},
                        int health = 50) {
  Board board(rules);
  for (const std::vector<Cell>& body : bodies) board.add_snake(body, health);
  return board;
}

inline Replay play_builtins(const Rules& rules, const std::vector<std::string>& names, Seed seed) {
  std::vector<net::Endpoint> players;
  players.reserve(names.size());
  for (const std::string& name : names) players.push_back({"builtin:" + name});
  Referee referee(rules, players, seed, {});
  while (!referee.over()) referee.step();
  return referee.replay();
}

/// Rules of every mode and map, on boards that take at least 12 snakes.
inline Rules random_rules(Random& random) {
  Rules rules{static_cast<Mode>(random.below(6)), static_cast<Map>(random.below(3)), 5 + random.below(9)};
  rules.height = random.below(2) == 0 ? rules.width : 5 + random.below(9);
  rules.hazard_damage = random.below(4) == 0 ? 100 : random.below(30);
  rules.minimum_food = random.below(4);
  rules.shrink_every = 1 + random.below(8);
  return rules;
}

inline Replay random_game(Seed seed) {
  Random random(seed);
  const Rules rules = random_rules(random);
  const int count = rules.mode == Mode::solo ? 1 : 1 + random.below(12);
  return play_builtins(rules, std::vector<std::string>(count, "random"), seed);
}

}  // namespace palestra::battlesnake
