#include "cli/nibbles/bot_server.hpp"

#include <atomic>
#include <list>
#include <thread>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/json.hpp"
#include "core/common/text.hpp"
#include "core/nibbles/protocol.hpp"

namespace palestra::cli {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;

constexpr std::size_t max_bot_connections = 256;

std::string response_text(http::status status, std::string_view body, bool keep_alive) {
  return fmt::format(
      "HTTP/1.1 {} {}\r\n"
      "Access-Control-Allow-Origin: *\r\n"
      "Access-Control-Allow-Methods: POST, OPTIONS\r\n"
      "Access-Control-Allow-Headers: Content-Type\r\n"
      "Access-Control-Max-Age: 7200\r\n"
      "Connection: {}\r\n"
      "Content-Type: application/json\r\n"
      "Content-Length: {}\r\n\r\n{}",
      static_cast<int>(status), std::string(http::obsolete_reason(status)),
      keep_alive ? "keep-alive" : "close", body.size(), body);
}

std::string error_body(std::string_view message) {
  return Json::object({{"error", message}}).dump();
}

std::string respond(const http::request<http::string_body>& request, const BotBrain& brain) {
  const bool keep_alive = request.keep_alive();
  if (request.method() == http::verb::options) return response_text(http::status::ok, "", keep_alive);
  if (request.method() != http::verb::post) {
    const bool head = request.method() == http::verb::head;
    return response_text(http::status::method_not_allowed,
                         head ? "" : error_body("This is a Nibbles bot. POST it a request."), keep_alive);
  }
  try {
    return response_text(http::status::ok, brain(request.body()), keep_alive);
  } catch (const InputError& error) {
    return response_text(http::status::bad_request, error_body(error.what()), keep_alive);
  }
}

/// One client, on a thread of its own, so that thinking for one never delays another.
class Client {
 public:
  Client(tcp::socket socket, const BotBrain& brain)
      : socket_(std::move(socket)), thread_([this, &brain] { serve(brain); }) {}

  ~Client() {
    hang_up();
    thread_.join();
  }

  bool gone() const { return gone_; }
  std::chrono::steady_clock::time_point last_request() const { return last_request_; }

 private:
  /// Safe beside a blocked read, which it ends.
  void hang_up() {
    error_code ignored;
    socket_.shutdown(tcp::socket::shutdown_both, ignored);
  }

  void serve(const BotBrain& brain) {
    error_code error;
    socket_.set_option(tcp::no_delay(true), error);
    boost::beast::flat_buffer buffer;
    buffer.reserve(16 << 10);
    for (bool keep_alive = true; keep_alive && !error;) {
      http::request_parser<http::string_body> parser;
      parser.body_limit(nibbles::max_request_bytes);
      http::read_header(socket_, buffer, parser, error);
      if (!error && parser.get().count(http::field::expect) > 0) send("HTTP/1.1 100 Continue\r\n\r\n", error);
      if (!error) http::read(socket_, buffer, parser, error);
      if (error == http::error::body_limit) {
        const std::string message = "The request is over " + describe_size(nibbles::max_request_bytes) + ".";
        send(response_text(http::status::payload_too_large, error_body(message), false), error);
        break;
      }
      if (error) break;
      last_request_ = std::chrono::steady_clock::now();
      keep_alive = parser.keep_alive();
      send(respond(parser.get(), brain), error);
    }
    hang_up();
    gone_ = true;
  }

  void send(std::string_view text, error_code& error) { asio::write(socket_, asio::buffer(text), error); }

  tcp::socket socket_;
  std::atomic<bool> gone_ = false;
  std::atomic<std::chrono::steady_clock::time_point> last_request_ = std::chrono::steady_clock::now();
  std::thread thread_;
};

void accept_clients(tcp::acceptor& acceptor, std::list<Client>& clients, const BotBrain& brain) {
  acceptor.async_accept([&](error_code error, tcp::socket socket) {
    clients.remove_if([](const Client& client) { return client.gone(); });
    // Idle connections must not lock out new ones.
    if (!clients.empty() && (error || clients.size() >= max_bot_connections)) {
      clients.erase(std::min_element(clients.begin(), clients.end(), [](const Client& a, const Client& b) {
        return a.last_request() < b.last_request();
      }));
    }
    if (!error) clients.emplace_back(std::move(socket), brain);
    accept_clients(acceptor, clients, brain);
  });
}

std::list<tcp::acceptor> listen_on(asio::io_context& io, const std::string& host, int port) {
  const bool loopback = host.empty() || host == "localhost";
  error_code malformed;
  const asio::ip::address address = asio::ip::make_address(loopback ? "127.0.0.1" : host, malformed);
  if (malformed) {
    throw InputError(
        fmt::format("--host: \"{}\" is not an IP address. Use 0.0.0.0 for every network.", printable(host)));
  }
  std::list<tcp::acceptor> acceptors;
  try {
    acceptors.emplace_back(io, tcp::endpoint(address, port));
  } catch (const boost::system::system_error& error) {
    throw InputError(fmt::format("cannot listen on port {} of {}: {}. Choose another with --port{}.", port,
                                 address.to_string(), error.code().message(), loopback ? "" : " or --host"));
  }
  try {
    const unsigned short chosen = acceptors.front().local_endpoint().port();
    if (loopback) acceptors.emplace_back(io, tcp::endpoint(asio::ip::address_v6::loopback(), chosen));
  } catch (const boost::system::system_error&) {
    // A machine without IPv6 is served on IPv4 alone.
  }
  return acceptors;
}

}  // namespace

void serve_bot(const std::string& host, int port, const BotBrain& brain,
               const std::function<void(int port)>& on_listening) {
  asio::io_context io(1);
  std::list<tcp::acceptor> acceptors = listen_on(io, host, port);
  std::list<Client> clients;
  for (tcp::acceptor& acceptor : acceptors) accept_clients(acceptor, clients, brain);
  asio::signal_set signals(io, SIGINT, SIGTERM);
  signals.async_wait([&io](error_code /*error*/, int /*signal*/) { io.stop(); });
  on_listening(acceptors.front().local_endpoint().port());
  io.run();
}

}  // namespace palestra::cli
