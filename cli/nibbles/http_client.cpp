#include "cli/nibbles/http_client.hpp"

#include <chrono>
#include <future>
#include <optional>
#include <thread>

#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <fmt/core.h>

#include "core/common/text.hpp"

namespace palestra::cli {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;
using Clock = std::chrono::steady_clock;
using Outcome = nibbles::Reply::Outcome;
using namespace std::chrono_literals;

constexpr std::size_t max_header_bytes = 64 << 10;
/// Also covers what the parser's limits do not: chunk framing, trailers and endless 1xx answers.
constexpr std::size_t max_wire_bytes = 16 * nibbles::max_answer_bytes;
constexpr std::size_t max_kept_connections = 64;
/// The system's timers round up to the millisecond.
constexpr auto usual_oversleep = 2ms;

/// Looks names up, each on a thread of its own. Asio's lookups share one, on which a name that hangs would
/// make every other bot late.
class Names {
 public:
  using Lookup = std::shared_future<tcp::resolver::results_type>;

  static bool is_over(const Lookup& lookup) { return lookup.wait_for(0s) == std::future_status::ready; }

  /// A lookup cannot be cancelled, so one that is still going is shared rather than begun again.
  Lookup look_up(const nibbles::Url& server) {
    Lookup& lookup = lookups_[{server.host, server.port}];
    if (lookup.valid() && !is_over(lookup)) return lookup;
    std::packaged_task<tcp::resolver::results_type()> task([server] {
      asio::io_context io;
      return tcp::resolver(io).resolve(server.host, std::to_string(server.port));
    });
    lookup = task.get_future();
    std::thread(std::move(task)).detach();
    return lookup;
  }

 private:
  std::map<std::pair<std::string, int>, Lookup> lookups_;
};

/// One connection to a bot, and the exchange in progress on it. Pending handlers keep it alive, so one that
/// has timed out can be dropped without waiting for them.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(asio::io_context& io, Names& names, nibbles::Url server, asio::ssl::context* tls_context)
      : server_(std::move(server)), tls_context_(tls_context), names_(names), pause_(io), socket_(io) {}

  void start(const HttpRequest& request) {
    const nibbles::Url& url = *request.url;
    message_.assign(request.method).append(" ").append(url.target).append(" HTTP/1.1\r\nHost: ");
    message_.append(url.authority()).append("\r\n").append(request.extra_headers);
    if (!request.body.empty()) {
      message_.append("Content-Type: application/json\r\nContent-Length: ");
      message_.append(std::to_string(request.body.size())).append("\r\n");
    }
    message_.append("\r\n").append(request.body);
    keep_headers_ = request.keep_response_headers;
    response_ = {};
    received_bytes_ = 0;
    done_ = false;
    started_ = Clock::now();

    // Bytes that came while nothing was asked are no answer to this request.
    error_code error;
    reused_ = socket_.is_open() && (tls_ || (socket_.available(error) == 0 && !error));
    reused_ ? send() : connect();
  }

  bool done() const { return done_; }
  HttpResponse take_response() { return std::move(response_); }

  void time_out(int timeout_ms) {
    const char* const what = connecting_           ? "no connection"
                             : received_bytes_ > 0 ? "only part of an answer"
                                                   : "no answer";
    finish(Outcome::timed_out, fmt::format("{} in {} ms", what, timeout_ms));
    response_.never_connected = connecting_;
  }

 private:
  /// Wraps a completion handler, so that it is skipped once the exchange has been given up.
  template <typename Handler>
  auto unless_done(Handler handler) {
    return [self = shared_from_this(), handler](error_code error, auto... results) -> void {
      if (!self->done_) handler(error, results...);
    };
  }

  void close() {
    error_code ignored;
    socket_.close(ignored);
  }

  void connect() {
    close();
    tls_.reset();
    reused_ = false;
    connecting_ = true;
    const auto port = static_cast<unsigned short>(server_.port);
    if (server_.host == "localhost" || server_.host.ends_with(".localhost")) {
      // Like a browser, try both families whatever the hosts file says.
      return connect_to({{asio::ip::address_v4::loopback(), port}, {asio::ip::address_v6::loopback(), port}});
    }
    error_code not_numeric;
    const asio::ip::address address = asio::ip::make_address(server_.host, not_numeric);
    if (!not_numeric) return connect_to({{address, port}});
    connect_after(names_.look_up(server_));
  }

