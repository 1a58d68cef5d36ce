#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "bridge/relay/client_pool.hpp"
#include "core/common/json.hpp"
#include "host/http_server.hpp"

namespace palestra::bridge {

/// Calls bots for the page, which a browser does not let read the answer of a bot without CORS headers.
///
/// It must not become a way into the host's network. So it serves one page at a time, on this machine, that
/// has come through the WebSocket's guard; and it calls only the URLs that this page has listed.
/// docs/bridge.md gives the requests. All but the calls themselves runs on the server's thread.
class Relay {
 public:
  /// Above one turn of Nibbles on the largest, most crowded board.
  static constexpr std::size_t max_request_bytes = 64 << 20;

  /// Sends a message to a page's WebSocket.
  using Send = std::function<void(host::ClientId, std::string)>;
  explicit Relay(Send send) : send_(std::move(send)) {}

  void opened(host::ClientId client, const host::Request& request);
  /// Gives false if the message is not for the relay.
  bool received(host::ClientId client, std::string_view text);
  void closed(host::ClientId client);
  /// Ends the calls that are under way.
  void stop() { give_control(std::nullopt); }

  static bool is_for_relay(const host::Request& request);
  /// The refusal, if any. It needs only the request's head, so that a stranger's body is never read.
  std::optional<host::Response> check(const host::Request& request) const;
  host::Response respond(const host::Request& request);

 private:
  std::optional<host::ClientId> client_of(const host::Request& request) const;
  host::Response take_players(host::ClientId client, JsonView body);
  host::Response make_calls(host::ClientId client, JsonView body);
  void give_control(std::optional<host::ClientId> client);
  void send_status(host::ClientId client);

  Send send_;
  /// Of each page on this machine. A key lasts as long as its socket.
  std::map<host::ClientId, std::string> keys_;
  /// The pages that have asked about the relay.
  std::set<host::ClientId> followers_;
  std::optional<host::ClientId> controller_;
  std::set<std::string> listed_urls_;
  /// Set when the page that made the calls loses control.
  std::shared_ptr<std::atomic<bool>> revoked_ = std::make_shared<std::atomic<bool>>();
  ClientPool clients_;
};

}  // namespace palestra::bridge
