#pragma once

#include <functional>
#include <optional>

#include "wasm/pads/bridge_client.hpp"
#include "wasm/pads/page_music.hpp"
#include "wasm/pads/preferences.hpp"
#include "wasm/pads/web_serial.hpp"

namespace palestra::page::pads_ui {

/// The pads, the strips and the speaker, by whichever way they can be reached. Say what should be shown and
/// played; whatever connects or comes back later is brought up to date.
class Hardware {
 public:
  struct Output {
    pads::Lights lights = pads::Lights::breathe;
    std::optional<pads::Track> track;
  };

  Hardware(Preferences& preferences, std::function<void(pads::PadEvent)> on_pad);

  /// Nothing leaves the hardware to other tabs.
  void drive(std::optional<Output> output);

  /// To the address in the preferences.
  void connect_to_bridge();
  void take_control() const;
  /// "auto", "none" or the path of a listed port.
  void choose_port(const std::string& choice);
  void pick_web_serial_port();
  void give_up_web_serial();

  const BridgeClient& bridge() const { return bridge_; }
  const WebSerial& web_serial() const { return web_serial_; }
  const PageMusic& page_music() const { return page_music_; }
  bool another_page_has_control() const;
  bool has_board() const;
  /// False where presses can only come as keystrokes.
  bool board_reports_presses() const;

 private:
  /// What the bridge has been told since we got control.
  struct Sent {
    std::optional<pads::Lights> lights;
    std::optional<pads::Track> track;
    int volume = -1;
    bool port = false;
  };

  void synchronise();
  void pass_on(pads::PadEvent event);
  void on_bridge_changed();
  void update_bridge(const Output& output, int volume);
  void restore_port();

  Preferences& preferences_;
  std::function<void(pads::PadEvent)> on_pad_;
  std::optional<Output> output_;
  std::optional<Sent> sent_;
  bool has_claimed_ = false;
  std::array<bool, pads::pad_count> down_{};
  BridgeClient bridge_;
  WebSerial web_serial_;
  PageMusic page_music_;
};

}  // namespace palestra::page::pads_ui
