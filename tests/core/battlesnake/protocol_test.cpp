#include <algorithm>

#include "core/battlesnake/checkup.hpp"
#include "core/battlesnake/request_reader.hpp"
#include "core/battlesnake/runner_log.hpp"
#include "tests/core/battlesnake/scenes.hpp"

namespace palestra::battlesnake {
namespace {

net::Reply answered(std::string body, int status = 200) {
  return {net::Reply::Outcome::answered, status, std::move(body), 3.7F};
}

/// Drives a task against one function that stands for every bot, and lists the calls.
std::vector<std::string> drive(net::Task& task, const std::function<net::Reply(const net::Call&)>& bot) {
  std::vector<std::string> calls;
  while (!task.over()) {
    std::vector<net::Reply> replies;
    std::string line;
    for (const net::Call& call : task.step().calls) {
      replies.push_back(bot(call));
      line.append(line.empty() ? "" : ", ").append(call.method).append(" ").append(call.url->target);
    }
    if (replies.empty()) continue;
    task.answer(replies);
    calls.push_back(line);
  }
  return calls;
}

net::Reply flood_bot(const net::Call& call) {
  if (!call.url->target.ends_with("/move")) return answered("{}");
  const Question question = read_move_request(call.body);
  return answered(answer_body(choose_move(Builtin::flood, question.board, question.seat, {})));
}

TEST_CASE("every request of the runner's recorded game is written again, field for field") {
  const std::vector<Json> wire = json_lines("wire.jsonl");
  std::string log = "{}\n";
  int turn = 0;
  for (const Json& line : wire) {
    const auto body = line.view().find("body");
    if (!body || (*body)["turn"].integer() != turn) continue;
    log += Json(*body).dump() + "\n";
    ++turn;
  }
  Replay replay = read_log(log, "wire");
  REQUIRE(replay.turns.size() == 9);
  replay.turns[8].moves[1] = Move::left;
  replay.turns[8].latency_ms[1] = 8;
  for (const Json& line : wire) {
    const auto body = line.view().find("body");
    if (!body) continue;
    const int seat = line.view()["path"].text().starts_with("/s1") ? 0 : 1;
    // The runner asks the winner for one more move, which it never plays, and counts that as a turn in /end.
    const bool is_end = line.view()["path"].text().ends_with("/end");
    if (is_end) replay.turns[8].latency_ms[0] = 7;
    const int played = is_end ? 9 : (*body)["turn"].integer();
    Json expected = Json(*body).set("turn", played);
    // In a /move it gives "you" a latency of 0, and the same snake on the board its real one.
    for (const JsonView snake : (*body)["board"]["snakes"].items()) {
      if (snake["id"].text() == (*body)["you"]["id"].text()) expected.set("you", Json(snake));
    }
    CHECK(recorded_request(replay, board_after(replay, played), seat) == expected.dump());
  }
}

TEST_CASE("routes keep the base's path and query") {
  const auto move_target = [](const char* url) { return routes_of(net::parse_url(url))[2].target; };
  CHECK(move_target("http://bot:8000") == "/move");
  CHECK(move_target("http://bot/snakes/one/") == "/snakes/one/move");
  CHECK(move_target("http://bot/one?key=a/") == "/one/move?key=a/");
}

TEST_CASE("only status 200 with one of the four words is a move") {
  CHECK(judge_move(answered(R"({"move":"left","shout":7})")).move == Move::left);
  for (const char* body : {"", "left", R"("left")", "[]", "{}", R"({"move":"Left"})", R"({"move":3})"}) {
    CHECK(judge_move(answered(body)).fault.has_value());
  }
  CHECK(judge_move(answered(R"({"move":"left"})", 201)).fault.has_value());
  std::string shout;
  for (int i = 0; i < 300; ++i) shout += "é";
  CHECK(judge_move(answered(R"({"move":"up","shout":")" + shout + "\"}")).shout == shout.substr(0, 512));
}

TEST_CASE("a game greets, starts, asks the living and tells all of its end; a fault repeats the last move") {
  const std::vector<net::Endpoint> players{{"http://bot/a"}, {"http://bot/b"}};
  Referee referee({.mode = Mode::wrapped, .map = Map::empty}, players, 1, {});
  std::string last_request;
  const std::vector<std::string> calls = drive(referee, [&](const net::Call& call) {
    if (call.method == "GET") return answered(R"({"color":"#102030","head":"fang"})");
    last_request = call.body;
    if (call.lane == 0) return net::Reply{net::Reply::Outcome::timed_out};
    constexpr const char* script[] = {R"({"move":"left"})", "oops", R"({"move":"right","shout":"a \"b\""})",
                                      ""};
    return answered(script[referee.board().turn()]);
  });
  const std::string move = "POST /a/move, POST /b/move";
  CHECK(calls == std::vector<std::string>{"GET /a, GET /b", "POST /a/start, POST /b/start", move, move, move,
                                          "POST /a/end, POST /b/end"});
  const Turn& second = referee.replay().turns[1];
  CHECK(second.moves[0] == Move::up);
  CHECK(second.moves[1] == Move::left);
  CHECK(second.faults.size() == 2);
  CHECK(testing::contains(last_request, R"("latency":"3","health":97)"));
  CHECK(testing::contains(
      last_request, R"("shout":"a \"b\"","squad":"","customizations":{"color":"#102030","head":"fang")"));
  const Json saved = to_json(referee.replay());
  CHECK(recorded_request(read_replay(saved.view()), referee.board(), 1) == last_request);
}

TEST_CASE("a sequential game calls one bot at a time, and is the same game") {
  const std::vector<net::Endpoint> players{{"http://bot/a"}, {"http://bot/b"}, {"builtin:random"}};
  const Rules rules{.map = Map::empty, .width = 7, .height = 7};
  Referee together(rules, players, 2, {});
  Referee in_turn(rules, players, 2, {.sequential = true});
  drive(together, flood_bot);
  for (const std::string& calls : drive(in_turn, flood_bot)) REQUIRE(!testing::contains(calls, ","));
  CHECK(hash_of(together.replay()) == hash_of(in_turn.replay()));
}

TEST_CASE("a bot that is down is known before the first turn") {
  const std::vector<net::Endpoint> players{{"builtin:flood"}, {"http://bot/wrong"}};
  Referee referee({}, players, 1, {});
  REQUIRE(referee.step().calls.size() == 1);
  referee.answer(std::array{answered("no such page", 404)});
  REQUIRE(referee.absences().size() == 1);
  CHECK(referee.absences()[0].seat == 1);
  CHECK(referee.absences()[0].problem == "HTTP 404: no such page");
}

TEST_CASE("a request that is no possible position is refused") {
  const Replay replay = play_builtins({}, {"flood", "flood"}, 1);
  const std::string good = recorded_request(replay, board_after(replay, 5), 0);
  const auto error_with = [&](std::string_view from, std::string_view to) {
    return testing::input_error_of(
        [&] { read_move_request(std::string(good).replace(good.find(from), from.size(), to)); });
  };
  CHECK(error_with(R"("name":"standard")", R"("name":"squad")") == "no error");
  CHECK(testing::contains(error_with(R"("body":[)", R"("body":[{"x":5,"y":5},)"), "not next to"));
  CHECK(testing::contains(error_with(R"("you":{"id":")", R"("you":{"id":"x)"), "not on the board"));
  CHECK(testing::contains(error_with(R"("width":11)", R"("width":1000)"), "board.width"));
}

TEST_CASE("the checkup passes a sound bot, and names what another gets wrong") {
  const auto failures = [](const std::function<net::Reply(const net::Call&)>& bot) {
    Checkup checkup({}, net::parse_url("http://bot"));
    drive(checkup, bot);
    std::string names;
    for (const Check& check : checkup.checks()) {
      CHECK(!testing::contains(check.detail().english(), "battlesnake."));
      if (!check.ok) names.append(check.name()) += ' ';
    }
    return names;
  };
  CHECK(failures(flood_bot) == "");
  CHECK(failures([](const net::Call&) { return answered(R"({"move":"up"})"); }) == "safe-moves ");
  CHECK(failures([](const net::Call&) { return answered("", 404); }) == "reachable ");
  CHECK(failures([](const net::Call&) { return answered("<html>"); }) == "info valid-answer ");
  CHECK(failures([](const net::Call& call) {
          return testing::contains(call.body, "constrictor") ? answered("", 500) : flood_bot(call);
        }) == "start-and-end modes ");
}

}  // namespace
}  // namespace palestra::battlesnake
