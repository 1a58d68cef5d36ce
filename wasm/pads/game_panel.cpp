#include "wasm/pads/game_panel.hpp"

#include <algorithm>

#include "wasm/pads/arena.hpp"
#include "wasm/ui/chart.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page::pads_ui {
namespace {

void draw_reaction_chart(const pads::Tally& tally) {
  ui::Curve times;
  for (const pads::Milliseconds reaction : tally.reactions()) {
    times.points.emplace_back(static_cast<float>(times.points.size() + 1),
                              static_cast<float>(reaction) / 1000);
  }
  ui::line_chart(ui::take_row(150), {&times, 1},
                 {.title = ui::tr("pads.chart"), .empty = ui::tr("pads.chart-empty")});
}

bool choose_idle_limit(int& seconds) {
  std::vector<int> limits = {0, 15, 30, 60, 120, 300};
  if (std::find(limits.begin(), limits.end(), seconds) == limits.end()) limits.push_back(seconds);
  std::vector<ui::Option> options;
  options.reserve(limits.size());
  for (const int limit : limits) {
    options.push_back({std::to_string(limit),
                       ui::tr(limit == 0 ? "pads.idle-never" : "pads.idle-after", {{"seconds", limit}})});
  }
  int chosen = static_cast<int>(std::find(limits.begin(), limits.end(), seconds) - limits.begin());
  const bool changed = ui::dropdown("pads.idle", chosen, options);
  seconds = limits[chosen];
  return changed;
}

void draw_score_row(ui::Role role, const std::array<std::string, 5>& cells, ui::Font font, ui::Color color) {
  const ui::Group group(role);
  ui::Rect row = ui::take_row(22);
  ui::draw_text_in(row.cut_left(30), cells[0], font, ui::color::muted);
  ui::draw_text_in(row.cut_right(64), cells[4], font, color, ui::Align::right);
  ui::draw_text_in(row.cut_right(54), cells[3], font, color, ui::Align::right);
  ui::draw_text_in(row.cut_right(54), cells[2], font, color, ui::Align::right);
  ui::draw_text_in(row, cells[1], font, color);
}

void draw_scores(const std::vector<pads::HighScore>& scores, std::optional<int> newest) {
  const ui::Group table(ui::Role::table, ui::tr("pads.tab.top-ten"));
  draw_score_row(ui::Role::head_row,
                 {ui::tr("pads.place-heading"), ui::tr("pads.player"), ui::tr("pads.score"),
                  ui::tr("pads.streak"), ui::tr("pads.mean")},
                 ui::font::small_bold, ui::color::muted);
  int place = 0;
  for (const pads::HighScore& score : scores) {
    const bool is_new = newest == place;
    draw_score_row(
        ui::Role::row,
        {std::to_string(++place), score.name.empty() ? score.date : score.name, std::to_string(score.hits),
         std::to_string(score.best_streak), seconds_text(score.mean_reaction)},
        is_new ? ui::font::bold : ui::font::body, is_new ? ui::color::accent : ui::color::text);
  }
}

}  // namespace

void draw_game_controls(Session& session, std::optional<std::int64_t> seed) {
  Preferences& preferences = session.preferences();
  const std::vector<ui::Option> modes = ui::options_from("pads.mode.", pads::mode_names);
  if (int mode = static_cast<int>(session.mode());
      ui::segmented("pads.mode", mode, modes, ui::room() - 120)) {
    preferences.mode = static_cast<pads::Mode>(mode);
    preferences.save();
    session.renew_game(seed);
  }
  ImGui::SameLine();
  if (session.game().phase() != pads::Phase::standby || session.wiring_test()) {
    if (ui::button("pads.stop", {.icon = ui::Icon::stop, .width = ui::room()})) session.set_testing(false);
  } else if (ui::button("pads.start",
                        {.icon = ui::Icon::play, .emphasis = ui::Emphasis::primary, .width = ui::room()})) {
    session.update([](pads::Game& game) { game.start(); });
    ui::scroll_to_arena();
  }
}

void draw_game_panel(Session& session, std::optional<std::int64_t>& seed) {
  Preferences& preferences = session.preferences();
  draw_reaction_chart(session.game().tally());

  ui::setting(ui::tr("pads.player"));
  const ui::FieldStyle name{.placeholder = ui::tr("pads.player-hint"),
                            .max_characters = pads::max_player_name_characters};
  bool changed = ui::text_field("pads.player", preferences.player, name).ended;
  ui::setting(ui::tr("pads.idle"));
  changed |= choose_idle_limit(preferences.idle_seconds);
  ui::setting(ui::tr("pads.seed"));
  if (ui::integer_field("pads.seed", seed, 0, max_seed, {.placeholder = std::to_string(session.seed())})) {
    session.renew_game(seed);
  }

  ui::section(ui::tr("pads.music"));
  ui::setting(ui::tr("pads.volume"));
  changed |= ui::slider("pads.volume", preferences.volume, 0, 100, std::to_string(preferences.volume) + " %");
  changed |= ui::checkbox("pads.mute", preferences.muted);
  if (changed) preferences.save();
}

void draw_top_ten(Session& session) {
  const std::vector<pads::HighScore>& scores = session.top_ten().of(session.mode());
  if (scores.empty()) return ui::paragraph(ui::tr("pads.top-ten-empty"), ui::font::body, ui::color::muted);

  draw_scores(scores, session.last_place());
  ui::space();
  if (ui::button("pads.clear", {.icon = ui::Icon::trash, .emphasis = ui::Emphasis::quiet}))
    session.clear_top_ten();
}

}  // namespace palestra::page::pads_ui
