#include "wasm/pads/preferences.hpp"

namespace palestra::page::pads_ui {

Preferences::Preferences() {
  stored_.follow([this](JsonView stored, int /*version*/) {
    mode = static_cast<pads::Mode>(stored["mode"].choice(pads::mode_names));
    idle_seconds = stored["idle_seconds"].integer(0, max_idle_seconds);
    volume = stored["volume"].integer(0, 100);
    muted = stored["muted"].boolean();
    player = stored["player"].text();
    bridge_address = stored["bridge_address"].text();
    bridge_token = stored["bridge_token"].text();
    uses_web_serial = stored["web_serial"].boolean();
    if (const auto chosen = stored.find("port")) {
      port = pads::protocol::Port{.path = (*chosen)["path"].text(),
                                  .usb_id = (*chosen)["usb_id"].text(),
                                  .serial_number = (*chosen)["serial_number"].text()};
    }
  });
}

void Preferences::save() {
  Json stored = Json::object({{"mode", pads::mode_names[static_cast<int>(mode)]},
                              {"idle_seconds", idle_seconds},
                              {"volume", volume},
                              {"muted", muted},
                              {"player", player},
                              {"bridge_address", bridge_address},
                              {"bridge_token", bridge_token},
                              {"web_serial", uses_web_serial}});
  if (port) {
    stored.set("port",
               Json::object(
                   {{"path", port->path}, {"usb_id", port->usb_id}, {"serial_number", port->serial_number}}));
  }
  stored_.save(std::move(stored));
}

}  // namespace palestra::page::pads_ui
