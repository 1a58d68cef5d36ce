#include "host/http_client.hpp"

#include <array>
#include <atomic>
#include <future>
#include <list>
#include <map>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <fmt/core.h>

#include "core/common/error.hpp"
#include "host/network.hpp"
#include "host/response_reader.hpp"

namespace palestra::host {
namespace {

namespace asio = boost::asio;
namespace errc = boost::system::errc;
using asio::ip::tcp;
using boost::system::error_code;
using Clock = std::chrono::steady_clock;
using Outcome = net::Reply::Outcome;
using namespace std::chrono_literals;

/// The system's timers round up to the millisecond.
constexpr auto usual_oversleep = 2ms;
/// An address has this long to itself, before the next is tried beside it.
constexpr auto head_start = 50ms;
/// A new connection that has heard nothing for this long may be queued behind another of ours.
constexpr auto queueing_suspected = 5ms;
constexpr auto longest_shortage = 10s;

/// What all threads know of one server.
struct Server {
  std::atomic<int> connections = 0;
  /// Until then no connection to it is kept alive, since it may serve only one, or a few, at a time.
  std::atomic<Clock::time_point> crowded_until = Clock::time_point();

  std::mutex mutex;
  std::shared_future<tcp::resolver::results_type> lookup;
};

Server& server_at(const net::Url& url) {
  static std::mutex mutex;
  static std::map<std::string, Server> servers;
  const std::lock_guard lock(mutex);
  return servers[net::Url{url.secure, url.host, url.port}.identity()];
}

/// Each name has a thread of its own, since one that hangs would make every other bot late. A lookup cannot
/// be cancelled, so one that is still going is shared rather than begun again.
std::shared_future<tcp::resolver::results_type> look_up(Server& server, const net::Url& url) {
  const std::lock_guard lock(server.mutex);
  if (server.lookup.valid() && server.lookup.wait_for(0s) != std::future_status::ready) return server.lookup;
  std::packaged_task<tcp::resolver::results_type()> task([url] {
    asio::io_context io;
    return tcp::resolver(io).resolve(url.host, std::to_string(url.port));
  });
  server.lookup = task.get_future();
  std::thread(std::move(task)).detach();
  return server.lookup;
}

bool is_shortage(error_code error) {
  return error == errc::too_many_files_open || error == errc::too_many_files_open_in_system ||
         error == errc::no_buffer_space || error == errc::not_enough_memory;
}

InputError shortage_error(error_code error) {
  return InputError(
      fmt::format("this machine cannot open a connection: {}. No bot is to blame. Give a smaller --jobs, or "
                  "raise `ulimit -n`.",
                  error.message()));
}

/// One connection to a bot, and the exchange in progress on it. Pending handlers keep it alive, so one that
/// has timed out can be dropped without waiting for them.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(asio::io_context& io, net::Url url, asio::ssl::context* tls_context)
      : url_(std::move(url)), server_(server_at(url_)), tls_context_(tls_context), pause_(io), socket_(io) {}
  ~Connection() {
    if (socket_.is_open()) --server_.connections;
  }

  void start(const net::Call& call) {
    message_.assign(call.method).append(" ").append(call.url->target).append(" HTTP/1.1\r\nHost: ");
    message_.append(call.url->authority()).append("\r\n").append(call.headers);
    if (!call.body.empty()) {
      message_.append("Content-Type: application/json\r\nContent-Length: ");
      message_.append(std::to_string(call.body.size())).append("\r\n");
    }
    message_.append("\r\n").append(call.body);
    keep_headers_ = !call.headers.empty();
    reader_.start(keep_headers_);
    done_ = false;
    asked_ = started_ = Clock::now();
    // Bytes that came while nothing was asked are no answer to this request.
    error_code error;
    reused_ = socket_.is_open() && (tls_ || (socket_.available(error) == 0 && !error));
    reused_ ? send() : connect();
  }

