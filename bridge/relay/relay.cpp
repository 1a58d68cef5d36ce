#include "bridge/relay/relay.hpp"

#include <array>
#include <utility>

#include <fmt/core.h>

#include "bridge/http/guard.hpp"
#include "core/common/error.hpp"
#include "core/common/text.hpp"

namespace palestra::bridge {
namespace {

using host::ClientId;
using host::Response;

constexpr std::size_t max_listed_urls = 20'000;
constexpr std::size_t max_calls_at_once = 16;
constexpr std::array<std::string_view, 2> relayed_methods{"GET", "POST"};
/// In the order of net::Reply::Outcome.
constexpr std::array<std::string_view, 5> relayed_outcomes{"answered", "timed-out", "unreachable",
                                                           "too-large", "not-http"};

/// A page that is paired by token has another origin. The key is what keeps other sites out.
Response readable_anywhere(Response response) {
  response.headers.emplace_back("Access-Control-Allow-Origin", "*");
  return response;
}

Response out_of_control() {
  return Response::error(409, "This page does not have control of the relay.");
}

Response json_response(const Json& json) {
  return {.content_type = "application/json", .text = json.dump()};
}

/// One step's calls. The URLs are on the heap, so that the calls' pointers outlast a move.
struct Batch {
  std::vector<std::unique_ptr<net::Url>> urls;
  std::vector<net::Call> calls;
  int timeout_ms = 0;
};

Json replies_json(const std::vector<net::Reply>& replies) {
  Json list = Json::array();
  for (const net::Reply& reply : replies) {
    list.push(Json::object({{"outcome", relayed_outcomes[static_cast<int>(reply.outcome)]},
                            {"status", reply.status},
                            {"text", reply.text},
                            {"ms", static_cast<double>(reply.latency_ms)}}));
  }
  return list;
}

}  // namespace

void Relay::opened(ClientId client, const host::Request& request) {
  if (request.from_loopback) keys_[client] = draw_token();
}

bool Relay::received(ClientId client, std::string_view text) {
  try {
    const Json message = Json::parse(text, "message");
    if (message.view()["type"].text() != "relay") return false;
  } catch (const InputError&) {
    return false;
  }
  followers_.insert(client);
  send_status(client);
  return true;
}

void Relay::closed(ClientId client) {
  keys_.erase(client);
  followers_.erase(client);
  if (controller_ == client) give_control(std::nullopt);
}

bool Relay::is_for_relay(const host::Request& request) {
  return request.path() == "/relay/players" || request.path() == "/relay/calls";
}

std::optional<Response> Relay::check(const host::Request& request) const {
  const auto refuse = [](int status, std::string_view why) {
    return readable_anywhere(Response::error(status, why));
  };
  if (!request.from_loopback) return refuse(403, "The relay serves only a page on the bridge's own machine.");
  if (!client_of(request)) return refuse(401, "The relay needs the key that the WebSocket gives.");
  if (request.method != "POST") return refuse(400, "The relay takes only POST.");
  return std::nullopt;
}

Response Relay::respond(const host::Request& request) {
  if (std::optional<Response> refusal = check(request)) return *refusal;
  const ClientId client = client_of(request).value_or(0);
  try {
    const Json body = Json::parse(request.body, "request");
    return readable_anywhere(request.path() == "/relay/players" ? take_players(client, body.view())
                                                                : make_calls(client, body.view()));
  } catch (const InputError& error) {
    return readable_anywhere(Response::error(400, error.what()));
  }
}

std::optional<ClientId> Relay::client_of(const host::Request& request) const {
  const std::string given = request.parameter("key");
  for (const auto& [client, key] : keys_) {
    if (same_secret(given, key)) return client;
  }
  return std::nullopt;
}

Response Relay::take_players(ClientId client, JsonView body) {
  std::set<std::string> urls;
  for (const JsonView url : body["urls"].items(max_listed_urls))
    urls.insert(net::parse_url(url.text()).text());
  const std::optional<JsonView> force = body.find("force");
  if (controller_ != client) {
    if (controller_ && !(force && force->boolean())) return out_of_control();
    give_control(client);
  }
  listed_urls_ = std::move(urls);
  return json_response(Json::object());
}

Response Relay::make_calls(ClientId client, JsonView body) {
  if (controller_ != client) return out_of_control();
  const auto batch = std::make_shared<Batch>();
  batch->timeout_ms = body["timeout_ms"].integer(0, net::max_timeout_ms);
  for (const JsonView call : body["calls"].items(max_calls_at_once)) {
    const net::Url& url =
        *batch->urls.emplace_back(std::make_unique<net::Url>(net::parse_url(call["url"].text())));
    if (!listed_urls_.contains(url.text())) {
      return Response::error(403,
                             fmt::format("{} is not on this page's list of players.", printable(url.text())));
    }
    batch->calls.push_back({&url, static_cast<int>(batch->calls.size()), call["body"].text(),
                            relayed_methods[call["method"].choice(relayed_methods)]});
  }
  return {.later = [this, batch, revoked = revoked_] {
    try {
      const auto replies =
          clients_.exchange(batch->calls, batch->timeout_ms, [&] { return revoked->load(); });
      // Replies that were not waited for must not become anybody's fault.
      return readable_anywhere(*revoked ? out_of_control() : json_response(replies_json(replies)));
    } catch (const InputError& error) {
      return readable_anywhere(Response::error(503, error.what()));
    }
  }};
}

void Relay::give_control(std::optional<ClientId> client) {
  *std::exchange(revoked_, std::make_shared<std::atomic<bool>>()) = true;
  controller_ = client;
  listed_urls_.clear();
  for (const ClientId follower : followers_) send_status(follower);
}

void Relay::send_status(ClientId client) {
  const char* const control = !controller_ ? "nobody" : controller_ == client ? "you" : "other";
  Json status = Json::object({{"type", "relay"}, {"control", control}});
  if (keys_.contains(client)) status.set("key", keys_[client]);
  send_(client, status.dump());
}

}  // namespace palestra::bridge
