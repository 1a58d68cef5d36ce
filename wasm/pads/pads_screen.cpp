#include "wasm/pads/pads_screen.hpp"

#include <map>
#include <utility>

#include "core/common/text.hpp"
#include "wasm/pads/arena.hpp"
#include "wasm/pads/frame_pacer.hpp"
#include "wasm/pads/game_panel.hpp"
#include "wasm/pads/hardware_panel.hpp"
#include "wasm/pads/session.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page::pads_ui {
namespace {

enum class PanelTab { game, top_ten, hardware };
constexpr std::array<std::string_view, 3> panel_tab_names = {"game", "top-ten", "hardware"};

/// What a key means to the game; nothing for one that works the page's controls.
std::optional<char32_t> game_key_of(const browser::Key& key) {
  const bool works_controls = ImGui::GetIO().NavVisible;
  if (key.key == " " || key.key == "Enter" || key.key.starts_with("Arrow")) {
    return works_controls ? std::nullopt : std::optional<char32_t>(' ');
  }
  if (count_characters(key.key) != 1 || key.key == "?") return std::nullopt;
  std::string_view typed = key.key;
  const char32_t character = take_character(typed);
  // A keyboard in another script has the pads where a Latin one does.
  if (character > 0x7f && key.code.starts_with("Key")) return key.code.back();
  return character;
}

bool page_hears_keys() {
  const browser::Message hears = browser::call("pads:hears-keys");
  return hears.data().boolean();
}

class PadsScreen : public Screen {
 public:
  PadsScreen() : session_([this](pads::Pad pad) { lend_press(pad); }) {
    subscriptions_.push_back(browser::listen("window:focus", [this](const browser::Message& focused) {
      if (!focused.data().boolean()) release_keys();
    }));
    subscriptions_.push_back(browser::listen(
        "pads:lend", [this](const browser::Message& lent) { session_.set_lent(lent.data().boolean()); }));
  }

  std::string_view name() const override { return "pads"; }

  void on_shown(bool shown) override {
    keys_down_.clear();
    session_.set_shown(shown);
  }

  void on_key(const browser::Key& key) override {
    // A key is released as what it was pressed as, whatever Shift has done since.
    if (!key.down) {
      if (const auto held = keys_down_.extract(key.code)) session_.on_key(held.mapped(), false);
    } else if (const auto meaning = game_key_of(key); meaning && !key.repeat) {
      keys_down_[key.code] = *meaning;
      session_.on_key(*meaning, true);
    }
  }

  std::vector<KeyHelp> keys() const override {
    return {{{"Q", "E", "Z", "C"}, "pads.key-pads"}, {{"0"}, "pads.key-stop"}};
  }

  void draw(ui::Rect area) override {
    session_.update();
    const ui::Rect panel = ui::cut_side_panel(area);
    area = area.inset(area.height() < 400 || area.is_narrow() ? ui::gap : ui::padding);
    draw_warning(area);
    arena_.draw(session_, area);
    draw_panel(panel);

    const Headline headline = headline_of(session_);
    if (const std::string news = headline.title + ". " + headline.hint; news != announced_) {
      browser::announce(announced_ = news);
    }
    ui::note_state("pads", [this] { return describe_game(); });
    pacer_.request_next_frame(session_.game());
  }

  void draw_status(ui::Rect& bar) override {
    ui::note_state("rig", [this] { return describe_rig(); });
    const Hardware& hardware = session_.hardware();
    const BridgeState state = hardware.bridge().state();
    const bool connected = state == BridgeState::connected;
    const bool is_lost = !connected && state != BridgeState::none && state != BridgeState::connecting;
    const std::string text = ui::tr("pads.status.", hardware.has_board() ? "board"
                                                    : connected          ? "bridge"
                                                    : is_lost            ? "lost"
                                                                         : "none");
    const ui::Color color = hardware.has_board() || connected ? ui::color::accent
                            : is_lost                         ? ui::color::warning
                                                              : ui::color::muted;

    ui::Rect box = bar.cut_right(std::min(bar.width(), ui::text_width(text, ui::font::small) + 38));
    const bool has_words = box.width() > ui::finger_size;
    box = {{box.min.x, box.center().y - ui::control_height / 2},
           {box.max.x, box.center().y + ui::control_height / 2}};
    ui::place_at(box.min);
    const ui::Hit hit = ui::hit_area("bridge-status", box.size(), text);
    if (hit.hovered) ui::fill(box, ui::color::control, ui::corner_radius);
    ImGui::GetWindowDrawList()->AddCircleFilled(
        has_words ? box.cut_left(26).center() + ImVec2(2, 0) : box.center(), has_words ? 4 : 6, color);
    has_words ? ui::draw_text_in(box, text, ui::font::small, ui::color::muted) : ui::tip(text);
    if (!hit.pressed) return;
    tab_ = PanelTab::hardware;
    show_screen(name());
    ui::scroll_to_side_panel();
  }

