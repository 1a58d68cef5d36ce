#include <algorithm>
#include <sstream>

#include "tests/core/nibbles/scenes.hpp"

namespace palestra::nibbles {

TEST_CASE("the 60 games of the 2017 host give its results, causes and requests") {
  std::istringstream lines(testing::read_source_file("tests/core/nibbles/lagash-games.jsonl"));
  int games = 0;
  int requests = 0;
  for (std::string line; std::getline(lines, line); ++games) {
    CAPTURE(games);
    const Json record = Json::parse(line, "recorded game");
    const Replay replay = read_replay(record.view()["replay"]);
    const Verdict verdict = verify(replay);
    CHECK(verdict.problem == "");
    REQUIRE(verdict.game.over());
    for (const Loss& loss : verdict.game.losses())
      CHECK(name_of(loss.cause) == record.view()["cause"].text());

    for (const JsonView request : record.view()["requests"].items()) {
      const Game game = game_after(replay, request["turn"].integer() - 1);
      const Json ours = Json::parse(Requests(game.board()).body(request["player"].integer() - 1), "request");
      // The order of "snakes" is free; ours is by id.
      std::vector<JsonView> snakes = request["body"]["snakes"].items();
      std::sort(snakes.begin(), snakes.end(),
                [](JsonView a, JsonView b) { return a["id"].integer() < b["id"].integer(); });
      Json sorted = Json::array();
      for (const JsonView snake : snakes) sorted.push(Json(snake));
      CHECK(ours == Json(request["body"]).set("snakes", sorted));
      ++requests;
    }
  }
  CHECK(games == 60);
  CHECK(requests >= 120);
}

}  // namespace palestra::nibbles
