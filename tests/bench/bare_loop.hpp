#pragma once

#include <array>
#include <chrono>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include <arpa/inet.h>
#include <fmt/core.h>
#include <netinet/tcp.h>
#include <unistd.h>

#include "core/common/json.hpp"

// The baseline for the CLI: the least that a host can do. It writes ready-made requests to two bots over
// blocking sockets, and reads until each answer's closing brace.
namespace palestra::bench {

inline int connect_to_bot(int port) {
  const int descriptor = socket(AF_INET, SOCK_STREAM, 0);
  const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
  const int on = 1;
  setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  return connect(descriptor, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 ? descriptor
                                                                                               : -1;
}

inline std::string post_request(std::string_view path, const std::string& body) {
  return fmt::format(
      "POST {} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: {}\r\n\r\n{}",
      path, body.size(), body);
}

/// The whole of a program whose arguments are PORT PORT REPLAY..., and which prints its seconds.
/// `append_requests` adds a replay's requests, for the first bot and the second in turn.
inline int run_bare_loop(int argc, char** argv,
                         void (*append_requests)(JsonView, std::vector<std::string>&)) {
  if (argc < 4) return 2;
  const std::array bots{connect_to_bot(std::stoi(argv[1])), connect_to_bot(std::stoi(argv[2]))};
  std::vector<std::string> requests;
  for (int i = 3; i < argc; ++i) {
    std::ostringstream text;
    text << std::ifstream(argv[i]).rdbuf();
    const Json replay = Json::parse(text.str(), argv[i]);
    append_requests(replay.view(), requests);
  }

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
  return 0;
}

}  // namespace palestra::bench
