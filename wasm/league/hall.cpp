#include "wasm/league/hall.hpp"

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

std::vector<std::string_view> views_of(league::Format format) {
  switch (format) {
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

void Hall::on_key(const browser::Key& key) {
  if (show_) return show_->on_key(key);
  if (watch_) return watch_->on_key(key);
  const std::string letter = lower_case(key.key);
  if (letter == "p") contest().running() ? contest().pause() : contest().play();
  if (letter == "s" && !contest().read_only()) start_show();
  if (letter == "escape") scene_.selected = scene_.opponent = -1;
}

HostPanel::Wish Hall::draw(ui::Rect area) {
  if (show_ && show_->closed()) show_.reset();
  if (watch_ && watch_->closed()) watch_.reset();
  HostPanel::Wish wish = HostPanel::Wish::none;
  if (show_) {
    show_->draw(area);
  } else if (watch_) {
    watch_->draw(area);
  } else {
    scene_.tables.refresh(scene_.league());
    wish = panel_.draw(scene_, ui::cut_side_panel(area));
    draw_heading(area.cut_top(76));
    draw_views(area);
  }
  if (wish == HostPanel::Wish::show) start_show();
  if (const int number = std::exchange(scene_.match_to_watch, 0)) watch(number);
  ui::note_state("league", [this] { return inspected_state(); });
  return wish;
}

void Hall::watch(int number) {
  try {
    watch_.emplace(contest(), scene_.league().played_match(number));
  } catch (const InputError& error) {
    ui::notify(ui::Tone::error, ui::translated(error.what()));
  }
}

void Hall::draw_heading(ui::Rect area) const {
  const league::League& league = scene_.league();
  area = {area.min + ImVec2(ui::padding, 12), area.max - ImVec2(ui::padding, 4)};
  const int played = league.draw().played_count();
  const int expected = league.expected_matches();
  std::string progress = ui::tr(league.finished() ? "league.finished" : "league.progress",
                                {{"played", played}, {"count", expected}});
  if (const std::optional<double> seconds = scene_.contest.seconds_left();
      seconds && scene_.contest.matches_out() > 0) {
    progress += " · " + ui::tr("league.time-left", {{"time", duration_text(*seconds)}});
  } else if (!league.finished() && scene_.contest.matches_out() == 0) {
    progress += " · " + ui::tr(scene_.contest.running() ? "league.waiting" : "league.paused");
  }
  ui::draw_text_in(area.cut_top(26), league_title(league.settings()), ui::font::heading);
  draw_progress_bar(area.cut_bottom(6), expected == 0 ? 1 : static_cast<double>(played) / expected);
  area.cut_bottom(4);
  ui::draw_text_in(area.cut_right(ui::text_width(progress) + ui::gap), progress, ui::font::body,
                   league.finished() ? ui::color::accent : ui::color::text, ui::Align::right);
  std::string facts = ui::tr("league.entrant-count", {{"count", league.entrants().size()}});
  if (!league.settings().title.empty()) facts = league_kind(league.settings()) + " · " + facts;
  ui::draw_text_in(area, facts, ui::font::body, ui::color::muted);
}

void Hall::draw_views(ui::Rect area) {
  ui::Rect bar = area.cut_top(44);
  bar.cut_right(ui::padding);
  const ui::Rect search = bar.cut_right(std::min(200.0F, bar.width() * 0.2F));
  const std::vector<std::string_view> views = views_of(scene_.league().settings().format);
  int chosen = static_cast<int>(std::find(views.begin(), views.end(), view_) - views.begin());
  ui::tabs("league.view", chosen, ui::options_from("league.view.", views), bar, false);
  view_ = views[chosen];
  ui::place_at(search.min + ImVec2(0, 7));
  ui::text_field("league.search", scene_.search,
                 {ui::tr("league.search"), search.width(), league::max_name_characters});
  area.cut_top(4);

  if (view_ == "standings") draw_standings(scene_, area);
  if (view_ == "ratings") draw_rating_chart(scene_, area);
  if (view_ == "groups") draw_groups(scene_, area);
  if (view_ == "bracket") draw_bracket(scene_, area);
  if (view_ == "heats") draw_heats(scene_, area);
  if (view_ == "ladder" || view_ == "hill") draw_rungs(scene_, area);
  if (view_ == "matches") match_list_.draw(scene_, area);
  if (view_ == "cross" && cross_table_.draw(scene_, area)) view_ = "matches";
}

Json Hall::inspected_state() const {
  return standings_json(scene_.league(), scene_.tables.rows())
      .set("running", scene_.contest.running())
      .set("settled", !scene_.contest.stored().writing() && scene_.tables.is_current(scene_.league()))
      .set("down", Json::array_of(scene_.contest.down()))
      .set("watching", watch_.has_value());
}

}  // namespace palestra::page
