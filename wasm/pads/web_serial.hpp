#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/pads/board_link.hpp"
#include "core/pads/protocol.hpp"
#include "wasm/browser/channel.hpp"

namespace palestra::page::pads_ui {

/// A board that the browser drives itself, in Chrome and Edge.
class WebSerial {
 public:
  explicit WebSerial(std::function<void(pads::PadEvent)> on_pad);

  bool is_supported() const { return is_supported_; }
  /// Asks the person for a port, and calls `chosen` if they pick one.
  void pick(std::function<void()> chosen);
  /// Keeps the port that was last picked open, through unplugs, until `close`.
  void open();
  void close();

  void show(pads::Lights lights);

  pads::protocol::BoardState state() const;
  bool reports_presses() const { return link_ && link_->has_spoken(); }

 private:
  void set_port_state(pads::protocol::BoardState state);
  /// Gives the link its time, and passes on whatever it has produced.
  void catch_up();
  void pump();

  std::function<void(pads::PadEvent)> on_pad_;
  bool is_supported_;
  pads::protocol::BoardState port_state_ = pads::protocol::BoardState::off;
  pads::Lights lights_ = pads::Lights::breathe;
  std::optional<pads::BoardLink> link_;
  pads::Milliseconds link_time_ = 0;
  browser::Subscription picking_;
  browser::Subscription timer_;
  std::vector<browser::Subscription> subscriptions_;
};

}  // namespace palestra::page::pads_ui
