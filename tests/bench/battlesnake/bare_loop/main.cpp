// Usage: battlesnake_bare_loop PORT PORT REPLAY...
#include "core/battlesnake/outcome.hpp"
#include "core/battlesnake/protocol.hpp"
#include "tests/bench/bare_loop.hpp"

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  using namespace palestra;
  return bench::run_bare_loop(argc, argv, [](JsonView json, std::vector<std::string>& requests) {
    const battlesnake::Replay replay = battlesnake::read_replay(json);
    battlesnake::Board board = first_board(replay);
    const auto post_to_both = [&](std::string_view path) {
      for (const int seat : {0, 1})
        requests.push_back(bench::post_request(path, recorded_request(replay, board, seat)));
    };
    requests.insert(requests.end(), 2, "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n");
    post_to_both("/start");
    for (const battlesnake::Turn& turn : replay.turns) {
      post_to_both("/move");
      play_recorded(board, turn);
    }
    post_to_both("/end");
  });
}
