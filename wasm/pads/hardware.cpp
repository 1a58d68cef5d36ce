#include "wasm/pads/hardware.hpp"

#include <utility>

#include "core/common/text.hpp"

namespace palestra::page::pads_ui {

namespace protocol = pads::protocol;

Hardware::Hardware(Preferences& preferences, std::function<void(pads::PadEvent)> on_pad)
    : preferences_(preferences),
      on_pad_(std::move(on_pad)),
      bridge_({.pad = [this](pads::PadEvent event) { pass_on(event); },
               .changed = [this] { on_bridge_changed(); }}),
      web_serial_([this](pads::PadEvent event) { on_pad_(event); }) {
  connect_to_bridge();
}

void Hardware::drive(std::optional<Output> output) {
  const bool was_driving = std::exchange(output_, output).has_value();
  if (was_driving && !output) {
    bridge_.send(protocol::Release{});
    has_claimed_ = false;
    sent_.reset();
  }
  // Opening resets the board, so a page that never shows Pads leaves it alone.
  if (output && preferences_.uses_web_serial && web_serial_.state() == protocol::BoardState::off)
    web_serial_.open();
  synchronise();
}

void Hardware::synchronise() {
  const Output output = output_.value_or(Output{});
  const int volume = preferences_.muted ? 0 : preferences_.volume;
  const bool is_free = bridge_.state() == BridgeState::connected && !another_page_has_control();
  if (output_ && is_free && !std::exchange(has_claimed_, true)) bridge_.send(protocol::Claim{});
  if (output_ && bridge_.has_control()) update_bridge(output, volume);
  web_serial_.show(output.lights);

  const bool plays_elsewhere =
      bridge_.status().has_audio || another_page_has_control() || bridge_.state() == BridgeState::connecting;
  page_music_.play(plays_elsewhere ? std::nullopt : output.track, volume);
}

void Hardware::connect_to_bridge() {
  bridge_.connect(std::string(trim(preferences_.bridge_address)),
                  std::string(trim(preferences_.bridge_token)));
}

void Hardware::take_control() const {
  bridge_.send(protocol::Claim{.force = true});
}

void Hardware::choose_port(const std::string& choice) {
  preferences_.port.reset();
  for (const protocol::Port& port : bridge_.status().board.ports) {
    if (port.path == choice) preferences_.port = port;
  }
  preferences_.save();
  bridge_.send(protocol::ChoosePort{choice});
}

void Hardware::pick_web_serial_port() {
  web_serial_.pick([this] {
    preferences_.uses_web_serial = true;
    preferences_.save();
    web_serial_.open();
  });
}

void Hardware::give_up_web_serial() {
  preferences_.uses_web_serial = false;
  preferences_.save();
  web_serial_.close();
}

bool Hardware::another_page_has_control() const {
  return bridge_.status().control == protocol::Control::other;
}

bool Hardware::has_board() const {
  return bridge_.status().board.state == protocol::BoardState::ready ||
         web_serial_.state() == protocol::BoardState::ready;
}

bool Hardware::board_reports_presses() const {
  return (bridge_.has_control() && bridge_.status().board.reports_presses) || web_serial_.reports_presses();
}

void Hardware::pass_on(pads::PadEvent event) {
  down_[pads::index_of(event.pad)] = event.down;
  on_pad_(event);
}

void Hardware::on_bridge_changed() {
  if (!bridge_.has_control()) {
    sent_.reset();
    has_claimed_ = false;
    // Their releases will never come.
    for (const pads::Pad pad : pads::all_pads) {
      if (down_[pads::index_of(pad)]) pass_on({pad, false});
    }
  }
  synchronise();
}

void Hardware::update_bridge(const Output& output, int volume) {
  Sent& sent = sent_ ? *sent_ : sent_.emplace();
  if (std::exchange(sent.lights, output.lights) != output.lights)
    bridge_.send(protocol::ShowLights{output.lights});
  if (std::exchange(sent.volume, volume) != volume) bridge_.send(protocol::SetVolume{volume});
  if (std::exchange(sent.track, output.track) != output.track)
    bridge_.send(protocol::PlayMusic{output.track});
  if (!sent.port) restore_port();
}

void Hardware::restore_port() {
  const protocol::BoardStatus& board = bridge_.status().board;
  if (!sent_ || !preferences_.port || board.choice != protocol::automatic_port) return;
  const protocol::Port& wanted = *preferences_.port;
  const protocol::Port* found = nullptr;
  for (const protocol::Port& port : board.ports) {
    if (port.usb_id != wanted.usb_id || port.serial_number != wanted.serial_number) continue;
    if (port.path == wanted.path || (!found && !port.serial_number.empty())) found = &port;
  }
  if (!found) return;
  sent_->port = true;
  if (found->path != board.path) bridge_.send(protocol::ChoosePort{found->path});
}

}  // namespace palestra::page::pads_ui
