#include "wasm/app/app.hpp"

#include <algorithm>

#include "wasm/ui/controls.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

constexpr float top_bar_height = 52;
/// Screens keep their controls and legends this near to the foot of the arena, so notices stay above it.
constexpr float foot_height = 72;

ui::Language browser_language() {
  for (const std::string& tag : browser::facts().languages) {
    for (std::size_t i = 0; i < ui::language_codes.size(); ++i) {
      if (tag.substr(0, tag.find('-')) == ui::language_codes[i]) return static_cast<ui::Language>(i);
    }
  }
  return ui::Language::english;
}

}  // namespace

App::App() {
  choose_language();
  screens_ = make_screens();
  const auto index_of = [this](std::string_view name) {
    const auto found = std::find_if(screens_.begin(), screens_.end(),
                                    [&](const auto& each) { return each->name() == name; });
    return found == screens_.end() ? 0 : static_cast<int>(found - screens_.begin());
  };
  shown_index_ = index_of(browser::facts().screen);
  shown().on_shown(true);

  subscriptions_.push_back(browser::listen(
      "screen:show", [this, index_of](const browser::Message& name) { show(index_of(name.data().text())); }));
  subscriptions_.push_back(
      browser::listen("key", [this](const browser::Message& key) { on_key(browser::read_key(key.data())); }));
  subscriptions_.push_back(browser::listen("key:undo", [](const browser::Message&) { ui::undo_last(); }));
  subscriptions_.push_back(browser::listen("files:dropped", [this](const browser::Message& offer) {
    Screen& screen = shown();
    if (screen.max_dropped_bytes() == 0) return ui::notify(ui::Tone::info, ui::tr("app.no-drops"));
    if (offer.data().items().empty()) return ui::notify(ui::Tone::warning, ui::tr("app.empty-folder"));
    browser::read_offered_files(
        offer.data(), screen.max_dropped_bytes(),
        [&screen](const std::vector<browser::File>& files) { screen.on_files(files); });
  }));
}

void App::choose_language() {
  ui::set_language(browser_language());
  preferences_.follow([](JsonView stored, int /*version*/) {
    ui::set_language(static_cast<ui::Language>(stored["language"].choice(ui::language_codes)));
  });
}

void App::show(int index) {
  showing_keys_ = false;
  if (index == shown_index_) return;
  shown().on_shown(false);
  shown_index_ = index;
  shown().on_shown(true);
  browser::call("page:screen", shown().name());
}

void App::on_key(const browser::Key& key) {
  if (key.down && !key.repeat && (key.key == "?" || (showing_keys_ && key.key == "Escape"))) {
    showing_keys_ = !showing_keys_;
  } else if (!showing_keys_ || !key.down) {
    shown().on_key(key);
  }
}

void App::draw(ui::Rect window) {
  ui::reserve_arrow_keys(!showing_keys_ && shown().takes_arrow_keys());
  const bool whole_window = shown().hides_top_bar();
  if (whole_window) {
    draw_screen(window);
  } else {
    // Where there is no arena for them to lie over, notices take their room from the page.
    ui::Rect view = window;
    if (ui::display().stacked && !showing_keys_)
      view.max.y = std::clamp(ui::notices_top(), view.height() / 4, view.max.y);
    const ui::ScrollingPage page(view, top_bar_height, shown().least_arena_height(window));
    ui::Rect area = page.area();
    draw_top_bar(area.cut_top(top_bar_height));
    draw_screen(area);
  }
  if (!whole_window && !ui::display().stacked) window.cut_right(ui::side_panel_width(window));
  if (whole_window || !ui::display().stacked)
    window.cut_bottom(window.is_narrow() ? 1.5F * foot_height : foot_height);
  if (!showing_keys_)
    ui::draw_notices(window.inset(window.is_narrow() ? ui::gap : ui::padding), whole_window);
  ui::note_state("screen", [this] { return shown().name(); });
}

void App::draw_screen(ui::Rect area) {
  if (showing_keys_) return draw_key_help(area);
  const ui::Pane pane(shown().name(), area, {0, 0});
  shown().draw(area);
}

