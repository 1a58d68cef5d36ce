#include "tests/core/nibbles/scenes.hpp"

namespace palestra::nibbles {
namespace {

Answer answer_to(int status, const std::string& body) {
  return judge_reply({net::Reply::Outcome::answered, status, body});
}

}  // namespace

TEST_CASE("an answer is read in any letter case") {
  CHECK(answer_to(200, R"({"direction":"Up"})").direction == Direction::up);
  CHECK(answer_to(201, "\xEF\xBB\xBF{\"DIRECTION\": \"lEFT\", \"note\": \"\xF1\"}\n").direction ==
        Direction::left);
}

TEST_CASE("a 2xx answer with no body or no direction keeps the direction") {
  for (const char* body : {"", "\n", "{}", R"({"direction":null})", R"({"note":1})"}) {
    const Answer answer = answer_to(200, body);
    CHECK((!answer.fault && !answer.direction));
  }
}

TEST_CASE("anything else is a bad answer, and is quoted") {
  for (const char* body : {"Up", "\"Up\"", "[]", "null", "<html>", R"({"direction":0})",
                           R"({"direction":"North"})", R"({"direction":""})", R"({"direction":"Up")"}) {
    CHECK(answer_to(200, body).fault == Cause::bad_answer);
  }
  CHECK(answer_to(302, R"({"direction":"Up"})").fault == Cause::bad_answer);
  CHECK(answer_to(500, "<b>%s\n{}").detail == "HTTP 500: <b>%s {}");
  CHECK(judge_reply({net::Reply::Outcome::too_large}).detail == "the answer is over 64 kB");
}

TEST_CASE("a trail is empty on turn 1 and only then") {
  Referee referee({}, std::vector<Identity>(2), 4);
  CHECK(testing::contains(Requests(referee.board()).body(0), R"("ticks":1,"trail":[]})"));
  referee.play(std::vector<Answer>(2));
  const Json request = Json::parse(Requests(referee.board()).body(0), "request");
  const JsonView snake = request.view()["snake"];
  REQUIRE(snake["trail"].items().size() == 1);
  for (const char* key : {"x", "y", "direction"})
    CHECK(Json(snake["trail"].items()[0][key]) == Json(snake[key]));
}

TEST_CASE("a request read back gives the position that it was written from") {
  for (Seed seed = 0; seed < 6; ++seed) {
    const std::vector players(12, Builtin::random);
    Referee referee({static_cast<Preset>(seed % 3), 14, 11, Ending::last_standing}, std::vector<Identity>(12),
                    seed);
    for (; !referee.game().over(); play_builtin_turn(referee, players)) {
      int seat = 11;
      while (!referee.board().snake(seat).alive) --seat;
      const std::string body = Requests(referee.board()).body(seat);
      const Question question = read_request(body);
      REQUIRE(question.board.ids() == referee.board().ids());
      REQUIRE(Requests(question.board).body(question.seat) == body);
    }
  }
}

TEST_CASE("a curl command keeps a URL's quotes and dollars as text") {
  CHECK(
      curl_command(net::parse_url("http://a:1/x';$(id)"), "{}") ==
      R"(printf %s '{}' | curl -sS --globoff -H 'Content-Type: application/json' --data-binary @- 'http://a:1/x'\'';$(id)')");
}

TEST_CASE("an impossible request is refused by its field") {
  Board board(9, 9, 7);
  board.lay_snake({2, 4}, "UURR");
  std::string body = Requests(board).body(0);
  body.replace(body.rfind("Right"), 5, "Left");
  CHECK(testing::input_error_of([&] { read_request(body); }) ==
        "request: snakes[0]: the trail does not lead here.");
}

}  // namespace palestra::nibbles