 private:
  void lend_press(pads::Pad pad) {
    ++lent_presses_;
    browser::publish("pad:press", {pads::name_of(pad)});
  }

  void release_keys() {
    for (const auto& held : std::exchange(keys_down_, {})) session_.on_key(held.second, false);
  }

  void draw_panel(ui::Rect panel) {
    {
      const ui::Pane controls("controls", panel.cut_top(ui::control_height + 2 * ui::padding));
      draw_game_controls(session_, seed_);
    }
    int tab = static_cast<int>(tab_);
    ui::tabs("pads.tab", tab, ui::options_from("pads.tab.", panel_tab_names), panel.cut_top(ui::target(38)));
    tab_ = static_cast<PanelTab>(tab);
    const ui::Pane pane(panel_tab_names[tab], panel);
    switch (tab_) {
      case PanelTab::game: return draw_game_panel(session_, seed_);
      case PanelTab::top_ten: return draw_top_ten(session_);
      case PanelTab::hardware: return hardware_.draw(session_);
    }
  }

  /// The key of what most needs the attention of whoever runs the stand, or nothing.
  std::string_view find_warning() {
    const Hardware& hardware = session_.hardware();
    const bool hears_keys = page_hears_keys();
    // The release of a key would be lost too.
    if (!hears_keys) release_keys();
    if (hardware.another_page_has_control()) return "other-tab";
    if (!hears_keys && !hardware.board_reports_presses()) return "focus";
    if (hardware.bridge().state() == BridgeState::absent) return "bridge";
    const auto unplugged = pads::protocol::BoardState::unplugged;
    if (hardware.bridge().status().board.state == unplugged || hardware.web_serial().state() == unplugged)
      return "unplugged";
    return hardware.page_music().is_blocked() ? "muted" : "";
  }

  /// Its room is always kept, so that the pads do not move under a finger when it goes.
  void draw_warning(ui::Rect& area) {
    ui::Rect box = area.cut_bottom(ui::control_height + ui::gap + (area.is_narrow() ? 14 : 0));
    area.cut_bottom(ui::gap);
    const std::string_view warning = find_warning();
    const bool is_new = std::exchange(warning_, warning) != warning;
    if (warning.empty()) {
      return ui::draw_text_in(box, ui::tr("pads.how"), ui::font::body, ui::color::muted, ui::Align::center);
    }
    const std::string text = ui::tr("pads.warning.", warning);
    if (is_new) browser::announce(text);
    ui::fill(box, ui::mix(ui::color::panel, ui::color::warning, 0.18F), ui::corner_radius);
    box = box.inset(ui::gap / 2);
    if (warning == "other-tab") {
      ui::place_at({box.cut_right(ui::button_width("pads.take-control")).min.x,
                    box.center().y - ui::control_height / 2});
      if (ui::button("pads.take-control", {.emphasis = ui::Emphasis::primary}))
        session_.hardware().take_control();
    }
    ui::draw_text_in(box, text, ui::font::bold, ui::color::warning, ui::Align::center);
  }

  Json describe_game() {
    const pads::Game& game = session_.game();
    Json duties = Json::array();
    for (const pads::Pad pad : pads::all_pads) duties.push(session_.duty(pad));
    return Json::object({{"phase", pads::phase_names[static_cast<int>(game.phase())]},
                         {"lights", std::string(1, static_cast<char>(session_.lights()))},
                         {"duties", std::move(duties)},
                         {"mode", pads::mode_names[static_cast<int>(session_.mode())]},
                         {"scores", session_.top_ten().of(session_.mode()).size()},
                         {"hits", game.tally().hits()},
                         {"misses", game.tally().misses()},
                         {"warning", warning_}});
  }

  Json describe_rig() {
    const Hardware& hardware = session_.hardware();
    const std::optional<pads::Track> track = hardware.page_music().playing();
    return Json::object(
        {{"bridge", bridge_state_names[static_cast<int>(hardware.bridge().state())]},
         {"control", hardware.bridge().has_control()},
         {"board", hardware.has_board()},
         {"presses", lent_presses_},
         {"pageMusic", track ? Json(pads::track_names[pads::index_of(*track)]) : Json(nullptr)}});
  }

  Session session_;
  Arena arena_;
  FramePacer pacer_;
  HardwarePanel hardware_;
  PanelTab tab_ = PanelTab::game;
  std::optional<std::int64_t> seed_;
  /// By the key's place on the keyboard.
  std::map<std::string, char32_t> keys_down_;
  int lent_presses_ = 0;
  std::string announced_;
  std::string_view warning_;
  std::vector<browser::Subscription> subscriptions_;
};

}  // namespace
}  // namespace palestra::page::pads_ui

std::unique_ptr<palestra::page::Screen> palestra::page::make_pads_screen() {
  return std::make_unique<pads_ui::PadsScreen>();
}