  bool done() const { return done_; }
  /// When the bot's time began.
  Clock::time_point started() const { return started_; }
  /// Gives the bot back as much of that time as was its own.
  void excuse(Clock::time_point frozen_since, Clock::time_point now) {
    if (started_ < now) started_ += now - std::max(frozen_since, started_);
  }
  net::Reply take_reply() { return std::move(reply_); }

  void time_out(int timeout_ms) {
    const char* const what = connecting_                ? "no connection"
                             : reader_.bytes_read() > 0 ? "only part of an answer"
                                                        : "no answer";
    finish({Outcome::timed_out, 0, fmt::format("{} in {} ms", what, timeout_ms), 0, connecting_});
  }

  /// An idle connection must not keep a waiting one from being served. A server behind TLS has a proper
  /// front, and would pay dearly for each new connection.
  void make_room(Clock::time_point now) {
    if (done_ && now < server_.crowded_until.load()) close();
    const bool queued =
        !done_ && !reused_ && reader_.bytes_read() == 0 && now > started_ + queueing_suspected;
    if (queued && !url_.secure && server_.connections > 1) server_.crowded_until = now + 1s;
  }

 private:
  /// Wraps a completion handler, so that it is skipped once the exchange has moved on.
  template <typename Handler>
  auto unless_stale(Handler handler) {
    return [self = shared_from_this(), stage = stage_, handler](error_code error, auto... results) -> void {
      if (self->stage_ == stage) handler(error, results...);
    };
  }

  void after(Clock::duration delay, const std::function<void()>& then) {
    pause_.expires_after(delay);
    pause_.async_wait(unless_stale([then](error_code cancelled) {
      if (!cancelled) then();
    }));
  }

  void close() {
    ++stage_;
    if (connecting_) pause_.cancel();
    attempts_.clear();
    if (socket_.is_open()) --server_.connections;
    error_code ignored;
    socket_.close(ignored);
  }

  void connect() {
    close();
    tls_.reset();
    reader_.start(keep_headers_);
    reused_ = false;
    connecting_ = true;
    const auto port = static_cast<unsigned short>(url_.port);
    if (url_.host == "localhost" || url_.host.ends_with(".localhost")) {
      // Like a browser, try both families whatever the hosts file says.
      return race({{asio::ip::address_v4::loopback(), port}, {asio::ip::address_v6::loopback(), port}});
    }
    error_code not_numeric;
    const asio::ip::address address = asio::ip::make_address(url_.host, not_numeric);
    not_numeric ? connect_after(look_up(server_, url_)) : race({{address, port}});
  }

  void connect_after(const std::shared_future<tcp::resolver::results_type>& lookup) {
    if (lookup.wait_for(0s) != std::future_status::ready)
      return after(1ms, [this, lookup] { connect_after(lookup); });
    try {
      race({lookup.get().begin(), lookup.get().end()});
    } catch (const boost::system::system_error& error) {
      fail_to_connect(error.code());
    }
  }

  /// A firewall may drop one address's packets, so the addresses are not waited for one by one.
  void race(std::vector<tcp::endpoint> addresses) {
    untried_ = std::move(addresses);
    std::stable_partition(untried_.begin(), untried_.end(),
                          [this](const auto& each) { return each == winner_; });
    failure_ = asio::error::connection_refused;
    try_next_address();
  }

  void try_next_address() {
    if (untried_.empty()) return attempts_.empty() ? fail_to_connect(failure_) : void();
    const tcp::endpoint address = untried_.front();
    untried_.erase(untried_.begin());
    const auto attempt = attempts_.emplace(attempts_.end(), socket_.get_executor());
    attempt->async_connect(address, unless_stale([this, attempt, address](error_code error) {
                             if (!error) return connected(std::move(*attempt), address);
                             // Where IPv6 is off, that error would hide that nothing listens.
                             const bool no_ipv6 = error == asio::error::address_family_not_supported ||
                                                  error == errc::address_not_available;
                             if (!(no_ipv6 && address.address().is_v6()) && !is_shortage(failure_))
                               failure_ = error;
                             attempts_.erase(attempt);
                             try_next_address();
                           }));
    if (!untried_.empty()) after(head_start, [this] { try_next_address(); });
  }

