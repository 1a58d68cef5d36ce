#include "wasm/pads/hardware_panel.hpp"

#include <algorithm>

#include "wasm/ui/controls.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page::pads_ui {
namespace {

constexpr const char* usual_bridge_address = "localhost:9090";
constexpr double port_list_interval_ms = 2000;

std::string_view name_of_state(pads::protocol::BoardState state) {
  return pads::protocol::board_state_names[static_cast<int>(state)];
}

ui::Tone tone_of_board(pads::protocol::BoardState state) {
  using pads::protocol::BoardState;
  const bool is_fine =
      state == BoardState::off || state == BoardState::starting || state == BoardState::ready;
  return is_fine ? ui::Tone::info : ui::Tone::warning;
}

/// For a board that is ready: where its presses come from.
std::string presses_note(pads::protocol::BoardState state, bool reports_presses) {
  if (state != pads::protocol::BoardState::ready || reports_presses) return "";
  return " " + ui::tr("pads.board-silent");
}

void draw_pairing(Session& session) {
  Preferences& preferences = session.preferences();
  ui::setting(ui::tr("pads.address"), 0.66F);
  bool connect =
      ui::text_field("pads.address", preferences.bridge_address, {.placeholder = usual_bridge_address})
          .entered;
  ui::setting(ui::tr("pads.token"), 0.66F);
  connect |= ui::text_field("pads.token", preferences.bridge_token, {.max_characters = 128}).entered;
  connect |= ui::button("pads.connect");
  ImGui::SameLine();
  const bool forget = ui::button("pads.forget", {.emphasis = ui::Emphasis::quiet});
  if (!connect && !forget) return;

  if (preferences.bridge_address.empty()) preferences.bridge_address = usual_bridge_address;
  if (forget) {
    preferences.bridge_address.clear();
    preferences.bridge_token.clear();
  }
  preferences.save();
  session.hardware().connect_to_bridge();
}

void draw_web_serial(Hardware& hardware) {
  const WebSerial& serial = hardware.web_serial();
  ui::section(ui::tr("pads.serial"));
  if (!serial.is_supported())
    return ui::paragraph(ui::tr("pads.serial-unsupported"), ui::font::small, ui::color::muted);
  const bool is_off = serial.state() == pads::protocol::BoardState::off;
  const std::string text = ui::tr("pads.serial.", name_of_state(serial.state()));
  ui::callout(tone_of_board(serial.state()), text + presses_note(serial.state(), serial.reports_presses()));
  if (ui::button("pads.serial-pick")) hardware.pick_web_serial_port();
  if (is_off) return;
  ui::beside(ui::button_width("pads.serial-close"));
  if (ui::button("pads.serial-close")) hardware.give_up_web_serial();
}

}  // namespace

void HardwarePanel::draw(Session& session) {
  Hardware& hardware = session.hardware();
  const BridgeState state = hardware.bridge().state();
  const bool connected = state == BridgeState::connected;
  const pads::protocol::Status& status = hardware.bridge().status();

  const bool testing = session.wiring_test().has_value();
  if (ui::button("pads.test",
                 {.width = ui::room(), .label = ui::tr(testing ? "pads.test-end" : "pads.test")})) {
    session.set_testing(!testing);
    if (!testing) ui::scroll_to_arena();
  }

  ui::section(ui::tr("pads.bridge"));
  const bool is_fine = connected || state == BridgeState::none || state == BridgeState::connecting;
  ui::callout(is_fine ? ui::Tone::info : ui::Tone::warning,
              ui::tr("pads.bridge.", bridge_state_names[static_cast<int>(state)]));
  if (!connected || !session.preferences().bridge_address.empty()) draw_pairing(session);
  if (connected) {
    draw_bridge_ports(hardware);
    ui::section(ui::tr("pads.music"));
    ui::callout(status.has_audio ? ui::Tone::info : ui::Tone::warning,
                ui::tr(status.has_audio ? "pads.audio-bridge" : "pads.audio-page"));
  }
  const bool uses_web_serial = hardware.web_serial().state() != pads::protocol::BoardState::off;
  if (uses_web_serial || status.board.state != pads::protocol::BoardState::ready) draw_web_serial(hardware);
}

void HardwarePanel::draw_bridge_ports(Hardware& hardware) {
  if (browser::now_ms() - ports_listed_at_ms_ > port_list_interval_ms) {
    ports_listed_at_ms_ = browser::now_ms();
    hardware.bridge().send(pads::protocol::ListPorts{});
  }
  const pads::protocol::BoardStatus& board = hardware.bridge().status().board;
  std::vector<ui::Option> options = {{std::string(pads::protocol::automatic_port), ui::tr("pads.port-auto")},
                                     {std::string(pads::protocol::no_port), ui::tr("pads.port-none")}};
  for (const pads::protocol::Port& port : board.ports) {
    options.push_back({port.path, port.name.empty() ? port.path : port.name + " (" + port.path + ")"});
  }
  // A board that was replugged may have another name than it was chosen by.
  const bool is_by_path = board.choice != pads::protocol::automatic_port && !board.path.empty();
  const std::string& current = is_by_path ? board.path : board.choice;
  const auto found = std::find_if(options.begin(), options.end(),
                                  [&](const ui::Option& option) { return option.id == current; });
  int chosen = static_cast<int>(found - options.begin());
  if (found == options.end()) options.push_back({board.choice, board.choice});

  ui::section(ui::tr("pads.port"));
  {
    const ui::Disabled watching(!hardware.bridge().has_control());
    if (ui::dropdown("pads.port", chosen, options)) hardware.choose_port(options[chosen].id);
  }
  const std::string text =
      ui::tr("pads.board.", name_of_state(board.state), {{"path", board.path}, {"detail", board.detail}});
  ui::callout(tone_of_board(board.state), text + presses_note(board.state, board.reports_presses));
}

}  // namespace palestra::page::pads_ui
