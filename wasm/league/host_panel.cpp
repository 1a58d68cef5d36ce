#include "wasm/league/host_panel.hpp"

#include <algorithm>
#include <utility>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/games/entrants.hpp"
#include "wasm/league/exports.hpp"
#include "wasm/league/saved_leagues.hpp"
#include "wasm/league/wording.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

constexpr std::array<std::string_view, 2> host_tab_names{"play", "manage"};

void draw_numbered_matches(LeagueView& view, std::string_view key, const std::vector<int>& numbers,
                           bool played) {
  const ui::Scope scope(key);
  std::vector<const league::Match*> matches;
  for (const int number : numbers) {
    const league::Match* const match = view.league().draw().find(number);
    if (match != nullptr && match->is_played() == played) matches.push_back(match);
  }
  if (matches.empty()) return;
  ui::section(ui::tr(key));
  ui::draw_rows(static_cast<int>(matches.size()), league_row_height(),
                [&](int index) { draw_match_row(view, *matches[index], false, index % 2 == 0); });
}

std::vector<int> coming_matches(const LeagueView& view, const std::vector<int>& playing) {
  std::vector<int> numbers;
  for (const int number : view.league().draw().open()) {
    if (numbers.size() == 3) break;
    if (std::count(playing.begin(), playing.end(), number) == 0) numbers.push_back(number);
  }
  return numbers;
}

/// What the others lose if that entrant withdraws: in a round-robin, results against it no longer count.
double points_won_against(const league::League& league, int entrant) {
  double points = 0;
  if (league.settings().format != league::Format::round_robin) return 0;
  for (const league::Match* const match : league::listed_matches(league, entrant)) {
    for (const league::Seat& seat : match->seats) {
      if (match->is_played() && seat.entrant != entrant && !league.draw().is_withdrawn(seat.entrant))
        points += match->points(seat);
    }
  }
  return points;
}

}  // namespace

void enter_files(LeagueRunner& runner, const std::vector<browser::File>& files) {
  for (const browser::File& file : files) {
    runner.act([file, &game = runner.stored().game().game()](const league::League& league) {
      if (!file.error.empty()) throw InputError(file.error);
      std::vector<league::Entrant> newcomers = game.read_entrants(file.bytes, file.name);
      for (const league::Entrant& newcomer : newcomers)
        games::refuse_twin(newcomer, games::present_entrants(league));
      return league::entry_lines(league, std::move(newcomers));
    });
  }
}

HostPanel::Action HostPanel::draw(LeagueView& view, ui::Rect area) {
  if (std::exchange(last_selected_, view.selected) != view.selected && view.selected >= 0) tab_ = 0;
  ui::tabs("league.tab", tab_, ui::options_from("league.tab.", host_tab_names), area.cut_top(44));
  if (!view.runner.running() || !ui::pointer_aims_at(area)) {
    playing_ = view.runner.playing();
    latest_.assign(view.runner.latest().begin(), view.runner.latest().end());
  }
  const ui::Pane pane(host_tab_names[tab_], area);
  return tab_ == 0 ? draw_play_tab(view) : draw_manage_tab(view);
}

HostPanel::Action HostPanel::draw_play_tab(LeagueView& view) {
  LeagueRunner& runner = view.runner;
  Action action = Action::none;
  const bool finished = view.league().finished();
  {
    const ui::Disabled locked(runner.read_only());
    if (finished) {
      if (ui::button("league.next-season", {ui::Icon::plus, ui::Emphasis::primary, ui::share_of_room(2)}))
        action = Action::next_season;
    } else if (ui::button("league.play", {runner.running() ? ui::Icon::pause : ui::Icon::play,
                                          ui::Emphasis::primary, ui::share_of_room(2),
                                          ui::tr(runner.running() ? "control.pause" : "league.play")})) {
      runner.running() ? runner.pause() : runner.play();
    }
    ImGui::SameLine();
    if (ui::button("league.show",
                   {.width = ui::room(), .label = ui::tr(finished ? "league.podium" : "league.show")}))
      action = Action::show;
  }
  outages_.draw(runner);
  if (view.selected >= 0) draw_selected(view);

  draw_numbered_matches(view, "league.latest", latest_, true);
  draw_numbered_matches(view, "league.playing", playing_, false);
  draw_numbered_matches(view, "league.coming", coming_matches(view, playing_), false);
  return action;
}

