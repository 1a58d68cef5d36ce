#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/pads/protocol.hpp"
#include "wasm/browser/channel.hpp"

namespace palestra::page::pads_ui {

/// `none`: no bridge served the page, and no address was given. `absent`: nothing answers at the address.
enum class BridgeState { none, connecting, absent, refused, bad_address, other_version, connected };
constexpr std::array<std::string_view, 7> bridge_state_names = {
    "none", "connecting", "absent", "refused", "bad-address", "other-version", "connected"};

/// The page's end of the bridge's protocol. It reconnects by itself.
class BridgeClient {
 public:
  struct Listener {
    std::function<void(pads::PadEvent)> pad;
    /// The state or the status has changed.
    std::function<void()> changed;
  };

  explicit BridgeClient(Listener listener);

  /// An empty address is the bridge that served the page.
  void connect(const std::string& address, const std::string& token);
  void send(const pads::protocol::Command& command) const;

  BridgeState state() const { return state_; }
  /// The defaults, unless connected.
  const pads::protocol::Status& status() const { return status_; }
  bool has_control() const { return status_.control == pads::protocol::Control::you; }

 private:
  void receive(const std::string& text);
  void lose_connection(BridgeState why);

  Listener listener_;
  BridgeState state_ = BridgeState::none;
  pads::protocol::Status status_;
  std::vector<browser::Subscription> subscriptions_;
};

}  // namespace palestra::page::pads_ui
