// The baseline for the CLI: the least that a host can do. It writes ready-made requests to two bots over
// blocking sockets, and reads until each answer's closing brace. Usage: nibbles_bare_loop PORT PORT REPLAY...
#include <array>
#include <chrono>
#include <fstream>
#include <sstream>

#include <arpa/inet.h>
#include <fmt/core.h>
#include <netinet/tcp.h>
#include <unistd.h>

#include "core/nibbles/protocol.hpp"
#include "core/nibbles/replay.hpp"

namespace {

using namespace palestra;

int connect_to_bot(int port) {
  const int descriptor = socket(AF_INET, SOCK_STREAM, 0);
  const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
  const int on = 1;
  setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  return connect(descriptor, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 ? descriptor
                                                                                               : -1;
}

void append_requests(const char* path, std::vector<std::string>& requests) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  const Json json = Json::parse(text.str(), path);
  const nibbles::Replay replay = nibbles::read_replay(json.view());
  nibbles::Game game(replay.rules, replay.starts);
  for (const nibbles::Turn& turn : replay.turns) {
    for (const int seat : {0, 1}) {
      const std::string body = nibbles::Requests(game.board()).body(seat);
      requests.push_back(
          fmt::format("POST /nextMove HTTP/1.1\r\nHost: localhost\r\nContent-Type: "
                      "application/json\r\nContent-Length: {}\r\n\r\n{}",
                      body.size(), body));
    }
    game.play(turn);
  }
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  if (argc < 4) return 2;
  const std::array bots{connect_to_bot(std::stoi(argv[1])), connect_to_bot(std::stoi(argv[2]))};
  std::vector<std::string> requests;
  for (int i = 3; i < argc; ++i) append_requests(argv[i], requests);

  std::array<char, 4096> answer{};
  const auto started = std::chrono::steady_clock::now();
  for (std::size_t next = 0; next < requests.size();) {
    for (const int bot : bots) {
      const std::string& request = requests[next++];
      if (write(bot, request.data(), request.size()) <= 0) return 1;
    }
    for (const int bot : bots) {
      for (ssize_t size = 0; size == 0 || answer[size - 1] != '}';) {
        if ((size = read(bot, answer.data(), answer.size())) <= 0) return 1;
      }
    }
  }
  fmt::print("{}\n", std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count());
}
