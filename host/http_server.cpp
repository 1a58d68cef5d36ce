#include "host/http_server.hpp"

#include <array>
#include <csignal>
#include <deque>
#include <list>
#include <map>
#include <utility>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"

namespace palestra::host {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using asio::awaitable;
using asio::ip::tcp;
using Clock = std::chrono::steady_clock;
using HttpRequest = http::request<http::string_body>;

/// A peer that goes away is no exception, so errors come back as values.
constexpr auto with_error = asio::as_tuple(asio::use_awaitable);

struct WebSocket {
  explicit WebSocket(beast::tcp_stream connection) : stream(std::move(connection)) {}
  void drop() { beast::get_lowest_layer(stream).close(); }

  websocket::stream<beast::tcp_stream, false> stream;
  /// The front one is being written.
  std::deque<std::string> outbox;
};

struct Stream {
  std::shared_ptr<beast::tcp_stream> connection;
  /// The front one is being written. All streams share each text.
  std::deque<std::shared_ptr<const std::string>> outbox;
};

class RateLimit {
 public:
  bool allows_another() {
    const Clock::time_point now = Clock::now();
    if (now - window_start_ >= std::chrono::seconds(1)) {
      window_start_ = now;
      count_ = 0;
    }
    return ++count_ <= limits::messages_per_second;
  }

 private:
  Clock::time_point window_start_;
  int count_ = 0;
};

Request describe(HttpRequest& request, const tcp::socket& socket) {
  beast::error_code error;
  asio::ip::address peer = socket.remote_endpoint(error).address();
  if (peer.is_v6() && peer.to_v6().is_v4_mapped()) peer = make_address_v4(asio::ip::v4_mapped, peer.to_v6());
  return {.method = request.method_string(),
          .target = request.target(),
          .host = request[http::field::host],
          .origin = request[http::field::origin],
          .from_loopback = !error && peer.is_loopback(),
          .body = std::move(request.body()),
          .peer = peer.to_string(),
          .authorization = request[http::field::authorization],
          .content_type = request[http::field::content_type]};
}

http::message_generator serialise(const Response& response, const HttpRequest& request,
                                  const ServerOptions& options, bool keep_alive) {
  http::response<http::string_body> text(static_cast<http::status>(response.status), 11);
  text.set(http::field::content_type, response.content_type);
  for (const auto& [name, value] : options.headers) text.set(name, value);
  for (const auto& [name, value] : response.headers) text.set(name, value);
  if (text.result() == http::status::method_not_allowed) text.set(http::field::allow, options.methods);
  text.keep_alive(keep_alive);
  const bool wants_body = request.method() != http::verb::head;

  if (response.file.empty()) {
    text.content_length(response.text.size());
    if (wants_body) text.body() = response.text;
    return text;
  }
  beast::error_code error;
  http::file_body::value_type file;
  file.open(response.file.string().c_str(), beast::file_mode::scan, error);
  if (error)
    return serialise(Response::error(500, "That file cannot be read."), request, options, keep_alive);
  text.content_length(file.size());
  if (!wants_body) return text;
  return http::response<http::file_body>(std::move(text.base()), std::move(file));
}

awaitable<Response> work_out(std::function<Response()> work) {
  co_return work();
}

awaitable<void> drain_outbox(std::shared_ptr<WebSocket> socket) {
  while (!socket->outbox.empty()) {
    const auto [error, size] =
        co_await socket->stream.async_write(asio::buffer(socket->outbox.front()), with_error);
    if (error) co_return;
    socket->outbox.pop_front();
  }
}

awaitable<void> drain_stream(std::shared_ptr<Stream> stream) {
  while (!stream->outbox.empty()) {
    const auto [error, size] = co_await asio::async_write(stream->connection->socket(),
                                                          asio::buffer(*stream->outbox.front()), with_error);
    if (error) co_return;
    stream->outbox.pop_front();
  }
}

/// Throws away what the peer sends, until it hangs up or has sent that much.
awaitable<void> discard_input(beast::tcp_stream& connection, std::size_t most_bytes) {
  std::array<char, 1024> ignored{};
  for (std::size_t bytes = 0; bytes < most_bytes;) {
    const auto [error, size] = co_await connection.async_read_some(asio::buffer(ignored), with_error);
    if (error) co_return;
    bytes += size;
  }
}

}  // namespace

