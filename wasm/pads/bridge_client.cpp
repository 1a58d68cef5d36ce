#include "wasm/pads/bridge_client.hpp"

#include "core/common/error.hpp"

namespace palestra::page::pads_ui {

BridgeClient::BridgeClient(Listener listener) : listener_(std::move(listener)) {
  subscriptions_.push_back(browser::listen(
      "bridge:message", [this](const browser::Message& text) { receive(text.data().text()); }));
  subscriptions_.push_back(browser::listen("bridge:closed", [this](const browser::Message& why) {
    lose_connection(static_cast<BridgeState>(why.data().choice(bridge_state_names)));
  }));
}

void BridgeClient::connect(const std::string& address, const std::string& token) {
  browser::call("bridge:connect", Json::object({{"address", address}, {"token", token}}));
  lose_connection(BridgeState::connecting);
}

void BridgeClient::send(const pads::protocol::Command& command) const {
  if (state_ == BridgeState::connected) browser::call("bridge:send", pads::protocol::encode(command));
}

void BridgeClient::receive(const std::string& text) {
  namespace protocol = pads::protocol;
  if (state_ == BridgeState::other_version) return;
  protocol::Report report;
  try {
    report = protocol::decode_report(text);
  } catch (const InputError&) {
    // A later bridge may have more to say within the same version.
    return;
  }
  if (const auto* hello = std::get_if<protocol::Hello>(&report)) {
    if (hello->protocol != protocol::version) lose_connection(BridgeState::other_version);
  } else if (const auto* event = std::get_if<pads::PadEvent>(&report)) {
    listener_.pad(*event);
  } else if (const auto* status = std::get_if<protocol::Status>(&report)) {
    state_ = BridgeState::connected;
    status_ = *status;
    listener_.changed();
  }
}

void BridgeClient::lose_connection(BridgeState why) {
  state_ = why;
  status_ = {};
  listener_.changed();
}

}  // namespace palestra::page::pads_ui