  void connect_after(const Names::Lookup& lookup) {
    if (!Names::is_over(lookup)) {
      pause_.expires_after(1ms);
      return pause_.async_wait(unless_done([this, lookup](error_code /*error*/) { connect_after(lookup); }));
    }
    try {
      connect_to({lookup.get().begin(), lookup.get().end()});
    } catch (const boost::system::system_error& error) {
      finish(Outcome::unreachable, error.code().message());
    }
  }

  void connect_to(const std::vector<tcp::endpoint>& addresses) {
    asio::async_connect(socket_, addresses, unless_done([this](error_code error, const tcp::endpoint&) {
                          // Where IPv6 is off, the last attempt's error would hide that nothing listens.
                          if (error == asio::error::address_family_not_supported ||
                              error == boost::system::errc::address_not_available) {
                            error = asio::error::connection_refused;
                          }
                          if (error) return finish(Outcome::unreachable, error.message());
                          socket_.set_option(tcp::no_delay(true), error);
                          server_.secure ? shake_hands() : send();
                        }));
  }

  void shake_hands() {
    tls_.emplace(socket_, *tls_context_);
    SSL_set_tlsext_host_name(tls_->native_handle(), server_.host.c_str());
    tls_->set_verify_callback(asio::ssl::host_name_verification(server_.host));
    tls_->async_handshake(asio::ssl::stream_base::client, unless_done([this](error_code error) {
                            error ? finish(Outcome::unreachable, "TLS: " + error.message()) : send();
                          }));
  }

  void send() {
    connecting_ = false;
    buffer_.clear();
    expect_message();
    // A bot may answer and hang up before it has read everything, so read even if the write failed.
    const auto then = unless_done([this](error_code /*error*/, std::size_t /*bytes*/) { receive(); });
    tls_ ? asio::async_write(*tls_, asio::buffer(message_), then)
         : asio::async_write(socket_, asio::buffer(message_), then);
  }

  void expect_message() {
    parser_.emplace();
    parser_->header_limit(max_header_bytes);
    parser_->body_limit(nibbles::max_answer_bytes);
  }

  void receive() {
    const auto then = unless_done([this](error_code error, std::size_t bytes) {
      buffer_.commit(bytes);
      received_bytes_ += bytes;
      error ? hung_up(error) : parse();
    });
    const asio::mutable_buffer space = buffer_.prepare(8192);
    tls_ ? tls_->async_read_some(space, then) : socket_.async_read_some(space, then);
  }

  void parse() {
    if (received_bytes_ > max_wire_bytes) return finish(Outcome::too_large, "");
    while (buffer_.size() > 0 && !parser_->is_done()) {
      const std::string_view pending(static_cast<const char*>(buffer_.data().data()), buffer_.size());
      const bool starts_wrong = !parser_->is_header_done() &&
                                !pending.starts_with(std::string_view("HTTP/").substr(0, pending.size()));
      if (starts_wrong) return finish(Outcome::not_http, std::string(pending));
      error_code error;
      const std::size_t used = parser_->put(buffer_.data(), error);
      if (error == http::error::body_limit || error == http::error::header_limit) {
        return finish(Outcome::too_large, "");
      }
      if (error && error != http::error::need_more) return finish(Outcome::not_http, error.message());
      buffer_.consume(used);
      if (error) break;
      if (parser_->is_done() && parser_->get().result_int() / 100 == 1) expect_message();
    }
    if (parser_->is_done()) return deliver();
    acknowledge_now();
    receive();
  }

  /// Many small servers write the header and the body apart, and hold the second until the first is
  /// acknowledged. A delayed acknowledgement would add 40 ms to each of their turns.
  void acknowledge_now() {
#ifdef TCP_QUICKACK
    const int on = 1;
    setsockopt(socket_.native_handle(), IPPROTO_TCP, TCP_QUICKACK, &on, sizeof on);
#endif
  }

  void hung_up(error_code error) {
    // The bot closed a connection that was idle.
    if (reused_ && received_bytes_ == 0) return connect();
    const bool orderly = error == asio::error::eof || error == asio::ssl::error::stream_truncated;
    if (orderly && parser_->is_header_done() && parser_->need_eof()) return deliver();
    finish(Outcome::unreachable,
           received_bytes_ > 0 ? "it hung up in the middle of its answer" : "it hung up without answering");
  }

