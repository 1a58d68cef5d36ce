#include <algorithm>

#include "core/battlesnake/champion/position.hpp"
#include "core/battlesnake/champion/search.hpp"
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
      for (const Builtin builtin :
           {Builtin::random, Builtin::flood, Builtin::champion, Builtin::champion_1}) {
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

champion::Choice think(const Board& board, const champion::Budget& budget) {
  Random random(1);
  return champion::search(board, 0, random, budget, champion::weights_for(board));
}

TEST_CASE("the champion sees a forced win, and searches deeper with more work") {
  // The shorter rival's only way out of the corner is (1, 0).
  const Board board = board_with({{{2, 0}, {3, 0}, {4, 0}, {5, 0}}, {{0, 0}, {0, 1}, {0, 2}}});
  CHECK(think(board, {1000}).move == Move::left);
  const Board open = Game({}, 2, 1).board();
  CHECK(think(open, {200'000}).depth > think(open, {2000}).depth);
  int looks = 0;
  CHECK(think(open, {INT64_MAX, [&] { return ++looks == 3; }}).depth >= 1);
  CHECK(looks == 3);
}

TEST_CASE("the champion plays boards of every size, and lives long alone") {
  for (const Cell size : {Cell{19, 19}, {25, 25}, {100, 5}, {40, 40}}) {
    const Board board = Game({.mode = Mode::wrapped, .width = size.x, .height = size.y}, 3, 1).board();
    CHECK(board.is_safe(0, think(board, {5000}).move));
  }
  Game solo({.mode = Mode::solo, .width = 7, .height = 7}, 1, 1);
  while (!solo.board().over() && solo.board().turn() < 400) solo.play({think(solo.board(), {2000}).move});
  CHECK(solo.board().turn() == 400);
}

template <int words>
void check_same_turn(const Board& board, const Moves& by_seat) {
  std::vector<int> seats;
  Moves moves{};
  for (int seat = 0; seat < board.snake_count(); ++seat) {
    if (!board.snake(seat).alive) continue;
    // The search leaves a snake that kills itself in the others' way for that turn.
    if (!board.is_safe(seat, by_seat[seat])) return;
    moves[seats.size()] = by_seat[seat];
    seats.push_back(seat);
  }
  champion::Arena<words> arena(board, seats[0]);
  const auto next = arena.after(arena.root, arena.blocked(arena.root), moves);
  Board after = board;
  after.play(by_seat);
  champion::CellSet<words> occupied;
  for (std::size_t snake = 0; snake < seats.size(); ++snake) {
    const Snake& real = after.snake(seats[snake]);
    REQUIRE(next.snakes[snake].health == (real.alive ? real.health : 0));
    if (!real.alive) continue;
    REQUIRE(next.snakes[snake].length == real.length);
    for (const Cell cell : after.body(seats[snake])) occupied.add(board.index_of(cell));
    champion::CellSet<words> neighbours;
    for (const Move move : all_moves) {
      if (const Cell to = board.step(real.head, move); board.contains(to)) neighbours.add(board.index_of(to));
    }
    const auto head = champion::CellSet<words>::of(next.snakes[snake].head);
    REQUIRE((arena.around(head) & arena.passable).bits == (neighbours & arena.passable).bits);
  }
  REQUIRE(next.occupied.bits == occupied.bits);
}

TEST_CASE("a turn on the champion's bitboards is a turn of the rules") {
  for (Seed seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const Rules rules = random_rules(random);
    Game game(rules, rules.mode == Mode::solo ? 1 : 2 + random.below(7), seed);
    for (const Board& board = game.board(); !board.over() && board.turn() < 60;) {
      Moves moves{};
      for (int seat = 0; seat < board.snake_count(); ++seat) {
        if (board.snake(seat).alive) moves[seat] = choose_move(Builtin::random, board, seat, {seed});
      }
      board.area() <= 128 ? check_same_turn<2>(board, moves) : check_same_turn<6>(board, moves);
      game.play(moves);
    }
  }
}

}  // namespace
}  // namespace palestra::battlesnake