class Server::Loop {
 public:
  explicit Loop(ServerOptions options) : options_(std::move(options)) {
    const std::string& address = options_.address;
    const int port = options_.port;
    const beast::error_code error = address.empty() ? listen_on_loopback(port) : listen(parse(address), port);
    if (!error) return;
    if (error == asio::error::address_in_use) {
      throw InputError(
          fmt::format("port {} is busy. Stop what is using it, or choose another with --port.", port));
    }
    throw InputError(fmt::format("cannot listen on {} port {}: {}. Check --host and --port.",
                                 address.empty() ? "loopback" : address, port, error.message()));
  }

  int port() const { return acceptors_.front().local_endpoint().port(); }

  void run(Routes routes) {
    routes_ = std::move(routes);
    signals_.async_wait([this](beast::error_code, int) { context_.stop(); });
    for (tcp::acceptor& acceptor : acceptors_) spawn(accept(acceptor));
    context_.run();
    if (routes_.stopping) routes_.stopping();
    slow_threads_.reset();
  }

  void send(ClientId client, std::string text) {
    const auto found = sockets_.find(client);
    if (found == sockets_.end()) return;
    WebSocket& socket = *found->second;
    if (socket.outbox.size() >= limits::queued_messages) return socket.drop();
    socket.outbox.push_back(std::move(text));
    if (socket.outbox.size() == 1) spawn(drain_outbox(found->second));
  }

  void broadcast(std::string text) {
    const auto shared = std::make_shared<const std::string>(std::move(text));
    for (const std::shared_ptr<Stream>& stream : streams_) queue(stream, shared);
  }

  void stop() { context_.stop(); }

  void post(std::function<void()> task) { asio::post(context_, std::move(task)); }

 private:
  using Connection = std::shared_ptr<beast::tcp_stream>;

  static asio::ip::address parse(const std::string& address) {
    beast::error_code error;
    asio::ip::address parsed = asio::ip::make_address(address, error);
    if (!error) return parsed;
    throw InputError(fmt::format(
        "--host: \"{}\" is not an IP address. Give one such as 127.0.0.1 or 0.0.0.0.", printable(address)));
  }

  beast::error_code listen(const asio::ip::address& address, int port) {
    const tcp::endpoint endpoint(address, static_cast<unsigned short>(port));
    tcp::acceptor acceptor(context_);
    beast::error_code error;
    acceptor.open(endpoint.protocol(), error);
#ifndef _WIN32  // There it would let two programs share the port.
    if (!error) acceptor.set_option(tcp::acceptor::reuse_address(true), error);
#endif
    if (!error) acceptor.bind(endpoint, error);
    if (!error) acceptor.listen(tcp::acceptor::max_listen_connections, error);
    if (!error) acceptors_.push_back(std::move(acceptor));
    return error;
  }

  /// "localhost" may mean either address, so both must be ours. A machine with no IPv6 is fine.
  beast::error_code listen_on_loopback(int wanted_port) {
    for (int tries_left = wanted_port == 0 ? 20 : 1; tries_left > 0; --tries_left) {
      acceptors_.clear();
      if (const auto error = listen(asio::ip::address_v4::loopback(), wanted_port)) return error;
      if (listen(asio::ip::address_v6::loopback(), port()) != asio::error::address_in_use) return {};
    }
    return asio::error::address_in_use;
  }

  void spawn(awaitable<void> task) {
    asio::co_spawn(context_, std::move(task), [](const std::exception_ptr& bug) {
      if (bug) std::rethrow_exception(bug);
    });
  }

