#include <set>

#include "core/common/hash.hpp"
#include "core/nibbles/score.hpp"
#include "tests/core/nibbles/scenes.hpp"

namespace palestra::nibbles {
namespace {

Game game_from(const Rules& rules, const std::vector<Start>& starts) {
  return {rules, starts};
}

constexpr Rules last_standing_tron{Preset::tron, 30, 30, Ending::last_standing};

void check_board_is_consistent(const Board& board) {
  int cells = 0;
  bool sound = true;
  for (int seat = 0; seat < board.snake_count(); ++seat) {
    const std::vector<Cell> body = board.body(seat);
    for (const Cell cell : body) sound = sound && board.id_at(cell) == seat + 1;
    sound = sound && (board.snake(seat).alive ? body.back() == board.snake(seat).head : body.empty());
    cells += static_cast<int>(body.size());
  }
  REQUIRE(sound);
  REQUIRE(board.area() - std::count(board.ids().begin(), board.ids().end(), 0) == cells);
}

}  // namespace

TEST_CASE("each preset grows on its own turns") {
  for (const auto& expected : {std::pair{Preset::classic, 3}, {Preset::lagash, 10}, {Preset::tron, 12}}) {
    Game game = game_from({expected.first}, {{1, {1, 1}, Direction::right}, {2, {1, 5}, Direction::right}});
    for (int turn = 1; turn <= 11; ++turn) game.play(turn_of("RR", {0, 1}));
    CHECK(game.board().snake(0).length == expected.second);
    CHECK(game.board().snake(0).head == Cell{12, 1});
  }
}

TEST_CASE("a half turn is ignored, even by a snake of one cell") {
  Game game = game_from({}, {{1, {5, 5}, Direction::right}, {2, {1, 9}, Direction::right}});
  game.play(turn_of("LR", {0, 1}));
  CHECK(game.board().snake(0).head == Cell{6, 5});
  CHECK(game.board().id_at({5, 5}) == 0);
}

TEST_CASE("a snake's own tail is in the way, though it would have moved") {
  Game game = game_from({Preset::classic}, {{1, {1, 5}, Direction::right}, {2, {1, 9}, Direction::right}});
  for (int turn = 1; turn <= 15; ++turn) game.play(turn_of("RR", {0, 1}));
  REQUIRE(game.board().snake(0).length == 4);
  for (const char* moves : {"UR", "LR", "DR"}) game.play(turn_of(moves, {0, 1}));
  REQUIRE(game.over());
  CHECK(game.losses()[0].cause == Cause::self);
}

TEST_CASE("the order of moves decides whether a cell is free") {
  const std::vector<Start> starts{{1, {4, 5}, Direction::right}, {2, {5, 5}, Direction::right}};
  Game leader_first = game_from({}, starts);
  leader_first.play(turn_of("RR", {1, 0}));
  CHECK(!leader_first.over());

  Game follower_first = game_from({}, starts);
  follower_first.play(turn_of("RR", {0, 1}));
  CHECK(follower_first.loser_ids() == std::vector{1, 2});
  CHECK(follower_first.losses()[1].cause == Cause::head_on);
  CHECK(follower_first.losses()[1].rival == 0);
  CHECK(tally_game(follower_first, {})[0].drawn == 1);
}

TEST_CASE("the first crash ends the game before later snakes move") {
  Game game = game_from({}, {{1, {0, 1}, Direction::left}, {2, {0, 5}, Direction::left}});
  game.play(turn_of("LL", {1, 0}));
  CHECK(game.loser_ids() == std::vector{2});
  CHECK(game.losses()[0].cell == Cell{-1, 5});
}

TEST_CASE("in last-standing a crashed snake leaves at once, and places follow the turns lasted") {
  Game game = game_from(last_standing_tron, {{1, {0, 1}, Direction::left},
                                             {2, {0, 2}, Direction::up},
                                             {3, {9, 1}, Direction::up},
                                             {4, {12, 1}, Direction::up}});
  game.play(turn_of("LUUU", {0, 1, 2, 3}));
  CHECK(game.board().id_at({0, 1}) == 2);
  CHECK(!game.over());
  game.play(turn_of("-UUU", {2, 3, 1}));
  REQUIRE(game.over());
  CHECK(std::vector{game.place(0), game.place(1), game.place(2), game.place(3)} == std::vector{4, 1, 2, 2});
}

TEST_CASE("all who fault lose before anybody moves") {
  Referee referee({}, std::vector<Identity>(3), 1);
  const Cell head = referee.board().snake(1).head;
  referee.play(std::vector<Answer>{{{}, Cause::timeout, "late"}, {}, {{}, Cause::unreachable}});
  CHECK(referee.replay().result == Result{1, {1, 3}});
  CHECK(referee.game().loss_of(0)->detail == "late");
  CHECK(referee.game().loss_of(2)->cause == Cause::unreachable);
  CHECK(referee.board().snake(1).head == head);
}

TEST_CASE("a host may let a faulting snake go straight on, and the fault is still recorded") {
  Referee referee({.on_fault = FaultPolicy::straight}, std::vector<Identity>(2), 1);
  const Snake before = referee.board().snake(0);
  referee.play(std::vector<Answer>{{{}, Cause::timeout}, {}});
  CHECK(referee.board().snake(0).head == neighbour(before.head, before.direction));
  CHECK(referee.replay().turns[0].moves[0] == before.direction);
  CHECK(referee.replay().turns[0].fault_of(0)->cause == Cause::timeout);
}

TEST_CASE("snakes start apart and off the border on every board that has room") {
  Random random(1);
  for (const int width : {5, 6, 7, 8, 30, 200}) {
    for (const int height : {5, 6, 7, 11, 200}) {
      for (int count = min_snakes; count <= std::min(max_snakes, (width - 2) * (height - 2)); ++count) {
        std::set<int> cells;
        for (const Start& start : deal_starts({Preset::classic, width, height}, count, random)) {
          const Cell at = start.cell;
          if (at.x > 0 && at.x < width - 1 && at.y > 0 && at.y < height - 1)
            cells.insert(at.x * height + at.y);
        }
        REQUIRE(static_cast<int>(cells.size()) == count);
      }
    }
  }
  CHECK(testing::contains(testing::input_error_of([&] {
                            deal_starts({Preset::classic, 5, 5}, 10, random);
                          }),
                          "at most 9"));
}

TEST_CASE("no seat is better than another") {
  std::vector<Tally> totals;
  for (Seed seed = 0; seed < 3000; ++seed) {
    const Referee referee =
        play_builtins({Preset::tron, 9, 7, Ending::last_standing}, std::vector(3, Builtin::clockwise), seed);
    add_tallies(totals, tally_game(referee.game(), {}));
  }
  const auto mean = static_cast<double>(totals[0].won + totals[1].won + totals[2].won) / 3;
  // Four standard deviations.
  for (const Tally& tally : totals) CHECK(std::abs(tally.won - mean) < 105);
}

TEST_CASE("random games keep the board sound, survive saving, and have the same hash everywhere") {
  Random random(11);
  Hasher all_games;
  for (Seed seed = 0; seed < 120; ++seed) {
    CAPTURE(seed);
    const Rules rules{static_cast<Preset>(seed % 3), 6 + random.below(9), 6 + random.below(9),
                      static_cast<Ending>(random.below(2))};
    std::vector<Builtin> players(2 + random.below(seed % 4 == 0 ? 15 : 3));
    for (Builtin& player : players) player = static_cast<Builtin>(random.below(3));
    Referee referee(rules, std::vector<Identity>(players.size()), seed);
    while (!referee.game().over()) {
      play_builtin_turn(referee, players);
      check_board_is_consistent(referee.board());
    }
    const Json saved = Json::parse(to_json(referee.replay()).dump(), "replay");
    const Replay replay = read_replay(saved.view());
    CHECK(verify(replay).problem == "");
    CHECK(outcome_json(verify(replay).game) == outcome_json(referee.game()));
    CHECK(hash_of(replay) == hash_of(referee.replay()));
    all_games.add_text(hash_of(replay));
  }
  CHECK(all_games.hex() == "c8cd23c5aac70ae7");
}

}  // namespace palestra::nibbles