  void deliver() {
    http::response<http::string_body>& message = parser_->get();
    if (reused_ && message.result() == http::status::request_timeout) {
      // Some servers say this as they close an idle connection.
      received_bytes_ = 0;
      return connect();
    }
    if (keep_headers_) {
      for (const auto& field : message) {
        std::string& value = response_.headers[lower_case(std::string(field.name_string()))];
        value.append(value.empty() ? "" : ", ").append(std::string(field.value()));
      }
    }
    if (!parser_->keep_alive() || buffer_.size() > 0) close();
    response_.reply.status = static_cast<int>(message.result_int());
    finish(Outcome::answered, std::move(message.body()));
  }

  void finish(Outcome outcome, std::string text) {
    if (outcome != Outcome::answered) close();
    response_.reply.outcome = outcome;
    response_.reply.text = std::move(text);
    response_.reply.latency_ms = std::chrono::duration<float, std::milli>(Clock::now() - started_).count();
    done_ = true;
  }

  nibbles::Url server_;
  asio::ssl::context* tls_context_;
  Names& names_;
  asio::steady_timer pause_;
  tcp::socket socket_;
  std::optional<asio::ssl::stream<tcp::socket&>> tls_;

  std::string message_;
  boost::beast::flat_buffer buffer_;
  std::optional<http::response_parser<http::string_body>> parser_;
  HttpResponse response_;
  Clock::time_point started_;
  std::size_t received_bytes_ = 0;
  bool keep_headers_ = false;
  bool reused_ = false;
  bool connecting_ = false;
  bool done_ = true;
};

}  // namespace

struct HttpClient::Pool {
  using Key = std::tuple<int, int, bool, std::string>;

  static Key key_of(const HttpRequest& request) {
    return {request.lane, request.url->port, request.url->secure, request.url->host};
  }

  Connection& connection_for(const HttpRequest& request) {
    std::shared_ptr<Connection>& connection = connections[key_of(request)];
    if (!connection) {
      connection =
          std::make_shared<Connection>(io, names, *request.url, request.url->secure ? &tls() : nullptr);
    }
    return *connection;
  }

  /// Made on first use: loading the system's certificates is slow.
  asio::ssl::context& tls() {
    if (!tls_context) {
      tls_context.emplace(asio::ssl::context::tls_client);
      tls_context->set_default_verify_paths();
      tls_context->set_verify_mode(asio::ssl::verify_peer);
    }
    return *tls_context;
  }

  /// Waits for `timeout` of the time in which the host was running. One that is frozen or starved may not
  /// even have sent its requests, so what it oversleeps is not the bots' to pay for.
  void run_until(const std::function<bool()>& done, Clock::duration timeout) {
    const Clock::duration nap = std::min<Clock::duration>(timeout / 4, 20ms);
    Clock::time_point now = Clock::now();
    for (Clock::time_point deadline = now + timeout; !done() && now < deadline;) {
      const Clock::time_point alarm = std::min(now + nap, deadline);
      io.run_one_until(alarm);
      now = Clock::now();
      if (now > alarm + usual_oversleep) deadline += now - alarm;
    }
    if (!done()) io.poll();
  }

  std::optional<asio::ssl::context> tls_context;
  Names names;
  asio::io_context io{1};
  std::map<Key, std::shared_ptr<Connection>> connections;
};

HttpClient::HttpClient() : pool_(std::make_unique<Pool>()) {}
HttpClient::~HttpClient() = default;

std::vector<HttpResponse> HttpClient::exchange(std::span<const HttpRequest> requests, int timeout_ms) {
  if (pool_->connections.size() > max_kept_connections) pool_->connections.clear();
  std::vector<Connection*> busy;
  for (const HttpRequest& request : requests) busy.push_back(&pool_->connection_for(request));
  pool_->io.restart();
  for (std::size_t i = 0; i < busy.size(); ++i) busy[i]->start(requests[i]);

  const auto all_done = [&] { return std::all_of(busy.begin(), busy.end(), std::mem_fn(&Connection::done)); };
  pool_->run_until(all_done, timeout_ms == 0 ? 24h * 365 : std::chrono::milliseconds(timeout_ms));

  std::vector<HttpResponse> responses;
  responses.reserve(busy.size());
  for (std::size_t i = 0; i < busy.size(); ++i) {
    const bool late = !busy[i]->done();
    if (late) busy[i]->time_out(timeout_ms);
    responses.push_back(busy[i]->take_response());
    if (late) pool_->connections.erase(Pool::key_of(requests[i]));
  }
  return responses;
}

}  // namespace palestra::cli
