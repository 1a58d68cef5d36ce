#include "core/battlesnake/builtins.hpp"
#include "core/battlesnake/outcome.hpp"
#include "core/battlesnake/picture.hpp"
#include "core/battlesnake/protocol.hpp"
#include "core/battlesnake/request_reader.hpp"
#include "core/battlesnake/runner_log.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace palestra::fuzz {
namespace {

using namespace palestra::battlesnake;

void try_battlesnake_answer(std::string_view bytes) {
  const net::Reply reply{.status = 200, .text = std::string(bytes)};
  const Answer answer = judge_move(reply);
  require(answer.move.has_value() != answer.fault.has_value(), "an answer is a move or a fault");
  require(judge_greeting(reply).problem.find_first_of("\n\r\x1b") == std::string::npos,
          "a fault is one printable line");
}

void try_battlesnake_question(const Question& question) {
  // The shortest timeout keeps the champion's search small.
  for (const Builtin builtin : {Builtin::random, Builtin::flood, Builtin::champion}) {
    choose_move(builtin, question.board, question.seat, {.timeout_ms = 1});
  }
}

void try_battlesnake_replay(const Replay& replay) {
  const Verdict verdict = verify(replay);
  outcome_json(replay, verdict.board);
  board_text(replay, verdict.board, true);
  for (const int seat : seats_out(verdict.board)) shut_in_turn(replay, seat, verdict.board.snake(seat).exit);
  const Json saved = to_json(replay);
  require(hash_of(read_replay(saved.view())) == hash_of(replay), "a saved replay is the same game");
  if (!verdict.problem.empty() || !verdict.board.over()) return;
  // Two players may have been given one id for requests, which no log can hold.
  const auto logged = unless_refused([&] { return read_log(write_log(replay), "log"); });
  require(!logged || logged->contradiction.empty(), "the log of a sound game follows from the rules");
}

}  // namespace

void battlesnake_files(std::string_view bytes) {
  try_battlesnake_answer(bytes);
  if (const auto question = unless_refused([&] { return read_move_request(bytes); })) {
    try_battlesnake_question(*question);
  }
  const auto replay = unless_refused([&] {
    if (is_log(bytes)) return read_log(bytes, "log");
    const Json json = Json::parse(bytes, "file");
    return read_replay(json.view());
  });
  if (replay) try_battlesnake_replay(*replay);
}

}  // namespace palestra::fuzz
