#include "host/event/server.hpp"

#include <atomic>
#include <mutex>
#include <thread>

#include "core/common/text.hpp"
#include "host/event/api.hpp"
#include "host/event/refusal.hpp"
#include "host/http_server.hpp"
#include "host/network.hpp"
#include "host/process.hpp"

namespace palestra::host {
namespace {

ServerOptions server_options(const EventStore& store, const EventOptions& options) {
  constexpr std::size_t for_an_address = 16 << 10;
  // JSON spells some characters with several bytes.
  const std::size_t body_bytes =
      store.game().about().protocol != nullptr ? for_an_address : 2 * event::max_team_dna_bytes;
  return {.address = options.address == "localhost" ? "" : options.address,
          .port = options.port,
          .headers = {{"Cache-Control", "no-store"},
                      {"X-Content-Type-Options", "nosniff"},
                      {"Referrer-Policy", "same-origin"},
                      {"Content-Security-Policy",
                       "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'"}},
          .body_bytes = body_bytes,
          .connections = 2000,
          .streams = 2000,
          .refusal =
              [](int status, std::string_view sentence) {
                return error_response(status, Message::verbatim(sentence));
              },
          .request_time = std::chrono::seconds(30)};
}

/// Calls something ten times a second, on the server's thread, for as long as it lives.
class Ticker {
 public:
  Ticker(Server& server, std::function<void()> tick)
      : thread_([this, &server, tick = std::move(tick)] {
          leave_signals_to_the_main_thread();
          for (; !stopping_; std::this_thread::sleep_for(std::chrono::milliseconds(100))) server.post(tick);
        }) {}
  ~Ticker() {
    stopping_ = true;
    thread_.join();
  }

 private:
  std::atomic<bool> stopping_ = false;
  std::thread thread_;
};

}  // namespace

void serve_event(EventStore& store, const EventOptions& options,
                 const std::function<void(const std::string& url)>& on_listening) {
  std::mutex mutex;
  std::exception_ptr failure;
  bool serving = true;
  // The server's unfinished work refers to these, so they must outlive it.
  std::optional<RunningEvent> running;
  std::optional<EventApi> api;
  Server server(server_options(store, options));
  const auto on_failure = [&](const std::exception_ptr& error) {
    const std::lock_guard lock(mutex);
    if (!failure) failure = error;
    if (serving) server.stop();
  };
  const std::shared_ptr<void> at_the_end(nullptr, [&](void* /*nothing*/) {
    const std::lock_guard lock(mutex);
    serving = false;
  });

  const bool everywhere = options.address == "0.0.0.0" || options.address == "::";
  std::vector<std::string> addresses = everywhere ? own_addresses() : std::vector{options.address};
  net::Url url{false, addresses.empty() ? "127.0.0.1" : addresses.front(), server.port()};
  if (!options.url.empty()) url = net::parse_url(options.url);
  url.target.clear();
  std::vector<std::string> names = {url.host, lower_case(own_name()), lower_case(own_name()) + ".local"};

  running.emplace(store, options.rest, options.jobs, on_failure);
  api.emplace(*running, url.text(), std::move(names), on_failure);
  on_listening(url.text());
  const Ticker ticker(server, [&] {
    if (std::string news = api->stream_news(); !news.empty()) server.broadcast(std::move(news));
  });
  Routes routes{.respond = [&](const Request& request) { return api->respond(request); }};
  routes.stopping = [&] { running->practice.stop(); };
  server.run(std::move(routes));
  const std::lock_guard lock(mutex);
  if (failure) std::rethrow_exception(failure);
}

}  // namespace palestra::host
