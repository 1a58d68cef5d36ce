// Usage: nibbles_bare_loop PORT PORT REPLAY...
#include "core/nibbles/protocol.hpp"
#include "core/nibbles/replay.hpp"
#include "tests/bench/bare_loop.hpp"

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  using namespace palestra;
  return bench::run_bare_loop(argc, argv, [](JsonView json, std::vector<std::string>& requests) {
    const nibbles::Replay replay = nibbles::read_replay(json);
    nibbles::Game game(replay.rules, replay.starts);
    for (const nibbles::Turn& turn : replay.turns) {
      for (const int seat : {0, 1}) {
        requests.push_back(bench::post_request("/nextMove", nibbles::Requests(game.board()).body(seat)));
      }
      game.play(turn);
    }
  });
}
