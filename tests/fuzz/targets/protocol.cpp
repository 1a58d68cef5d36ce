#include "core/nibbles/protocol.hpp"

#include "core/nibbles/builtins.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace palestra::fuzz {

void protocol(std::string_view bytes) {
  using nibbles::Builtin;
  const nibbles::Answer answer = nibbles::judge_reply({.status = 200, .text = std::string(bytes)});
  require(!(answer.direction && answer.fault), "an answer is a move or a fault");
  require(answer.detail.find_first_of("\n\r\x1b") == std::string::npos, "a fault is one printable line");

  const auto question = unless_refused([&] { return nibbles::read_request(bytes); });
  if (!question) return;
  const nibbles::Board& board = question->board;
  // On turn 1 a request has no trails.
  if (board.turn() > 1) {
    require(nibbles::read_request(nibbles::Requests(board).body(question->seat)).board.ids() == board.ids(),
            "a request that we wrote gives the same position");
  }
  // The shortest timeout keeps the champion's search small.
  const nibbles::Circumstances circumstances{.preset = nibbles::infer_preset(board, question->seat),
                                             .ending = static_cast<nibbles::Ending>(bytes.size() % 2),
                                             .timeout_ms = 1};
  for (const Builtin builtin :
       {Builtin::clockwise, Builtin::random, Builtin::flood, Builtin::champion_easy}) {
    nibbles::answer_body(nibbles::choose_move(builtin, board, question->seat, circumstances));
  }
}

}  // namespace palestra::fuzz
