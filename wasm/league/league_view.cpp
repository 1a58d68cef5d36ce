#include "wasm/league/league_view.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/text.hpp"
#include "wasm/league/wording.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

constexpr std::array<ui::Color, 3> medal_colors{ui::rgb(0xf2c14e), ui::rgb(0xc3ccd9), ui::rgb(0xd0915a)};

std::string seat_score_text(const league::Match& match, const league::Seat& seat) {
  return seat.forfeit ? ui::tr("league.forfeit-short") : match.is_played() ? points_text(seat.score) : "";
}

bool leads(const league::Match& match, const league::Seat& seat) {
  return !match.is_open() && seat.place == 1 && !seat.forfeit;
}

ui::Color seat_color(const league::Match& match, const league::Seat& seat) {
  return match.is_open() || leads(match, seat) ? ui::color::text : ui::color::muted;
}

void draw_duel(const LeagueView& view, const league::Match& match, ui::Rect box) {
  const float side = (box.width() - 74) / 2;
  const league::Seat& left = match.seats[0];
  const league::Seat& right = match.seats[1];
  const auto font = [&](const league::Seat& seat) {
    return leads(match, seat) ? ui::font::bold : ui::font::body;
  };
  ui::draw_text_in(box.cut_left(side), view.runner.look(left.entrant).caption(), font(left),
                   seat_color(match, left), ui::Align::right);
  ui::draw_text_in(box.cut_right(side), view.runner.look(right.entrant).caption(), font(right),
                   seat_color(match, right));
  const std::string middle = match.is_played()
                                 ? seat_score_text(match, left) + " – " + seat_score_text(match, right)
                                 : ui::tr(match.is_open() ? "league.versus" : "league.walkover");
  ui::draw_text_in(box, middle, match.is_played() ? ui::font::bold : ui::font::small,
                   match.is_played() ? ui::color::accent : ui::color::muted, ui::Align::center);
}

}  // namespace

bool LeagueView::is_sought(int entrant) const {
  const Look& look = runner.look(entrant);
  return search.empty() ||
         lower_case(look.name + "\n" + look.caption()).find(lower_case(trim(search))) != std::string::npos;
}

std::vector<int> LeagueView::sought_ranks() const {
  std::vector<int> ranks;
  for (int rank = 0; rank < static_cast<int>(tables.rows().size()); ++rank) {
    if (is_sought(tables.rows()[rank].entrant)) ranks.push_back(rank);
  }
  return ranks;
}

void draw_match_row(LeagueView& view, const league::Match& match, bool with_stage, bool striped) {
  const std::string id = "match-" + std::to_string(match.number);
  const ui::Hit hit = match.is_played() ? ui::clickable_row(id, match_in_words(view.league(), match),
                                                            league_row_height(), striped)
                                        : ui::Hit{ui::take_row(league_row_height())};
  const std::string faults = faults_of_match(view.league(), match);
  if (match.is_played() &&
      (match.is_drawn() || match.seats.front().forfeit || match.seats.back().forfeit || !faults.empty()))
    ui::tip(verdict_in_words(view.league(), match) + (faults.empty() ? "" : "\n" + faults));
  if (hit.pressed) view.match_to_watch = match.number;
  ui::Rect box = hit.box;
  box.cut_left(ui::gap);
  const ui::Rect end = box.cut_right(26);
  if (match.is_played())
    ui::draw_icon(ui::Icon::play, end.center(), hit.hovered ? ui::color::accent : ui::color::line, 11);
  if (!faults.empty())
    ui::draw_text_in({end.min - ImVec2(4, 0), {end.min.x + 6, end.max.y}}, "!", ui::font::bold,
                     ui::color::warning);
  if (with_stage && box.is_narrow()) {
    ui::draw_text_in(box.cut_left(32), std::to_string(match.number), ui::font::small, ui::color::muted);
  } else if (with_stage) {
    ui::draw_text_in(box.cut_left(52), std::to_string(match.number), ui::font::small, ui::color::muted);
    ui::draw_text_in(box.cut_left(116), stage_in_words(view.league(), match), ui::font::small,
                     ui::color::muted);
  }
  if (match.seats.size() == 2) return draw_duel(view, match, box);
  if (!with_stage) {
    ui::draw_text_in(box.cut_left(box.width() / 3), stage_in_words(view.league(), match), ui::font::small,
                     ui::color::muted);
  }
  std::string names;
  for (const int entrant : match.finishing_order())
    names += (names.empty() ? "" : ", ") + view.runner.look(entrant).caption();
  const bool names_fit = ui::text_width(names) <= box.width();
  ui::draw_text_in(box,
                   names_fit         ? names
                   : match.is_open() ? ui::tr("league.entrant-count", {{"count", match.seats.size()}})
                                     : verdict_in_words(view.league(), match),
                   ui::font::body, match.is_played() ? ui::color::text : ui::color::muted, ui::Align::center);
}