  awaitable<void> accept(tcp::acceptor& acceptor) {
    for (;;) {
      auto [error, socket] = co_await acceptor.async_accept(with_error);
      if (error) {
        // Out of descriptors, most likely: trying again at once would spin.
        asio::steady_timer pause(context_, std::chrono::milliseconds(100));
        co_await pause.async_wait(with_error);
        continue;
      }
      socket.set_option(tcp::no_delay(true), error);
      if (connections_.size() >= options_.connections) {
        connections_.front()->close();
        connections_.pop_front();
      }
      connections_.push_back(std::make_shared<beast::tcp_stream>(std::move(socket)));
      spawn(serve(connections_.back()));
    }
  }

  awaitable<void> serve(Connection connection) {
    std::optional<HttpRequest> upgrade = co_await serve_requests(connection);
    connections_.remove(connection);
    if (upgrade)
      co_await serve_socket(std::make_shared<WebSocket>(std::move(*connection)), std::move(*upgrade));
  }

  /// Ends with the connection, or with a request for a WebSocket that may open.
  awaitable<std::optional<HttpRequest>> serve_requests(Connection connection) {
    beast::flat_buffer buffer;
    buffer.reserve(16 << 10);
    for (bool keep_alive = true; keep_alive;) {
      http::request_parser<http::string_body> parser;
      parser.header_limit(limits::header_bytes);
      connection->expires_after(options_.request_time);
      const beast::error_code error = co_await read_request(*connection, buffer, parser);
      if (!connection->socket().is_open() || error == http::error::end_of_stream) break;
      connections_.remove(connection);
      connections_.push_back(connection);

      HttpRequest& request = parser.get();
      std::optional<Response> response = error ? refusal(error) : answer(request, connection->socket());
      if (!response) co_return parser.release();
      if (response->later) {
        if (!slow_threads_) slow_threads_.emplace(limits::slow_answers);
        response = co_await asio::co_spawn(*slow_threads_, work_out(response->later), asio::use_awaitable);
      }

      if (response->is_stream && streams_.size() >= options_.streams) {
        response = options_.refusal(
            429, fmt::format("{} are listening already. Try again later.", options_.streams));
      }
      if (response->is_stream) {
        co_await serve_stream(connection, *response);
        break;
      }

      // Nothing can follow a body that was not read.
      keep_alive = !error && parser.is_done() && request.keep_alive();
      connection->expires_after(limits::response_time);
      http::message_generator message = serialise(*response, request, options_, keep_alive);
      const auto [write_error, written] =
          co_await beast::async_write(*connection, std::move(message), with_error);
      if (write_error) break;
      if (parser.is_done()) continue;
      // Closing with some of the request unread would reset the connection, and the refusal might be lost.
      beast::error_code ignored;
      connection->socket().shutdown(tcp::socket::shutdown_send, ignored);
      connection->expires_after(limits::linger_time);
      co_await discard_input(*connection, SIZE_MAX);
    }
    co_return std::nullopt;
  }

  void queue(const std::shared_ptr<Stream>& stream, std::shared_ptr<const std::string> text) {
    if (stream->outbox.size() >= limits::queued_messages) return stream->connection->close();
    stream->outbox.push_back(std::move(text));
    if (stream->outbox.size() == 1) spawn(drain_stream(stream));
  }

  /// Its body has no stated length, and ends with the connection.
  awaitable<void> serve_stream(Connection connection, const Response& response) {
    connections_.remove(connection);
    connection->expires_never();
    std::string start =
        "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Type: " + response.content_type + "\r\n";
    for (const auto& header : options_.headers) start += header.first + ": " + header.second + "\r\n";
    const auto stream = streams_.insert(streams_.end(), std::make_shared<Stream>(Stream{connection}));
    queue(*stream, std::make_shared<const std::string>(start + "\r\n" + response.text));
    co_await discard_input(*connection, 1);
    connection->close();
    streams_.erase(stream);
  }

