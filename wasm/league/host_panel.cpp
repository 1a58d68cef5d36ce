#include "wasm/league/host_panel.hpp"

#include <algorithm>
#include <utility>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/fixtures/entries.hpp"
#include "core/fixtures/nibbles_match.hpp"
#include "wasm/league/exports.hpp"
#include "wasm/league/wording.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

constexpr std::array<std::string_view, 2> host_tab_names{"play", "manage"};
constexpr std::size_t most_acts_shown = 50;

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
  ui::draw_rows(static_cast<int>(matches.size()), league_row_height,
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

}  // namespace

void enter_files(LeagueRunner& runner, const std::vector<browser::File>& files) {
  const bool darwin = runner.stored().game().roster() == nullptr;
  for (const browser::File& file : files) {
    runner.act([file, darwin](const league::League& league) {
      if (!file.error.empty()) throw InputError(file.error);
      std::vector<league::Entrant> newcomers;
      if (darwin) {
        newcomers.push_back(fixtures::dna_entrant(file.bytes, file.name, fixtures::present_entrants(league)));
      } else {
        for (const nibbles::Endpoint& player : nibbles::read_endpoints(file.bytes, file.name)) {
          newcomers.push_back(fixtures::to_entrant(player));
        }
      }
      return league::entry_lines(league, std::move(newcomers));
    });
  }
}

HostPanel::Action HostPanel::draw(LeagueView& view, ui::Rect area) {
  if (std::exchange(last_selected_, view.selected) != view.selected && view.selected >= 0) tab_ = 0;
  ui::tabs("league.tab", tab_, ui::options_from("league.tab.", host_tab_names), area.cut_top(44));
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
  const std::vector<int> playing = runner.playing();
  draw_numbered_matches(view, "league.latest", {runner.latest().begin(), runner.latest().end()}, true);
  draw_numbered_matches(view, "league.playing", playing, false);
  draw_numbered_matches(view, "league.coming", coming_matches(view, playing), false);
  return action;
}

void HostPanel::draw_selected(LeagueView& view) {
  const int entrant = view.selected;
  const league::Entrant& bot = view.league().entrants()[entrant];
  const league::Row& row = view.tables.rows()[view.tables.rank_of(entrant)];
  const ui::Card card;
  ui::Rect top = ui::take_row(28);
  ui::place_at(top.cut_right(28).min);
  if (ui::icon_button("control.close", ui::Icon::close, ui::Emphasis::quiet, 28)) view.selected = -1;
  draw_entrant(top, view.runner.look(entrant), ui::font::heading);
  const std::string origin = bot.url.empty() ? bot.file + " · " + league::dna_hash(bot.dna) : bot.url;
  ui::paragraph(bot.description.empty() ? origin : bot.description + " · " + origin, ui::font::small,
                ui::color::muted);
  ui::paragraph(ui::tr("league.rating-words", {{"elo", ui::decimal(row.rating.elo, 0)},
                                               {"low", ui::decimal(row.rating.low, 0)},
                                               {"high", ui::decimal(row.rating.high, 0)}}));
  if (view.runner.read_only() || view.league().draw().is_withdrawn(entrant)) return;
  if (!bot.url.empty() && fixtures::to_endpoint(bot).url() != nullptr)
    outages_.draw_url_field(view.runner, entrant);
  if (retiring_ != entrant) {
    if (ui::button("league.retire", {ui::Icon::minus})) retiring_ = entrant;
    return;
  }
  ui::paragraph(ui::tr("league.retire-warning"), ui::font::small, ui::color::warning);
  if (ui::button("league.retire-confirm", {.emphasis = ui::Emphasis::primary})) {
    view.runner.act(
        [entrant](const league::League& league) { return league::retirement_line(league, entrant, ""); });
  }
  ImGui::SameLine();
  if (ui::button("control.cancel")) retiring_ = -1;
}

bool HostPanel::draw_newcomer(LeagueView& view) {
  ui::section(ui::tr("league.newcomer"));
  const ui::Disabled locked(view.runner.read_only());
  const bool darwin = view.runner.stored().game().roster() == nullptr;
  if (!darwin) {
    const float width = ui::room() - ui::button_width("league.add") - ui::gap;
    const bool entered =
        ui::text_field("league.player", new_player_, {ui::tr("league.player-hint"), width}).entered;
    ImGui::SameLine();
    if ((ui::button("league.add") || entered) && !trim(new_player_).empty()) {
      view.runner.act([text = std::exchange(new_player_, "")](const league::League& league) {
        return league::entry_lines(league, {fixtures::to_entrant({nibbles::parse_driver(text)})});
      });
    }
  }
  return ui::button(darwin ? "league.add-dna" : "league.add-endpoints",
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

  if (is_open_ended(league.settings().format) && draw_newcomer(view)) action = Action::pick_files;
  ui::section(ui::tr("league.about"));
  ui::paragraph(
      ui::tr("league.format-rule.", league::format_names[static_cast<int>(league.settings().format)]),
      ui::font::small, ui::color::muted);
  ui::paragraph(ui::tr("league.seed-is", {{"seed", std::to_string(league.settings().seed)}}), ui::font::small,
                ui::color::muted);
  if (!league.acts().empty()) ui::section(ui::tr("league.acts"));
  for (std::size_t back = 1; back <= std::min(league.acts().size(), most_acts_shown); ++back) {
    ui::paragraph(act_in_words(league, league.acts()[league.acts().size() - back]), ui::font::small);
  }
  return action;
}

}  // namespace palestra::page
