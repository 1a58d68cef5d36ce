#include "wasm/league/setup.hpp"

#include <algorithm>

#include "core/common/error.hpp"
#include "core/darwin/match.hpp"
#include "core/league/journal.hpp"
#include "core/league/seeding.hpp"
#include "wasm/darwin/match_form.hpp"
#include "wasm/league/pace.hpp"
#include "wasm/league/pool.hpp"
#include "wasm/league/wording.hpp"
#include "wasm/nibbles/settings.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

/// The seconds that a match takes to play, and to show with its cards.
struct MatchTime {
  double played = 0;
  double shown = 0;
};

constexpr double card_seconds =
    pace::next_card_seconds + pace::result_card_seconds + pace::table_card_seconds;

MatchTime nibbles_match_time(const fixtures::NibblesRules& rules, int seats, double move_ms) {
  // A game lasts about until a tenth of the board is covered.
  const double growth = rules.game.preset == nibbles::Preset::classic ? 0.2 : 0.9;
  const double turns = rules.game.width * rules.game.height * 0.1 / growth / seats;
  const int games = (rules.games + seats - 1) / seats * seats;
  const double turn_ms = 0.05 + seats * move_ms;
  const double game_seconds = pace::game_start_seconds + pace::game_end_seconds +
                              std::min(pace::longest_game_seconds, turns / pace::turns_a_second);
  return {games * turns * turn_ms / 1000, card_seconds + games * game_seconds};
}

MatchTime darwin_match_time(const darwin::MatchSettings& settings) {
  const double rounds = settings.wins > 0 ? 1.25 * settings.wins : settings.min_rounds;
  const double cycles = settings.max_cycles == 0 ? 8000 : 0.6 * settings.max_cycles;
  const double bots = settings.max_bots == 0 ? 600 : std::min(250, settings.max_bots + 30);
  return {rounds * cycles * bots / 700'000, card_seconds + rounds * pace::longest_round_seconds};
}

}  // namespace

Setup::Setup() : candidates_{Candidates(fixtures::Game::nibbles), Candidates(fixtures::Game::darwin)} {}

void Setup::follow_on_from(const league::League& league) {
  settings_ = league.settings();
  game_ = fixtures::game_of(settings_);
  if (game_ == fixtures::Game::nibbles) nibbles_ = fixtures::read_nibbles_rules(settings_.rules.view());
  if (game_ == fixtures::Game::darwin) darwin_ = darwin::settings_from_json(settings_.rules.view());
  rounds_ = settings_.rounds > 0 ? std::optional<std::int64_t>(settings_.rounds) : std::nullopt;
  seed_.reset();
  candidates().seed_from(entrants_by_rank(league));
}

league::Settings Setup::settings() const {
  league::Settings settings = settings_;
  const bool snakes = game_ == fixtures::Game::nibbles;
  settings.game = fixtures::game_names[static_cast<int>(game_)];
  settings.rules = snakes ? to_json(nibbles_) : darwin::settings_to_json(darwin_);
  settings.seats = snakes ? nibbles::seats_on(nibbles_.game) : darwin::max_entrants;
  settings.rounds = static_cast<int>(rounds_.value_or(0));
  return settings;
}

std::string Setup::founding_lines() {
  league::Settings fixed = settings();
  fixed.seed = seed_ ? *seed_ : browser::draw_seed();
  return league::founding_lines(fixed, candidates().chosen());
}

Candidates::Pick Setup::draw_choices(ui::Rect area) {
  {
    const ui::Pane pane("formats", area.cut_top(208));
    ui::Rect head = ui::take_row(ui::control_height);
    ui::place_at(head.cut_right(220).min);
    int game = static_cast<int>(game_);
    if (ui::segmented("league.game", game, ui::options_from("league.game.", fixtures::game_names), 220)) {
      game_ = static_cast<fixtures::Game>(game);
      candidates().refresh();
    }
    ui::draw_text_in(head, ui::tr("league.new"), ui::font::heading);
    draw_formats();
  }
  return candidates().draw(area);
}