  void fail_to_connect(error_code error) {
    // "Not available" is what running out of ports looks like.
    if (!is_shortage(error) && error != errc::address_not_available) {
      return finish({Outcome::unreachable, 0, error.message()});
    }
    if (Clock::now() > asked_ + longest_shortage) throw shortage_error(error);
    constexpr auto wait = 50ms;
    started_ = Clock::now() + wait;
    after(wait, [this] { connect(); });
  }

  void connected(tcp::socket socket, const tcp::endpoint& address) {
    close();
    socket_ = std::move(socket);
    winner_ = address;
    ++server_.connections;
    error_code ignored;
    socket_.set_option(tcp::no_delay(true), ignored);
    if (!url_.secure) return send();
    tls_.emplace(socket_, *tls_context_);
    SSL_set_tlsext_host_name(tls_->native_handle(), url_.host.c_str());
    tls_->set_verify_callback(asio::ssl::host_name_verification(url_.host));
    tls_->async_handshake(asio::ssl::stream_base::client, unless_stale([this](error_code error) {
                            error ? finish({Outcome::unreachable, 0, "TLS: " + error.message()}) : send();
                          }));
  }

  void send() {
    connecting_ = false;
    // A bot may answer and hang up before it has read everything, so read even if the write failed.
    const auto then = unless_stale([this](error_code /*error*/, std::size_t /*bytes*/) { receive(); });
    tls_ ? asio::async_write(*tls_, asio::buffer(message_), then)
         : asio::async_write(socket_, asio::buffer(message_), then);
  }

  void receive() {
    const auto then = unless_stale([this](error_code error, std::size_t bytes) {
      if (error) return hung_up(error);
      if (std::optional<net::Reply> reply = reader_.feed({buffer_.data(), bytes}))
        return deliver(std::move(*reply));
      acknowledge_now();
      receive();
    });
    tls_ ? tls_->async_read_some(asio::buffer(buffer_), then)
         : socket_.async_read_some(asio::buffer(buffer_), then);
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
    if (reused_ && reader_.bytes_read() == 0) return connect();
    // A server that closes without having read the whole request resets the connection.
    const bool orderly = error == asio::error::eof || error == asio::ssl::error::stream_truncated ||
                         error == asio::error::connection_reset;
    std::optional<net::Reply> reply = reader_.finish();
    if (orderly && reply) return deliver(std::move(*reply));
    finish({Outcome::unreachable, 0,
            reader_.bytes_read() > 0 ? "it hung up in the middle of its answer"
                                     : "it hung up without answering"});
  }

  void deliver(net::Reply reply) {
    // Some servers say 408 as they close an idle connection.
    reused_&& reply.status == 408 ? connect() : finish(std::move(reply));
  }

  void finish(net::Reply reply) {
    const Clock::time_point now = Clock::now();
    if (reply.outcome != Outcome::answered || !reader_.can_reuse() || now < server_.crowded_until.load())
      close();
    reply_ = std::move(reply);
    reply_.latency_ms = std::max(0.001F, std::chrono::duration<float, std::milli>(now - started_).count());
    done_ = true;
  }

  net::Url url_;
  Server& server_;
  asio::ssl::context* tls_context_;
  asio::steady_timer pause_;
  /// It goes up whenever pending handlers become stale.
  int stage_ = 0;

  std::vector<tcp::endpoint> untried_;
  std::list<tcp::socket> attempts_;
  error_code failure_;
  tcp::endpoint winner_;

  tcp::socket socket_;
  std::optional<asio::ssl::stream<tcp::socket&>> tls_;
  std::string message_;
  std::array<char, 8192> buffer_{};
  ResponseReader reader_;
  net::Reply reply_;
  Clock::time_point asked_;
  Clock::time_point started_;
  bool keep_headers_ = false;
  bool reused_ = false;
  bool connecting_ = false;
  bool done_ = true;
};

}  // namespace

struct HttpClient::Pool {
  using Key = std::tuple<int, int, bool, std::string>;

