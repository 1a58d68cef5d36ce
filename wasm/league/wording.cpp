#include "wasm/league/wording.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/league/report.hpp"
#include "wasm/compare/figures.hpp"
#include "wasm/players/look.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {

std::string league_title(const league::Settings& settings) {
  return settings.title.empty() ? league_kind(settings) : settings.title;
}

std::string league_kind(const league::Settings& settings) {
  return ui::tr("screen.", settings.game) + " · " +
         (settings.comparison ? ui::tr("league.view.comparison")
                              : ui::tr("league.format.", name_of(settings.format)));
}

std::string knockout_in_words(int size) {
  if (size == 2) return ui::tr("league.stage.final");
  if (size == 4) return ui::tr("league.semi-final");
  return size == 8 ? ui::tr("league.quarter-final") : ui::tr("league.stage.knockout", {{"size", size}});
}

std::string stage_in_words(const league::League& league, const league::Match& match) {
  if (match.stage == league::Stage::knockout) return knockout_in_words(knockout_size(league.draw(), match));
  return ui::tr("league.stage.", league::stage_names[static_cast<int>(match.stage)],
                {{"round", match.round}, {"group", league::group_letters(match.group)}});
}

std::string verdict_in_words(const league::League& league, const league::Match& match) {
  const ui::Filler winner("name", shown_name(league.entrants()[match.winner()]));
  if (match.seats.size() == 1) return ui::tr("league.has-bye", {winner});
  if (match.is_drawn()) {
    const bool somebody_goes_on = match.stage != league::Stage::round &&
                                  match.stage != league::Stage::group &&
                                  league.settings().format != league::Format::single;
    const bool defends = match.stage == league::Stage::challenge;
    if (match.is_knockout() && league.settings().deciders > 0 && match.player_count() == 2)
      return ui::tr("league.draw-deciders", {winner});
    return ui::tr(!somebody_goes_on ? "league.draw"
                  : defends         ? "league.draw-holds"
                                    : "league.draw-seed",
                  {winner});
  }
  const bool unopposed = match.seats.size() == 2 && (match.seats[0].forfeit || match.seats[1].forfeit);
  return ui::tr(unopposed ? "league.wins-by-forfeit" : "league.wins", {winner});
}

std::string match_in_words(const league::League& league, const league::Match& match) {
  std::string text = stage_in_words(league, match) + ": ";
  for (const league::Seat& seat : match.seats) {
    if (&seat != &match.seats.front()) text += ", ";
    text += shown_name(league.entrants()[seat.entrant]) +
            (match.is_played() ? " " + points_text(seat.score) : "");
  }
  return match.is_open() ? text : text + ". " + verdict_in_words(league, match);
}

std::string ending_in_words(const league::League& league) {
  if (const auto& plan = league.settings().comparison; plan && plan->contenders <= 2)
    return finding_in_words(league, measure(league));
  const std::vector<int> order = league.rank().order;
  if (order.empty() || league.draw().is_withdrawn(order.front())) return ui::tr("league.nobody-left");
  return ui::tr("league.won-by", {{"name", shown_name(league.entrants()[order.front()])}});
}

std::string faults_in_words(const league::Faults& faults) {
  std::string text;
  for (std::size_t kind = 0; kind < faults.size(); ++kind) {
    if (faults[kind] > 0)
      text += (text.empty() ? "" : "; ") + ui::tr("fault.", league::fault_names[kind]) + ": " +
              std::to_string(faults[kind]);
  }
  return text;
}

std::string faults_of_match(const league::League& league, const league::Match& match) {
  std::string text;
  for (const league::Seat& seat : match.seats) {
    const std::string faults = faults_in_words(seat.faults);
    if (faults.empty()) continue;
    text += (text.empty() ? "" : "\n") +
            ui::tr("league.faults-of",
                   {{"name", shown_name(league.entrants()[seat.entrant])}, {"faults", faults}});
  }
  return text;
}

std::string act_in_words(const league::League& league, const league::Act& act) {
  using Kind = league::Act::Kind;
  const std::string reason = act.text.empty() ? "" : " (" + act.text + ")";
  if (act.kind == Kind::make_void) return ui::tr("league.act-void", {{"number", act.subject}}) + reason;
  const ui::Filler name("name", shown_name(league.entrants()[act.subject]));
  if (act.kind == Kind::rename) return ui::tr("league.act-rename", {name, {"old", act.text}});
  if (act.kind == Kind::change_url) return ui::tr("league.act-url", {name, {"url", act.text}});
  return ui::tr(act.kind == Kind::enter ? "league.act-enter" : "league.act-retire", {name}) + reason;
}

std::string points_text(double points) {
  if (2 * points != std::floor(2 * points)) return ui::decimal(points, 2);
  const std::string whole = ui::decimal(std::floor(points), 0);
  return points == std::floor(points) ? whole : points < 1 ? "½" : whole + "½";
}

std::string duration_text(double seconds) {
  if (seconds < 55)
    return fmt::format("{} s",
                       std::max(1, static_cast<int>(seconds < 10 ? seconds : std::round(seconds / 5) * 5)));
  const auto minutes = static_cast<long long>(std::round(seconds / 60));
  if (minutes < 90) return fmt::format("{} min", minutes);
  const long long tens = (minutes + 5) / 10;
  return tens >= 60 || tens % 6 == 0 ? fmt::format("{} h", (tens + 3) / 6)
                                     : fmt::format("{} h {} min", tens / 6, tens % 6 * 10);
}

}  // namespace palestra::page
