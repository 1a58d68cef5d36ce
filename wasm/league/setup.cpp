#include "wasm/league/setup.hpp"

#include <algorithm>
#include <array>

#include "core/common/error.hpp"
#include "core/games/jobs.hpp"
#include "core/league/journal.hpp"
#include "core/league/seeding.hpp"
#include "wasm/games/show_pace.hpp"
#include "wasm/games/worker_pool.hpp"
#include "wasm/league/wording.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

constexpr double card_seconds =
    pace::next_card_seconds + pace::result_card_seconds + pace::table_card_seconds;

Json schedule_of(const league::Settings& settings, league::Format format) {
  Json schedule = Json::object();
  write_fields<league::Settings>(schedule, settings, league::schedule_fields(format));
  return schedule;
}

}  // namespace

Setup::Setup() {
  reset();
  stored_.follow([this](JsonView stored, int /*version*/) { restore(stored); });
  saved_ = to_json();
}

void Setup::reset() {
  settings_ = {.seats = league::max_seats,
               .game = settings_.game.empty() ? std::string(game_views().front()->name()) : settings_.game};
  seed_.reset();
  rules_.erase(settings_.game);
  for (const auto& view : game_views()) {
    rules_.try_emplace(std::string(view->name()), view->game().rules({}));
    candidates_.try_emplace(std::string(view->name()), *view);
  }
}

Json Setup::to_json() const {
  Json schedules = Json::object();
  for (std::size_t format = 0; format < league::format_names.size(); ++format) {
    schedules.set(league::format_names[format], schedule_of(settings_, static_cast<league::Format>(format)));
  }
  Json games = Json::object();
  for (const auto& [name, rules] : rules_)
    games.set(name, Json::object({{"rules", rules}, {"entrants", candidates_.at(name).to_json()}}));
  return Json::object({{"game", settings_.game},
                       {"title", settings_.title},
                       {"kind", name_of(settings_.format)},
                       {"schedules", std::move(schedules)},
                       {"rate_by_games", settings_.rate_by == league::RateBy::games},
                       {"seed", seed_},
                       {"games", std::move(games)}});
}

void Setup::restore(JsonView json) {
  for (const auto& [name, form] : json["games"].members()) {
    rules_[std::string(name)] = view_of(name).game().rules(std::array{Json(form["rules"])});
    candidates_.at(std::string(name)).restore(form["entrants"]);
  }
  settings_.game = view_of(json["game"].text()).name();
  settings_.title = json["title"].text();
  settings_.format = static_cast<league::Format>(json["kind"].choice(league::format_names));
  for (std::size_t format = 0; format < league::format_names.size(); ++format) {
    read_fields<league::Settings>(json["schedules"][league::format_names[format]], settings_,
                                  league::schedule_fields(static_cast<league::Format>(format)));
  }
  settings_.rate_by = json["rate_by_games"].boolean() ? league::RateBy::games : league::RateBy::matches;
  seed_ = json.find("seed") ? std::optional(json["seed"].integer64(0, max_seed)) : std::nullopt;
  saved_ = to_json();
}

void Setup::save() {
  if (Json now = to_json(); now != saved_) stored_.save(saved_ = std::move(now));
}

void Setup::start_over() {
  const Json before = to_json();
  ui::offer_undo(ui::tr("league.was-reset"), [this, before, restore_entrants = candidates().clear()] {
    restore(before.view());
    restore_entrants();
    saved_ = {};
  });
  reset();
  refresh();
}

void Setup::choose(const std::string& game_name, const std::string& offer) {
  settings_.game = game_name;
  candidates().tick(offer);
  refresh();
  save();
}

void Setup::follow_on_from(const league::League& league) {
  settings_ = league.settings();
  rules_[settings_.game] = game().game().rules({&settings_.rules, 1});
  settings_.comparison.reset();
  settings_.looks_ahead = false;
  if (settings_.format != league::Format::single) settings_.seats = league::max_seats;
  seed_.reset();
  candidates().seed_from(entrants_by_rank(league));
}

league::Settings Setup::settings() const {
  league::Settings settings = settings_;
  settings.rules = rules_.at(settings.game);
  const int seats = std::max(2, game().game().seats(settings.rules.view()));
  settings.seats = std::min(settings.seats, seats);
  const bool may_be_wide =
      settings.format == league::Format::round_robin || settings.format == league::Format::swiss;
  settings.match_size = may_be_wide ? std::min(settings.match_size, seats) : 2;
  return settings;
}

std::string Setup::founding_lines() {
  save();
  league::Settings fixed = settings();
  fixed.seed = seed_ ? *seed_ : browser::draw_seed();
  return league::founding_lines(fixed, candidates().chosen());
}

Candidates::Pick Setup::draw_choices(ui::Rect area) {
  {
    const ui::Pane pane("formats", area.cut_top(area.is_narrow() ? 340 : 174 + ui::control_height));
    ui::Rect head = ui::take_row(ui::control_height);
    const std::optional<ui::Rect> own_line =
        area.is_narrow() ? std::optional(ui::take_row(ui::control_height)) : std::nullopt;
    const ImVec2 below = ImGui::GetCursorScreenPos();
    std::vector<ui::Option> games;
    int chosen = 0;
    for (const auto& view : game_views()) {
      if (view->name() == settings_.game) chosen = static_cast<int>(games.size());
      games.push_back({std::string(view->name()), ui::tr("screen.", view->name())});
    }
    const ui::Rect choice = own_line ? *own_line : head.cut_right(110.0F * games.size());
    ui::place_at(choice.min);
    if (ui::segmented("league.game", chosen, games, choice.width())) {
      settings_.game = games[chosen].id;
      refresh();
    }
    head.cut_right(ui::gap);
    ui::place_at(head.cut_right(ui::button_width("league.reset")).min);
    if (ui::button("league.reset", {.emphasis = ui::Emphasis::quiet})) start_over();
    ui::draw_text_in(head, ui::tr("league.new"), ui::font::heading);
    ui::place_at(below);
    draw_formats();
  }
  save();
  return candidates().draw(area);
}