void Setup::draw_formats() {
  const ui::Scope scope("league.format");
  const float width = ui::share_of_room(3);
  for (std::size_t index = 0; index < league::format_names.size(); ++index) {
    const std::string_view name = league::format_names[index];
    const bool chosen = settings_.format == static_cast<league::Format>(index);
    if (index % 3 != 0) ImGui::SameLine();
    const std::string title = ui::tr("league.format.", name);
    const ui::Hit hit = ui::hit_area(name, {width, 62}, title, chosen ? ui::tr("control.chosen") : "");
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
    ui::Rect box{hit.box.min + ImVec2(12, 10), hit.box.max - ImVec2(6, 10)};
    ui::draw_text_in(box.cut_top(22), title, ui::font::bold);
    ui::draw_text_in(box, ui::tr("league.format-gist.", name), ui::font::small, ui::color::muted);
  }
}

Setup::Start Setup::draw_panel(ui::Rect area) {
  Start start = Start::none;
  const ui::Rect foot = area.cut_bottom(122);
  {
    const ui::Pane pane("league-rules", area);
    ui::text_field("league.title", settings_.title,
                   {ui::tr("league.title-hint"), 0, league::max_name_characters});
    draw_format_settings();
    ui::setting(ui::tr("settings.seed"));
    ui::integer_field("settings.seed", seed_, 0, max_seed, {ui::tr("league.any-seed")});
    ui::section(ui::tr("league.each-match"));
    draw_game_rules();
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
  if (settings_.format == league::Format::round_robin || settings_.format == league::Format::cup) {
    ui::setting(ui::tr("league.meetings"));
    ui::integer_field("league.meetings", settings_.meetings, 1, league::max_meetings);
  }
  if (settings_.format == league::Format::cup) {
    ui::setting(ui::tr("league.group-size"));
    ui::integer_field("league.group-size", settings_.group_size, 3, league::max_group_size);
  }
  if (settings_.format == league::Format::swiss) {
    ui::setting(ui::tr("league.rounds"));
    ui::integer_field("league.rounds", rounds_, 1, league::max_rounds,
                      {std::to_string(league::default_swiss_rounds(candidates().chosen_count()))});
  }
}

void Setup::draw_game_rules() {
  if (game_ == fixtures::Game::darwin) {
    darwin_page::draw_preset(darwin_.rules);
    darwin_page::draw_match_settings(darwin_);
    return;
  }
  ui::setting(ui::tr("league.games"));
  ui::integer_field("league.games", nibbles_.games, 1, fixtures::max_games_a_match);
  draw_nibbles_rules(nibbles_.game);
  ui::setting(ui::tr("settings.timeout"));
  ui::integer_field("settings.timeout", nibbles_.timeout_ms, 1, nibbles::max_timeout_ms);
}

void Setup::draw_estimate() {
  const int count = candidates().chosen_count();
  league::Settings planned = settings();
  planned.title.clear();
  if (std::string key = to_json(planned).dump() + std::to_string(count); key != estimated_for_) {
    estimated_for_ = std::move(key);
    obstacle_.clear();
    try {
      league::League league(planned, count);
      for (int entrant = 0; entrant < count; ++entrant) league.enter({}, 0);
      matches_ = league.expected_matches();
    } catch (const InputError& error) {
      obstacle_ = error.what();
    }
  }
  if (!obstacle_.empty())
    return ui::paragraph(count < 2 ? ui::tr("league.too-few") : ui::translated(obstacle_), ui::font::body,
                         ui::color::warning);

  const int seats = planned.format == league::Format::single ? std::min(count, planned.seats) : 2;
  const MatchTime time = game_ == fixtures::Game::nibbles
                             ? nibbles_match_time(nibbles_, seats, candidates().move_ms())
                             : darwin_match_time(darwin_);
  const int side_by_side =
      planned.format == league::Format::hill ? 1 : std::clamp(count / seats, 1, Pool::size());
  ui::label(ui::tr(matches_ == 1                              ? "league.one-match"
                   : planned.format == league::Format::ladder ? "league.about-matches"
                                                              : "league.match-count",
                   {{"count", matches_}}),
            ui::font::heading);
  ui::label(
      ui::tr("league.estimate", {{"fast", duration_text(matches_ * time.played / side_by_side)},
                                 {"show", duration_text(matches_ * std::max(time.played, time.shown))}}),
      ui::font::body, ui::color::muted);
}

}  // namespace palestra::page