void App::draw_top_bar(ui::Rect bar) {
  ui::fill(bar, ui::color::panel);
  ui::fill(ui::Rect(bar).cut_bottom(1), ui::color::line);
  const bool narrow = bar.is_narrow();
  bar.cut_left(narrow ? ui::gap : ui::padding);
  if (!narrow) {
    ui::draw_icon(ui::Icon::logo, bar.cut_left(26).center(), ui::color::accent, 22);
    bar.cut_left(6);
  }
  if (!ui::display().stacked) ui::draw_text_in(bar.cut_left(104), "Palestra", ui::font::heading);

  bar.cut_right(narrow ? 0 : ui::padding - 4);
  const float control_top = bar.center().y - ui::control_height / 2;
  const float language_width = 2 * ui::target(42);
  // A phone has no keys, and no room to spare while there is something to undo.
  const bool has_help = !narrow || ui::next_undo().empty();
  const ui::Rect help = bar.cut_right(ui::control_height);
  const ui::Rect languages = bar.cut_right(language_width + (narrow ? 0 : ui::gap));
  const ui::Rect undo = narrow ? help : bar.cut_right(ui::control_height + ui::gap);
  ui::Rect status = bar.cut_right(ui::display().stacked ? ui::finger_size : 180);
  status.cut_right(ui::display().stacked ? 0 : ui::gap);

  std::vector<ui::Option> names;
  for (const auto& screen : screens_)
    names.push_back({std::string(screen->name()), ui::tr("screen.", screen->name())});
  if (int chosen = shown_index_; ui::tabs("screen", chosen, names, bar, false)) show(chosen);
  for (const auto& screen : screens_) screen->draw_status(status);

  if (const std::string act = ui::next_undo(); !act.empty()) {
    ui::place_at({undo.min.x, control_top});
    if (ui::icon_button("app.undo", ui::Icon::restart, ui::Emphasis::quiet, ui::control_height,
                        {{"act", act}}))
      ui::undo_last();
  }
  ui::place_at({languages.min.x, control_top});
  const std::vector<ui::Option> codes{{"en", "EN"}, {"es", "ES"}};
  if (int chosen = static_cast<int>(ui::language());
      ui::segmented("language", chosen, codes, language_width)) {
    ui::set_language(static_cast<ui::Language>(chosen));
    preferences_.save(Json::object({{"language", ui::language_codes[chosen]}}));
  }
  if (!has_help) return;
  ui::place_at({help.min.x, control_top});
  if (ui::icon_button("app.keys", ui::Icon::help)) showing_keys_ = !showing_keys_;
}

void App::draw_key_help(ui::Rect area) {
  const ui::Pane pane("keys", area, {std::max(ui::padding, (area.width() - 620) / 2), 32});
  ui::label(ui::tr("app.keys"), ui::font::title);
  ui::space();
  std::vector<KeyHelp> keys = shown().keys();
  keys.insert(keys.end(), {{{"Tab"}, "app.key-tab"},
                           {{ui::tr("app.enter"), ui::tr("app.space")}, "app.key-enter"},
                           {{"Ctrl", "Z"}, "app.key-undo"},
                           {{"?"}, "app.key-help"}});
  for (const KeyHelp& help : keys) {
    ui::Rect row = ui::take_row(area.is_narrow() ? 60 : 28);
    ui::Rect caps = row.cut_left(area.is_narrow() ? 130 : 190);
    caps = {{caps.min.x, row.center().y - 14}, {caps.max.x, row.center().y + 14}};
    for (const std::string& key : help.keys) {
      const ui::Rect cap = caps.cut_left(std::max(caps.height(), ui::text_width(key, ui::font::bold) + 14));
      caps.cut_left(4);
      ui::fill(cap, ui::color::control, ui::corner_radius);
      ui::draw_text_in(cap, key, ui::font::bold, ui::color::text, ui::Align::center);
    }
    ui::draw_text_in(row, ui::tr(help.meaning));
  }
  ui::space();
  if (ui::button("control.close")) showing_keys_ = false;
  ImGui::SameLine();
  if (ui::button("app.licences", {.emphasis = ui::Emphasis::quiet}))
    browser::call("page:open", "licences.txt");
  ui::space();
  ui::label("Palestra " PALESTRA_VERSION, ui::font::small, ui::color::muted);
}

}  // namespace palestra::page