void Setup::draw_formats() {
  const ui::Scope scope("league.format");
  const ui::Group group(ui::Role::radiogroup, ui::tr("league.formats"));
  const bool narrow = ui::room() < 520;
  const int columns = narrow ? 2 : 3;
  const float width = ui::share_of_room(columns);
  for (std::size_t index = 0; index < league::format_names.size(); ++index) {
    const std::string_view name = league::format_names[index];
    const bool chosen = settings_.format == static_cast<league::Format>(index);
    if (index % columns != 0) ImGui::SameLine();
    const std::string title = ui::tr("league.format.", name);
    const ui::Hit hit = ui::hit_area(name, {width, 62}, title, "", {ui::Role::radio, chosen});
    ui::tip(ui::tr("league.format-rule.", name));
    if (hit.pressed) settings_.format = static_cast<league::Format>(index);
    ui::fill(hit.box,
             chosen        ? ui::mix(ui::color::card, ui::color::accent, 0.16F)
             : hit.hovered ? ui::color::control
                           : ui::color::card,
             ui::corner_radius);
    if (chosen)
      ImGui::GetWindowDrawList()->AddRect(hit.box.min, hit.box.max, ui::color::accent, ui::corner_radius, 0,
                                          1.5F);
    const float margin = ui::display().touch_sized ? 2 : 10;
    ui::Rect box{hit.box.min + ImVec2(narrow ? 8 : 12, margin), hit.box.max - ImVec2(6, margin)};
    ui::draw_text_in(box.cut_top(margin > 2 ? 22 : 20), title, ui::font::bold);
    ui::draw_text_in(box, ui::tr("league.format-gist.", name), ui::font::small, ui::color::muted);
  }
}

Setup::Start Setup::draw_panel(ui::Rect area) {
  Start start = Start::none;
  const ui::Rect foot = area.cut_bottom(ui::display().touch_sized ? 150 : 122);
  {
    const ui::Pane pane("league-rules", area);
    ui::text_field("league.title", settings_.title,
                   {ui::tr("league.title-hint"), 0, league::max_name_characters});
    draw_format_settings();
    ui::setting(ui::tr("settings.seed"));
    ui::integer_field("settings.seed", seed_, 0, max_seed, {ui::tr("league.any-seed")});
    ui::section(ui::tr("league.each-match"));
    Json& rules = rules_.at(settings_.game);
    if (apply_change(game().game(), rules, game().draw_rules(rules.view()))) refresh();
  }
  ui::fill(ui::Rect(foot).cut_top(1), ui::color::line);
  const ui::Pane pane("league-start", foot, {ui::padding, 12});
  draw_estimate();
  ui::place_at({foot.min.x + ui::padding, foot.max.y - ui::control_height - 12});
  const ui::Disabled impossible(!obstacle_.empty());
  if (ui::button("league.start", {ui::Icon::play, ui::Emphasis::primary, ui::share_of_room(2)}))
    start = Start::fast;
  ImGui::SameLine();
  if (ui::button("league.start-show", {.width = ui::room()})) start = Start::show;
  return start;
}

void Setup::draw_format_settings() {
  const std::vector<Field<league::Settings>> fields = league::schedule_fields(settings_.format);
  std::vector<Setting> shown;
  add_settings<league::Settings>(shown, fields);
  const Json schedule = schedule_of(settings(), settings_.format);
  const Json change = draw_settings("league.", shown, schedule.view());
  if (!change.view().is_null()) read_fields<league::Settings>(change.view(), settings_, fields);
  ui::setting(ui::tr("league.rate-by"));
  ui::dropdown_of("league.rate-by", settings_.rate_by, league::rate_by_names);
}

void Setup::draw_estimate() {
  const int count = candidates().chosen_count();
  league::Settings planned = settings();
  planned.title.clear();
  if (std::string key = league::to_json(planned).dump() + std::to_string(count); key != estimated_for_) {
    estimated_for_ = std::move(key);
    obstacle_ = {};
    try {
      games::game_of(planned);
      league::League league(planned, count);
      for (int entrant = 0; entrant < count; ++entrant) league.enter({}, 0);
      matches_ = league.expected_matches();
    } catch (const InputError& error) {
      obstacle_ = error.message();
    }
  }
  if (!obstacle_.empty())
    return ui::paragraph(count < 2 ? ui::tr("league.too-few") : ui::tr(obstacle_), ui::font::body,
                         ui::color::warning);

  const int seats =
      planned.format == league::Format::single ? std::min(count, planned.seats) : planned.match_size;
  const MatchTime time = game().match_time(planned.rules.view(), seats, candidates().move_ms());
  const int side_by_side = planned.format == league::Format::hill
                               ? 1
                               : std::clamp(count / seats, 1, WorkerPool::size(game().game()));
  ui::label(ui::tr(matches_ == 1                              ? "league.one-match"
                   : planned.format == league::Format::ladder ? "league.about-matches"
                                                              : "league.match-count",
                   {{"count", matches_}}),
            ui::font::heading);
  ui::label(ui::tr("league.estimate",
                   {{"fast", duration_text(matches_ * time.played / side_by_side)},
                    {"show", duration_text(matches_ * std::max(time.played, card_seconds + time.shown))}}),
            ui::font::body, ui::color::muted);
}

}  // namespace palestra::page
