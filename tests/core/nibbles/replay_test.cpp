#include "tests/core/nibbles/scenes.hpp"

namespace palestra::nibbles {
namespace {

const std::string small_replay = R"({"format":"palestra-nibbles-replay","version":1,
  "rules":{"preset":"tron","width":5,"height":5,"end":"first-crash"},
  "players":[{"id":7,"name":"a","start":{"x":1,"y":1,"direction":"Up"}},
             {"id":3,"name":"b","start":{"x":3,"y":3,"direction":"Up"}}],
  "turns":[{"order":[3,7],"moves":["Up","Up"]},{"order":[7,3],"moves":["Up","Left"]}],
  "result":{"turns":2,"losers":[7]}})";

Replay small_replay_with(const std::string& old_text, const std::string& new_text) {
  std::string text = small_replay;
  const Json json = Json::parse(text.replace(text.find(old_text), old_text.size(), new_text), "f");
  return read_replay(json.view());
}

std::string replay_error(const std::string& old_text, const std::string& new_text) {
  return testing::input_error_of([&] { small_replay_with(old_text, new_text); });
}

}  // namespace

TEST_CASE("a replay's ids need not count from 1") {
  const Replay replay = small_replay_with("", "");
  CHECK(verify(replay).problem == "");
  CHECK(game_after(replay, 1).board().id_at({3, 2}) == 3);
}

TEST_CASE("a result that does not follow is explained") {
  CHECK(verify(small_replay_with("[7]}", "[3]}")).problem ==
        "it records 2 turns, losers [3], but its moves give 2 turns, losers [7].");
  CHECK(verify(small_replay_with(R"("y":1)", R"("y":0)")).problem ==
        "the game ends on turn 1, but 2 turns are recorded.");
  CHECK(verify(small_replay_with("[3,7]", "[3]")).problem ==
        "the order of turn 1 leaves out a living snake.");
}

TEST_CASE("a missing move is a fault, whether or not its cause was kept") {
  const Verdict verdict = verify(small_replay_with(R"(["Up","Left"])", R"([null,"Left"])"));
  CHECK(verdict.problem == "");
  CHECK(verdict.game.losses()[0].cause == Cause::bad_answer);
}

TEST_CASE("faults and latencies are kept") {
  Referee referee({}, {{"👾", "red", "builtin:flood"}, {}}, 5);
  referee.play(std::vector<Answer>{{Direction::up, {}, "", 1.25F}, {{}, Cause::timeout, "late", 2000}});
  const Json json = to_json(referee.replay());
  const Replay replay = read_replay(json.view());
  CHECK(to_json(replay) == json);
  CHECK(replay.turns[0].latency_ms[0] == 1.25F);
  CHECK(verify(replay).game.losses()[0].cause == Cause::timeout);
}

TEST_CASE("a malformed replay is refused by its place") {
  CHECK(replay_error(R"("x":3)", R"("x":5)") ==
        "f: players[1].start.x: expected a whole number from 0 to 4, found 5.");
  CHECK(replay_error("[7,3]", "[7,7]") == "f: turns[1].order[1]: this id is listed twice.");
  CHECK(replay_error("[7,3]", "[7,4]") == "f: turns[1].order[1]: no player has the id 4.");
  CHECK(testing::contains(replay_error("Left", "West"), "turns[1].moves[1]: \"West\" is not known"));
  CHECK(testing::contains(replay_error(R"(,"Left")", ""), "1 entries for 2 players"));
  CHECK(testing::contains(replay_error(R"("x":3,"y":3)", R"("x":1,"y":1)"), "two snakes start on this cell"));
  CHECK(testing::contains(replay_error(R"("version":1)", R"("version":2)"), "version 2"));
}

TEST_CASE("a damaged replay is refused or judged, and never crashes the reader") {
  Random random(2);
  int judged = 0;
  for (int i = 0; i < 1500; ++i) {
    std::string text = small_replay;
    text[random.below(static_cast<int>(text.size()))] = "0123479-,[]{}\" "[random.below(15)];
    testing::input_error_of([&] {
      const Json json = Json::parse(text, "f");
      judged += verify(read_replay(json.view())).game.turns_played() <= 2 ? 1 : 0;
    });
  }
  CHECK(judged > 20);
}

}  // namespace palestra::nibbles
