#include "core/battlesnake/picture.hpp"
#include "core/battlesnake/starts.hpp"
#include "tests/core/battlesnake/scenes.hpp"

namespace palestra::battlesnake {
namespace {

/// What becomes of the first recorded game when one piece of its text is changed.
std::string after_changing(std::string_view from, std::string_view to) {
  static const std::string original = json_lines("games.jsonl").front().dump();
  std::string text = original;
  text.replace(text.find(from), from.size(), to);
  std::string problem;
  const std::string error = testing::input_error_of([&] {
    const Json json = Json::parse(text, "game.json");
    problem = verify(read_replay(json.view())).problem.english();
  });
  return error == "no error" ? problem : "refused: " + error;
}

TEST_CASE("every recorded game verifies, and its food falls where ours may") {
  const std::vector<Json> games = json_lines("games.jsonl");
  REQUIRE(games.size() == 80);
  for (const Json& json : games) {
    const Replay replay = read_replay(json.view());
    const Verdict verdict = verify(replay);
    CHECK(verdict.problem.english() == "");
    CHECK(verdict.board.over());
    if (!replay.rules.foreign_map.empty()) continue;
    Board board = first_board(replay);
    for (Turn turn : replay.turns) {
      const std::vector<Cell> food = std::exchange(turn.food, {});
      play_recorded(board, turn);
      for (const Cell cell : food) {
        CHECK(takes_food(board, cell));
        board.add_food(cell);
      }
    }
  }
}

TEST_CASE("a result that does not follow is found") {
  using testing::contains;
  CHECK(
      contains(after_changing(R"("turns":22)", R"("turns":23)"), R"("turns" is 23, but the moves give 22)"));
  CHECK(contains(after_changing(R"("1":"head-collision")", R"("1":"hazard")"), R"("causes")"));
  CHECK(contains(after_changing(R"("1":22)", R"("1":21)"), R"("out_on")"));
  CHECK(contains(after_changing(R"([7,2],[9,8]])", R"([7,2]])"), R"("food")"));
  CHECK(contains(after_changing(R"(["up","left"])", R"(["down","left"])"), "ends on turn 3"));
  CHECK(contains(after_changing(R"(["up","left"])", R"([null,"left"])"), "turn 3 has no move for player 1"));
}

TEST_CASE("a malformed replay is refused with the place") {
  using testing::contains;
  CHECK(contains(after_changing(R"("width":11)", R"("width":101)"), "refused: game.json: rules.width"));
  CHECK(contains(after_changing(R"("mode":"standard")", R"("mode":"squad")"),
                 "refused: game.json: rules.mode"));
  CHECK(contains(after_changing("[0,4]", "[0,11]"), "refused: game.json: food[0][1]"));
  CHECK(contains(after_changing("[0,4]", "[0]"), "two numbers"));
  CHECK(contains(after_changing(R"("id":2)", R"("id":1)"), "two snakes have this id"));
  CHECK(contains(after_changing(R"(["up","left"])", R"(["up"])"), "turns[2].moves: it has 1 entries for 2"));
  CHECK(contains(after_changing(R"("version":1)", R"("version":2)"), "refused"));
}

TEST_CASE("any game that we play verifies, and is written and read back whole") {
  for (Seed seed = 0; seed < 40; ++seed) {
    const Json json = to_json(random_game(seed));
    const Replay replay = read_replay(json.view());
    CHECK(verify(replay).problem.english() == "");
    CHECK(to_json(replay).dump() == json.dump());
  }
}

TEST_CASE("the board is drawn with y upwards") {
  Replay replay{{.width = 5, .height = 5}};
  replay.players = {{1, "Ana\x1b", {0, 0}}, {2, "Bo", {4, 4}}};
  replay.food = {{2, 1}};
  replay.hazards = {{4, 0}};
  replay.turns = {{.moves = {Move::up, Move::up}, .shouts = {{0, "hi"}}}};
  const std::string text = board_text(replay, last_board(replay));
  CHECK(text.starts_with("Turn 1\n. . . . .\n. . . . .\n. . . . .\nA . * . .\na . . . ~\n"));
  CHECK(testing::contains(text, "health 99, length 3, shouts \"hi\"\nB Bo: out on turn 1\n"));
  CHECK(!testing::contains(text, "\x1b"));
}

TEST_CASE("the turn on which a loser was shut in is found") {
  // The second snake walls off the left column, from the bottom up, with the first inside it.
  Replay replay{{.mode = Mode::constrictor, .width = 5, .height = 5}};
  replay.players = {{1, "in", {0, 4}}, {2, "wall", {1, 0}}};
  for (int turn = 0; turn < 5; ++turn)
    replay.turns.push_back({{Move::down, turn < 4 ? Move::up : Move::right}});
  const Board end = last_board(replay);
  REQUIRE(end.snake(0).exit.turn == 5);
  CHECK(shut_in_turn(replay, 0, end.snake(0).exit) == 2);
  replay.turns.front().moves[0] = Move::left;
  CHECK(!shut_in_turn(replay, 0, last_board(replay).snake(0).exit));
}

}  // namespace
}  // namespace palestra::battlesnake
