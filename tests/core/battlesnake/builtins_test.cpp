#include <algorithm>

#include "core/battlesnake/champion.hpp"
#include "tests/core/battlesnake/scenes.hpp"

namespace palestra::battlesnake {
namespace {

/// Of that many games on a small board, with the seats swapped each time.
int wins_of(const std::string& player, const std::string& rival, Rules rules, int games) {
  rules.width = rules.height = 7;
  rules.timeout_ms = 1;
  int wins = 0;
  for (int game = 0; game < games; ++game) {
    std::vector<std::string> names(2, rival);
    names[game % 2] = player;
    wins += last_board(play_builtins(rules, names, game / 2)).winner() == game % 2;
  }
  return wins;
}

TEST_CASE("each built-in makes a safe move whenever there is one") {
  for (Seed seed = 0; seed < 25; ++seed) {
    const Replay replay = random_game(seed);
    const Board board = board_after(replay, static_cast<int>(replay.turns.size()) * 2 / 3);
    for (int seat = 0; seat < board.snake_count(); ++seat) {
      const auto safe = [&](Move move) { return board.is_safe(seat, move); };
      if (!board.snake(seat).alive || std::none_of(all_moves.begin(), all_moves.end(), safe)) continue;
      for (const Builtin builtin : {Builtin::random, Builtin::flood, Builtin::champion}) {
        CHECK(safe(choose_move(builtin, board, seat, {seed, 1})));
      }
    }
  }
}

TEST_CASE("flood beats random, and the champion beats flood") {
  CHECK(wins_of("flood", "random", {}, 20) >= 16);
  CHECK(wins_of("champion", "flood", {}, 10) >= 8);
  CHECK(wins_of("champion", "flood", {.mode = Mode::constrictor, .map = Map::empty}, 10) >= 7);
}

TEST_CASE("the champion sees a forced win, and searches deeper with more work") {
  // The shorter rival's only way out of the corner is (1, 0).
  const Board board = board_with({{{2, 0}, {3, 0}, {4, 0}, {5, 0}}, {{0, 0}, {0, 1}, {0, 2}}});
  Random random(1);
  CHECK(champion::search(board, 0, random, {1000}).move == Move::left);
  const Board open = Game({}, 2, 1).board();
  CHECK(champion::search(open, 0, random, {200'000}).depth > champion::search(open, 0, random, {2000}).depth);
  int looks = 0;
  CHECK(champion::search(open, 0, random, {INT64_MAX, [&] { return ++looks == 3; }}).depth >= 1);
  CHECK(looks == 3);
}

}  // namespace
}  // namespace palestra::battlesnake