  awaitable<beast::error_code> read_request(beast::tcp_stream& connection, beast::flat_buffer& buffer,
                                            http::request_parser<http::string_body>& parser) const {
    if (options_.body_bytes > 0) parser.body_limit(options_.body_bytes);
    auto result = co_await http::async_read_header(connection, buffer, parser, with_error);
    if (std::get<0>(result) || parser.is_done() || options_.body_bytes == 0) co_return std::get<0>(result);
    if (routes_.takes_body && !routes_.takes_body(describe(parser.get(), connection.socket())))
      co_return beast::error_code();
    if (parser.get().count(http::field::expect) > 0) {
      constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
      co_await asio::async_write(connection, asio::buffer(go_on), with_error);
    }
    result = co_await http::async_read(connection, buffer, parser, with_error);
    co_return std::get<0>(result);
  }

  Response refusal(beast::error_code error) const {
    if (error == http::error::body_limit && options_.body_bytes > 0) {
      return options_.refusal(413, "The request is over " + describe_size(options_.body_bytes) + ".");
    }
    return options_.refusal(error == http::error::header_limit ? 431 : 400,
                            "That request is not understood.");
  }

  std::optional<Response> answer(HttpRequest& request, const tcp::socket& socket) const {
    const Request described = describe(request, socket);
    if (!routes_.check_socket || !websocket::is_upgrade(request)) return routes_.respond(described);
    if (auto refusal = routes_.check_socket(described)) return refusal;
    if (socket_count_ < limits::sockets) return std::nullopt;
    return Response::error(503, fmt::format("{} pages are connected already. Close one.", limits::sockets));
  }

  awaitable<void> serve_socket(std::shared_ptr<WebSocket> socket, HttpRequest request) {
    ++socket_count_;
    beast::get_lowest_layer(socket->stream).expires_never();
    socket->stream.set_option(
        websocket::stream_base::timeout{options_.request_time, limits::socket_silence, true});
    socket->stream.read_message_max(limits::message_bytes);
    const auto [error] = co_await socket->stream.async_accept(request, with_error);
    if (!error) {
      const ClientId client = ++last_client_;
      sockets_[client] = socket;
      routes_.opened(client, describe(request, beast::get_lowest_layer(socket->stream).socket()));
      const bool too_fast = co_await read_messages(*socket, client);
      sockets_.erase(client);
      routes_.closed(client);
      const websocket::close_reason reason(websocket::close_code::policy_error, "too many messages a second");
      if (too_fast) co_await socket->stream.async_close(reason, with_error);
    }
    socket->drop();
    --socket_count_;
  }

  /// Gives true if it ended because the client sent too fast.
  awaitable<bool> read_messages(WebSocket& socket, ClientId client) {
    beast::flat_buffer buffer;
    for (RateLimit rate;; buffer.clear()) {
      const auto [error, size] = co_await socket.stream.async_read(buffer, with_error);
      if (error) co_return false;
      if (!rate.allows_another()) co_return true;
      routes_.received(client, {static_cast<const char*>(buffer.cdata().data()), buffer.size()});
    }
  }

  ServerOptions options_;
  asio::io_context context_{1};
  asio::signal_set signals_{context_, SIGINT, SIGTERM};
  std::vector<tcp::acceptor> acceptors_;
  Routes routes_;
  /// The longest quiet first.
  std::list<Connection> connections_;
  std::list<std::shared_ptr<Stream>> streams_;
  std::map<ClientId, std::shared_ptr<WebSocket>> sockets_;
  /// Also counts those that are still opening or closing.
  std::size_t socket_count_ = 0;
  ClientId last_client_ = 0;
  std::optional<asio::thread_pool> slow_threads_;
};

Server::Server(ServerOptions options) : loop_(std::make_unique<Loop>(std::move(options))) {}

Server::~Server() = default;

int Server::port() const {
  return loop_->port();
}

void Server::run(Routes routes) {
  loop_->run(std::move(routes));
}

void Server::send(ClientId client, std::string text) {
  loop_->send(client, std::move(text));
}

void Server::broadcast(std::string text) {
  loop_->broadcast(std::move(text));
}

void Server::stop() {
  loop_->stop();
}

void Server::post(std::function<void()> task) {
  loop_->post(std::move(task));
}

}  // namespace palestra::host
