#include "core/battlesnake/runner_log.hpp"

#include <algorithm>

#include "core/battlesnake/last_moves.hpp"
#include "tests/core/battlesnake/scenes.hpp"

namespace palestra::battlesnake {
namespace {

std::string log_named(const std::string& name) {
  return testing::read_source_file("tests/core/battlesnake/logs/" + name + ".jsonl");
}

/// What is wrong with the standard log once the last such piece of it is changed.
std::string log_problem(std::string_view from, std::string_view to) {
  std::string text = log_named("standard");
  text.replace(text.rfind(from), from.size(), to);
  std::string problem;
  const std::string error =
      testing::input_error_of([&] { problem = verify(read_log(text, "log")).problem.english(); });
  return error == "no error" ? problem : "refused: " + error;
}

TEST_CASE("the runner's logs are read, and our requests about them are the runner's, byte for byte") {
  const std::pair<std::string, std::string> logs[] = {
      {"standard", "Game completed after 27 turns. s1 was the winner."},
      {"royale", "Game completed after 9 turns. s2 was the winner."},
      {"constrictor", "Game completed after 11 turns. s4 was the winner."},
      {"solo", "Game completed after 30 turns."}};
  for (const auto& [name, closing] : logs) {
    const std::string text = log_named(name);
    REQUIRE(is_log(text));
    const Replay replay = read_log(text, name);
    const Verdict verdict = verify(replay);
    CHECK(verdict.problem.english() == "");
    CHECK(closing_line(replay, verdict.board) == closing);
    const std::string ours = write_log(replay);
    for (std::string_view a = text, b = ours; !a.empty() || !b.empty();) {
      const auto before_you = [](std::string_view line) {
        return std::string(line.substr(0, line.find(R"("you")")));
      };
      CHECK(before_you(take_line(a)) == before_you(take_line(b)));
    }
  }
}

TEST_CASE("a snake that is shown as \"you\" when it is out has its last move settled") {
  const Replay replay = read_log(log_named("solo"), "log");
  CHECK(replay.doubts.empty());
  CHECK(last_board(replay).snake(0).exit.cause == Cause::self);
}

TEST_CASE("what is worked out from a log is the truth, or else a doubt that includes it") {
  std::vector<Replay> games;
  for (const Json& json : json_lines("games.jsonl")) games.push_back(read_replay(json.view()));
  std::erase_if(games, [](const Replay& game) { return game.turns.size() > 40; });
  for (Seed seed = 0; seed < 30; ++seed) games.push_back(random_game(seed));
  int doubts = 0;
  for (const Replay& game : games) {
    const Replay read = read_log(write_log(game), "log");
    REQUIRE(read.contradiction.english() == "");
    const Board truth = last_board(game);
    const Board found = last_board(read);
    CHECK(found.food() == truth.food());
    for (const int seat : seats_out(truth)) {
      const Snake& guess = found.snake(seat);
      const Doubt doubt =
          read.doubt_of(seat) ? *read.doubt_of(seat) : Doubt{seat, {guess.last_move}, {guess.exit.cause}};
      CHECK(guess.exit.turn == truth.snake(seat).exit.turn);
      CHECK(std::count(doubt.moves.begin(), doubt.moves.end(), truth.snake(seat).last_move) == 1);
      CHECK(std::count(doubt.causes.begin(), doubt.causes.end(), truth.snake(seat).exit.cause) == 1);
    }
    doubts += static_cast<int>(read.doubts.size());
  }
  CHECK(doubts > 0);
}

TEST_CASE("food that goes with two snakes settles that they met on it") {
  Board board = board_with({{{4, 5}, {3, 5}, {2, 5}}, {{6, 5}, {7, 5}, {8, 5}}});
  const Evidence evidence{.vanished = {true, true}};
  const LastMoves open = work_out_last_moves(board, evidence).value_or(LastMoves{});
  REQUIRE(open.doubts.size() == 2);
  CHECK(open.doubts[0].causes == std::vector{Cause::head, Cause::self});
  board.add_food({5, 5});
  const LastMoves settled = work_out_last_moves(board, evidence).value_or(LastMoves{});
  CHECK(settled.doubts.empty());
  CHECK(settled.moves == Moves{Move::right, Move::left});
}

TEST_CASE("sixteen snakes that vanish at once are worked out") {
  Board board({});
  Evidence evidence;
  for (int seat = 0; seat < max_snakes; ++seat) {
    board.add_snake({2 + seat % 4 * 2, 2 + seat / 4 * 2});
    evidence.vanished[seat] = true;
  }
  const LastMoves found = work_out_last_moves(board, evidence).value_or(LastMoves{});
  CHECK(found.doubts.size() == max_snakes);
  board.play(found.moves);
  CHECK(board.alive_count() == 0);
}

TEST_CASE("a log that breaks the rules, or is malformed, is told by its line") {
  using testing::contains;
  CHECK(contains(log_problem(R"("winnerId":"6)", R"("winnerId":"7)"), "winner is not"));
  CHECK(contains(
      log_problem(
          R"("snakes":[{"id":"64e5c2dd-e925-444f-8c97-ad47dfaafb8e","name":"s1","latency":"3","health":99)",
          R"("snakes":[{"id":"64e5c2dd-e925-444f-8c97-ad47dfaafb8e","name":"s1","latency":"3","health":98)"),
      "line 29: no move takes s1"));
  CHECK(contains(log_problem(R"("turn":27)", R"("turn":28)"),
                 "refused: log: line 29: turn: turn 27 should come"));
  CHECK(contains(log_problem("false}\n", "fal"), "refused: log: line 30"));
  const std::string whole = log_named("standard");
  const Replay half = read_log(whole.substr(0, whole.find('\n', whole.size() / 2)), "log");
  CHECK(contains(verify(half).problem.english(), "before the game's end"));
}

}  // namespace
}  // namespace palestra::battlesnake
