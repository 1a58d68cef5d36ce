#include "wasm/league/open_league.hpp"

#include <algorithm>
#include <utility>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/league/report.hpp"
#include "wasm/league/wording.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

std::vector<std::string_view> tabs_of(const league::Settings& settings) {
  // A heat of a breeding has many contenders, and so no one finding.
  if (settings.comparison && settings.comparison->contenders > 2) return {"standings", "matches"};
  if (settings.comparison) return {"comparison", "standings", "matches"};
  switch (settings.format) {
    case league::Format::single: return {"standings", "heats", "ratings", "matches"};
    case league::Format::ladder: return {"standings", "ladder", "ratings", "matches"};
    case league::Format::hill: return {"standings", "hill", "ratings", "matches"};
    case league::Format::cup: return {"standings", "groups", "bracket", "ratings", "matches"};
    case league::Format::round_robin:
    case league::Format::swiss: break;
  }
  return {"standings", "cross", "ratings", "matches"};
}

}  // namespace

void OpenLeague::on_key(const browser::Key& key) {
  if (show_) return show_->on_key(key);
  if (viewer_) return viewer_->on_key(key);
  const std::string letter = lower_case(key.key);
  if (letter == "p") runner().running() ? runner().pause() : runner().play();
  if (letter == "s" && !runner().read_only()) start_show();
  if (letter == "escape") view_.selected = view_.opponent = -1;
}

HostPanel::Action OpenLeague::draw(ui::Rect area) {
  if (show_ && show_->closed()) show_.reset();
  if (viewer_ && viewer_->closed()) {
    viewer_.reset();
    ui::scroll_to_arena();
  }
  HostPanel::Action action = HostPanel::Action::none;
  if (show_) {
    show_->draw(area);
  } else if (viewer_) {
    viewer_->draw(area);
  } else {
    // Rows wait while somebody is aiming at them.
    view_.tables.refresh(view_.league(), view_.runner.running() && ui::pointer_aims_at(area));
    const ui::Rect panel = ui::cut_side_panel(area);
    draw_heading(area.cut_top(area.is_narrow() ? 96 : 76));
    draw_tabs(area);
    action = panel_.draw(view_, panel);
  }
  if (action == HostPanel::Action::show) start_show();
  if (const int number = std::exchange(view_.match_to_watch, 0)) watch(number);
  ui::note_state("league", [this] { return inspected_state(); });
  return action;
}

void OpenLeague::watch(int number) {
  try {
    viewer_.emplace(runner(), view_.league().played_match(number), std::exchange(view_.part_to_watch, 0));
    ui::scroll_to_arena();
  } catch (const InputError& error) {
    ui::notify(ui::Tone::error, ui::tr(error));
  }
}

void OpenLeague::draw_heading(ui::Rect area) const {
  const league::League& league = view_.league();
  area = {area.min + ImVec2(ui::padding, 12), area.max - ImVec2(ui::padding, 4)};
  const int played = league.draw().played_count();
  const int expected = league.expected_matches();
  std::string progress = ui::tr(league.finished() ? "league.finished" : "league.progress",
                                {{"played", played}, {"count", expected}});
  if (const std::optional<double> seconds = view_.runner.seconds_left();
      seconds && view_.runner.matches_out() > 0) {
    progress += " · " + ui::tr("league.time-left", {{"time", duration_text(*seconds)}});
  } else if (!league.finished() && view_.runner.matches_out() == 0) {
    progress += " · " + ui::tr(view_.runner.running() ? "league.waiting" : "league.paused");
  }
  ui::draw_text_in(area.cut_top(26), league_title(league.settings()), ui::font::heading);
  ui::draw_progress_bar(area.cut_bottom(6), expected == 0 ? 1 : static_cast<double>(played) / expected);
  area.cut_bottom(4);
  const bool narrow = area.is_narrow();
  ui::draw_text_in(narrow ? area.cut_bottom(20) : area.cut_right(ui::text_width(progress) + ui::gap),
                   progress, ui::font::body, league.finished() ? ui::color::accent : ui::color::text,
                   narrow ? ui::Align::left : ui::Align::right);
  std::string facts = ui::tr("league.entrant-count", {{"count", league.entrants().size()}});
  if (!league.settings().title.empty()) facts = league_kind(league.settings()) + " · " + facts;
  ui::draw_text_in(area, facts, ui::font::body, ui::color::muted);
}

void OpenLeague::draw_tabs(ui::Rect area) {
  ui::Rect bar = area.cut_top(ui::control_height + 10);
  bar.cut_right(ui::padding);
  if (area.is_narrow()) bar.cut_left(ui::padding);
  const ui::Rect search = bar.cut_right(std::min(200.0F, bar.width() * (area.is_narrow() ? 0.45F : 0.2F)));
  bar.cut_right(ui::gap);
  const std::vector<std::string_view> tabs = tabs_of(view_.league().settings());
  int chosen = static_cast<int>(std::find(tabs.begin(), tabs.end(), tab_) - tabs.begin()) % std::ssize(tabs);
  ui::tabs("league.view", chosen, ui::options_from("league.view.", tabs), bar, false);
  tab_ = tabs[chosen];
  ui::place_at(search.min + ImVec2(0, 5));
  ui::text_field("league.search", view_.search,
                 {ui::tr("league.search"), search.width(), league::max_name_characters});
  area.cut_top(4);

  if (tab_ == "comparison") comparison_.draw(view_, area);
  if (tab_ == "standings") draw_standings(view_, area);
  if (tab_ == "ratings") draw_rating_chart(view_, area);
  if (tab_ == "groups") draw_groups(view_, area);
  if (tab_ == "bracket") draw_bracket(view_, area);
  if (tab_ == "heats") draw_heats(view_, area);
  if (tab_ == "ladder" || tab_ == "hill") draw_rungs(view_, area);
  if (tab_ == "matches") match_list_.draw(view_, area);
  if (tab_ == "cross" && cross_table_.draw(view_, area)) tab_ = "matches";
}

Json OpenLeague::inspected_state() const {
  return standings_json(view_.league(), view_.tables.rows())
      .set("running", view_.runner.running())
      .set("settled", !view_.runner.stored().writing() && view_.tables.is_current(view_.league()))
      .set("down", Json::array_of(view_.runner.down()))
      .set("watching", viewer_.has_value());
}

}  // namespace palestra::page