void draw_match_box(LeagueView& view, const league::Match& match, ui::Rect box) {
  ui::Hit hit{box};
  if (match.is_played()) {
    ui::place_at(box.min);
    hit = ui::hit_area("match-" + std::to_string(match.number), box.size(),
                       match_in_words(view.league(), match));
  }
  if (hit.pressed) view.match_to_watch = match.number;
  ui::fill(box, hit.hovered ? ui::color::control : ui::color::card, ui::corner_radius);
  std::vector<league::Seat> seats = match.seats;
  if (seats.size() > 2) {
    std::stable_sort(seats.begin(), seats.end(),
                     [](const auto& a, const auto& b) { return a.place < b.place; });
  }
  for (const league::Seat& seat : seats) {
    ui::Rect line = box.cut_top(match_box_line);
    line.cut_left(ui::gap);
    line.cut_right(ui::gap);
    const bool won = !match.is_open() && match.winner() == seat.entrant;
    ui::draw_text_in(line.cut_right(32), seat_score_text(match, seat), ui::font::bold,
                     won ? ui::color::accent : ui::color::muted, ui::Align::right);
    draw_entrant(line, view.runner.look(seat.entrant), won ? ui::font::small_bold : ui::font::small,
                 match.is_open() || won ? ui::color::text : ui::color::muted);
  }
  if (seats.size() == 1)
    ui::draw_text_in(box, ui::tr("league.bye"), ui::font::small, ui::color::muted, ui::Align::center);
}

void draw_podium(const LeagueView& view, ui::Rect area) {
  const float unit = std::min(area.height(), area.width() * 0.9F) / 100;
  area.cut_bottom((area.height() - 100 * unit) / 2);
  const float width = std::min(area.width() / 3, unit * 130);
  const float name_size = std::round(std::clamp(unit * 8, 14.0F, 34.0F));
  const std::vector<league::Row>& rows = view.tables.rows();
  for (int place = 0; place < std::min(3, static_cast<int>(rows.size())); ++place) {
    if (view.league().draw().is_withdrawn(rows[place].entrant)) break;
    const float left = area.center().x + width * std::array{-0.5F, -1.5F, 0.5F}[place];
    ui::Rect column{{left + 4, area.min.y}, {left + width - 4, area.max.y}};
    const ui::Rect step = column.cut_bottom(unit * (44 - 10.0F * place));
    ui::fill(step, ui::mix(ui::color::card, medal_colors[place], 0.14F), ui::corner_radius);
    ui::fill(ui::Rect(step).cut_top(3), medal_colors[place], 2);
    ui::draw_text_in(step, std::to_string(place + 1), {std::round(unit * 16), true}, medal_colors[place],
                     ui::Align::center);
    const Look& look = view.runner.look(rows[place].entrant);
    ui::draw_text_in(column.cut_bottom(name_size * 2), look.caption(),
                     ui::fitting_font(look.caption(), {name_size, true}, column.width()), ui::color::text,
                     ui::Align::center);
    const float radius = std::round(unit * (place == 0 ? 15 : 12));
    draw_badge(look, column.cut_bottom(2 * radius).center(), radius);
  }
}

}  // namespace palestra::page
