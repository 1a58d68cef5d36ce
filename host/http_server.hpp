#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "host/http_message.hpp"

namespace palestra::host {

namespace limits {
constexpr std::size_t header_bytes = 32 * 1024;
constexpr std::chrono::seconds response_time{120};
/// How long a client may go on sending a request that has been refused.
constexpr std::chrono::seconds linger_time{10};

/// How many answers may be worked on at once, by Response::later.
constexpr std::size_t slow_answers = 64;

constexpr std::size_t sockets = 16;
constexpr std::size_t message_bytes = 4096;
constexpr int messages_per_second = 200;
/// A client with this many messages unread is dropped.
constexpr std::size_t queued_messages = 256;
/// A client that answers no ping for this long is dropped.
constexpr std::chrono::seconds socket_silence{10};
}  // namespace limits

using ClientId = std::uint64_t;

/// What the server asks of the program. Every call comes on the thread that runs the server.
struct Routes {
  std::function<Response(const Request&)> respond;
  /// A refusal, or nothing to let the WebSocket open. Without this there are no WebSockets.
  std::function<std::optional<Response>(const Request&)> check_socket;
  std::function<void(ClientId, const Request&)> opened;
  std::function<void(ClientId, std::string_view)> received;
  std::function<void(ClientId)> closed;
  /// If set, a body is read only when this accepts the request's head.
  std::function<bool(const Request&)> takes_body;
  /// The server is about to wait for the answers that are still being worked on.
  std::function<void()> stopping;
};

struct ServerOptions {
  /// Empty for both loopback addresses.
  std::string address;
  /// 0 picks a free one.
  int port = 0;
  /// Every response has these.
  std::vector<std::pair<std::string, std::string>> headers;
  /// What a 405 says is allowed.
  std::string methods = "GET, HEAD";
  /// A larger body is refused. With 0 a body is never read, and ends its connection.
  std::size_t body_bytes = 0;
  /// At the limit, the HTTP connection that has been quiet longest makes room.
  std::size_t connections = 128;
  /// How many streams may be open at once.
  std::size_t streams = 0;
  /// Words the server's own refusals.
  std::function<Response(int status, std::string_view sentence)> refusal = Response::error;
  /// The wait for a request, from the end of the last.
  std::chrono::seconds request_time{10};
};

/// HTTP and WebSockets on one thread. It knows nothing of the site or the protocol.
class Server {
 public:
  /// Throws InputError if it cannot listen.
  explicit Server(ServerOptions options);
  ~Server();

  int port() const;

  /// Serves until SIGINT or SIGTERM.
  void run(Routes routes);

  /// Queues a text message. A client that has gone is ignored.
  void send(ClientId client, std::string text);

  /// Queues text for every stream. One that has fallen far behind is dropped.
  void broadcast(std::string text);
  /// Ends `run`. Any thread may call it.
  void stop();

  /// Has the server's thread run `task`. Any thread may call it.
  void post(std::function<void()> task);

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace palestra::host
