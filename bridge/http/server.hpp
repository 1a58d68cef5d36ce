#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "bridge/http/message.hpp"

namespace palestra::bridge {

namespace limits {
/// At the limit, the HTTP connection that has been quiet longest makes room.
constexpr std::size_t http_connections = 128;
constexpr std::size_t header_bytes = 32 * 1024;
constexpr std::chrono::seconds request_time{10};
constexpr std::chrono::seconds response_time{120};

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
  /// A refusal, or nothing to let the WebSocket open.
  std::function<std::optional<Response>(const Request&)> check_socket;
  std::function<void(ClientId)> opened;
  std::function<void(ClientId, std::string_view)> received;
  std::function<void(ClientId)> closed;
};

/// HTTP and WebSockets on one thread. It knows nothing of the site or the protocol.
class Server {
 public:
  /// Listens on `address`, or on both loopback addresses if that is empty. Port 0 picks a free one.
  /// Throws InputError if it cannot.
  Server(const std::string& address, int port);
  ~Server();

  int port() const;

  /// Serves until SIGINT or SIGTERM.
  void run(Routes routes);

  /// Queues a text message. A client that has gone is ignored.
  void send(ClientId client, std::string text);

  /// Has the server's thread run `task`. This alone may be called from any thread.
  void post(std::function<void()> task);

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace palestra::bridge