void HostPanel::draw_selected(LeagueView& view) {
  const int entrant = view.selected;
  const league::Entrant& bot = view.league().entrants()[entrant];
  const league::Row& row = view.tables.rows()[view.tables.rank_of(entrant)];
  const ui::Card card(view.runner.look(entrant).name);
  ui::Rect top = ui::take_row(ui::target(28));
  ui::place_at(top.cut_right(top.height()).min);
  if (ui::icon_button("control.close", ui::Icon::close, ui::Emphasis::quiet, 28)) view.selected = -1;
  draw_entrant(top, view.runner.look(entrant), ui::font::heading);
  const std::string origin = bot.url.empty() ? bot.file + " · " + league::dna_hash(bot.dna) : bot.url;
  ui::paragraph(bot.description.empty() ? origin : bot.description + " · " + origin, ui::font::small,
                ui::color::muted);
  ui::paragraph(ui::tr("league.rating-words", {{"elo", ui::decimal(row.rating.elo, 0)},
                                               {"low", ui::decimal(row.rating.low, 0)},
                                               {"high", ui::decimal(row.rating.high, 0)}}));
  if (const std::string faults = faults_in_words(row.tally.faults); !faults.empty())
    ui::paragraph(ui::tr("league.faults", {{"faults", faults}}), ui::font::small, ui::color::warning);
  if (view.runner.read_only() || view.league().draw().is_withdrawn(entrant)) return;
  if (games::url_of(bot) || net::is_command(bot.url)) outages_.draw_url_field(view.runner, entrant);
  if (retiring_ != entrant) {
    if (ui::button("league.retire", {ui::Icon::minus})) retiring_ = entrant;
    return;
  }
  const double points = points_won_against(view.league(), entrant);
  const ui::Filler lost("points", points_text(points));
  ui::paragraph(
      ui::tr("league.retire-warning") + (points > 0 ? " " + ui::tr("league.retire-points", {lost}) : ""),
      ui::font::small, ui::color::warning);
  if (ui::button("league.retire-confirm", {.emphasis = ui::Emphasis::primary})) {
    view.runner.act(
        [entrant](const league::League& league) { return league::retirement_line(league, entrant, ""); });
    if (points > 0)
      ui::notify(ui::Tone::info,
                 ui::tr("league.retired-points", {{"name", view.runner.look(entrant).name}, lost}));
  }
  ImGui::SameLine();
  if (ui::button("control.cancel")) retiring_ = -1;
}

bool HostPanel::draw_newcomer(LeagueView& view) {
  ui::section(ui::tr("league.newcomer"));
  const ui::Disabled locked(view.runner.read_only());
  GameView& game = view.runner.stored().game();
  if (game.roster() != nullptr) {
    const float width = ui::room() - ui::button_width("league.add") - ui::gap;
    const bool entered =
        ui::text_field("league.player", new_player_, {ui::tr("league.player-hint"), width}).entered;
    ImGui::SameLine();
    if ((ui::button("league.add") || entered) && !trim(new_player_).empty()) {
      view.runner.act([text = std::exchange(new_player_, ""), &game](const league::League& league) {
        return league::entry_lines(league, {game.game().read_entrant(text)});
      });
    }
  }
  return ui::button(game.roster() == nullptr ? "league.add-dna" : "league.add-endpoints",
                    {.icon = ui::Icon::upload, .width = ui::room()});
}

HostPanel::Action HostPanel::draw_manage_tab(LeagueView& view) {
  const league::League& league = view.league();
  Action action = Action::none;
  if (ui::button("league.close", {.icon = ui::Icon::step_back, .width = ui::room()})) action = Action::close;

  ui::section(ui::tr("league.export"));
  const float half = ui::share_of_room(2);
  if (ui::button("league.export-journal", {.icon = ui::Icon::download, .width = half}))
    export_journal(view.runner);
  ui::tip(ui::tr("league.journal-tip"));
  ImGui::SameLine();
  if (ui::button("league.export-report", {.icon = ui::Icon::download, .width = half}))
    export_report(view.runner);
  if (ui::button("league.export-standings", {.icon = ui::Icon::download, .width = half}))
    export_standings(view.runner);
  ImGui::SameLine();
  if (ui::button("league.export-matches", {.icon = ui::Icon::download, .width = half}))
    export_matches(view.runner);

  warn_of_eviction();

  if (is_open_ended(league.settings().format) && !league.settings().comparison && draw_newcomer(view))
    action = Action::pick_files;
  ui::section(ui::tr("league.about"));
  ui::paragraph(league.settings().comparison
                    ? ui::tr("league.comparison-rule")
                    : ui::tr("league.format-rule.", name_of(league.settings().format)) +
                          (league.settings().match_size > 2
                               ? " " + ui::tr("league.wide-rule", {{"count", league.settings().match_size}})
                               : ""),
                ui::font::small, ui::color::muted);
  ui::paragraph(ui::tr("league.seed-is", {{"seed", std::to_string(league.settings().seed)}}), ui::font::small,
                ui::color::muted);
  const float act_height = ui::display().touch_sized ? 40 : 20;
  if (!league.acts().empty()) ui::section(ui::tr("league.acts"));
  ui::draw_rows(static_cast<int>(league.acts().size()), act_height, [&](int back) {
    ui::draw_text_in(ui::take_row(act_height),
                     act_in_words(league, league.acts()[league.acts().size() - 1 - back]), ui::font::small);
  });
  return action;
}

}  // namespace palestra::page