  static Key key_of(const net::Call& call) {
    return {call.lane, call.url->port, call.url->secure, call.url->host};
  }

  Connection& connection_for(const net::Call& call) {
    std::shared_ptr<Connection>& connection = connections[key_of(call)];
    if (!connection)
      connection = std::make_shared<Connection>(io, *call.url, call.url->secure ? &tls() : nullptr);
    return *connection;
  }

  /// Made on first use: loading the system's certificates is slow.
  asio::ssl::context& tls() {
    if (!tls_context) {
      tls_context.emplace(asio::ssl::context::tls_client);
      tls_context->set_default_verify_paths();
      for (const std::string& der : trusted_certificates()) {
        const auto* bytes = reinterpret_cast<const unsigned char*>(der.data());
        X509* const certificate = d2i_X509(nullptr, &bytes, static_cast<long>(der.size()));
        X509_STORE_add_cert(SSL_CTX_get_cert_store(tls_context->native_handle()), certificate);
        X509_free(certificate);
      }
      tls_context->set_verify_mode(asio::ssl::verify_peer);
    }
    return *tls_context;
  }

  /// Gives each `timeout` of the time in which the host was running. One that is frozen or starved may not
  /// even have sent its requests, so what it oversleeps is not the bots' to pay for. That holds from the time
  /// when the first request was `begun`.
  void wait(const std::vector<Connection*>& busy, Clock::time_point begun, Clock::duration timeout,
            const std::function<bool()>& give_up) {
    const Clock::duration nap = std::min<Clock::duration>(timeout / 4, queueing_suspected);
    for (Clock::time_point now = begun, review = now + nap;;) {
      Clock::time_point deadline = now;
      for (const Connection* connection : busy) {
        if (!connection->done()) deadline = std::max(deadline, connection->started() + timeout);
      }
      if (deadline == now) break;
      const Clock::time_point alarm = std::min(review, deadline);
      io.run_one_until(alarm);
      now = Clock::now();
      if (now < review) continue;
      if (now > alarm + usual_oversleep) {
        for (Connection* connection : busy) connection->excuse(alarm, now);
      }
      if (give_up && give_up()) return;
      for (const auto& [key, connection] : connections) connection->make_room(now);
      review = now + nap;
    }
    if (!std::all_of(busy.begin(), busy.end(), std::mem_fn(&Connection::done))) io.poll();
  }

  std::optional<asio::ssl::context> tls_context;
  asio::io_context io{1};
  std::map<Key, std::shared_ptr<Connection>> connections;
};

HttpClient::HttpClient() : pool_(std::make_unique<Pool>()) {}

HttpClient::~HttpClient() = default;

std::vector<net::Reply> HttpClient::exchange(std::span<const net::Call> calls, int timeout_ms,
                                             const std::function<bool()>& give_up) {
  constexpr std::size_t max_kept_connections = 64;
  if (pool_->connections.size() > max_kept_connections) hang_up();
  std::vector<Connection*> busy;
  busy.reserve(calls.size());
  try {
    for (const net::Call& call : calls) busy.push_back(&pool_->connection_for(call));
  } catch (const boost::system::system_error& error) {
    throw shortage_error(error.code());
  }
  pool_->io.restart();
  const Clock::time_point begun = Clock::now();
  for (std::size_t i = 0; i < busy.size(); ++i) busy[i]->start(calls[i]);
  pool_->wait(busy, begun, timeout_ms == 0 ? 24h * 365 : std::chrono::milliseconds(timeout_ms), give_up);

  std::vector<net::Reply> replies;
  replies.reserve(busy.size());
  for (std::size_t i = 0; i < busy.size(); ++i) {
    const bool late = !busy[i]->done();
    if (late) busy[i]->time_out(timeout_ms);
    replies.push_back(busy[i]->take_reply());
    if (late) pool_->connections.erase(Pool::key_of(calls[i]));
  }
  return replies;
}

void HttpClient::hang_up() {
  pool_->connections.clear();
}

}  // namespace palestra::host
