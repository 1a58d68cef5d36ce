#include "wasm/league/show_cards.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "wasm/league/wording.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

constexpr std::size_t rows_on_a_card = 10;
constexpr ui::Font card_title_font{36, true};

void draw_card_heading(ui::Rect& area, std::string_view over, std::string_view title) {
  area.cut_top(area.height() * 0.04F);
  ui::draw_text_in(area.cut_top(30), over, {20, true}, ui::color::accent, ui::Align::center);
  ui::draw_text_in(area.cut_top(56), title, card_title_font, ui::color::text, ui::Align::center);
}

std::string card_score(const league::Seat& seat) {
  return seat.forfeit ? ui::tr("league.forfeit-short") : points_text(seat.score);
}

void draw_two(const LeagueRunner& runner, const league::Match& match, bool with_result, ui::Rect area) {
  const float radius = std::round(std::min(area.height() * 0.22F, area.width() * 0.11F));
  const float top = area.center().y - radius - 50;
  const float side = area.width() * 0.36F;
  for (const league::Seat& seat : match.seats) {
    const bool first = &seat == &match.seats.front();
    const float left =
        first ? area.center().x - area.width() * 0.08F - side : area.center().x + area.width() * 0.08F;
    ui::Rect column{{left, top}, {left + side, area.max.y}};
    const Look& look = runner.look(seat.entrant);
    const bool beaten = with_result && seat.place > 1;
    draw_badge(
        {look.name, look.mark, beaten ? ui::mix(look.color, ui::color::background, 0.55F) : look.color},
        column.cut_top(2 * radius).center(), radius);
    column.cut_top(ui::padding);
    const ui::Font font{ui::text_width(look.caption(), {32, true}) > side ? 22.0F : 32.0F, true};
    ui::draw_text_in(column.cut_top(48), look.caption(), font, beaten ? ui::color::muted : ui::color::text,
                     ui::Align::center);
    if (look.caption() == look.description) continue;
    ui::draw_text_in(column.cut_top(26), look.description, {18, false}, ui::color::muted, ui::Align::center);
  }
  const std::string middle =
      with_result ? card_score(match.seats[0]) + " – " + card_score(match.seats[1]) : ui::tr("league.versus");
  ui::draw_text_in({{area.min.x, top}, {area.max.x, top + 2 * radius}}, middle,
                   {with_result ? 60.0F : 36.0F, true}, with_result ? ui::color::text : ui::color::muted,
                   ui::Align::center);
}

void draw_many(const LeagueRunner& runner, const league::Match& match, bool with_result, ui::Rect area) {
  std::vector<league::Seat> seats = match.seats;
  if (with_result)
    std::stable_sort(seats.begin(), seats.end(),
                     [](const auto& a, const auto& b) { return a.place < b.place; });
  const std::size_t columns = seats.size() > 8 ? 2 : 1;
  const std::size_t lines = (seats.size() + columns - 1) / columns;
  const float height = std::min(58.0F, (area.height() - ui::padding) / lines);
  const float width = std::min(520.0F, area.width() / columns - 40);
  const ui::Font font{std::round(height * 0.48F), true};
  for (std::size_t index = 0; index < seats.size(); ++index) {
    const std::size_t column = index / lines;
    const ImVec2 corner(area.center().x + (width + 40) * (column - columns / 2.0F) + 20,
                        area.min.y + ui::padding + height * (index % lines));
    ui::Rect line{corner, corner + ImVec2(width, height)};
    if (with_result) {
      ui::draw_text_in(line.cut_left(2 * font.size), std::to_string(seats[index].place), font,
                       ui::color::muted);
      ui::draw_text_in(line.cut_right(3 * font.size), card_score(seats[index]), font, ui::color::accent,
                       ui::Align::right);
    }
    draw_entrant(line, runner.look(seats[index].entrant), font);
  }
}

}  // namespace

void draw_next_card(const LeagueRunner& runner, const league::Match& match, std::string_view stage,
                    ui::Rect area) {
  draw_card_heading(area, ui::tr("league.next-up"), stage);
  (match.seats.size() == 2 ? draw_two : draw_many)(runner, match, false, area);
}

void draw_result_card(const LeagueRunner& runner, const league::Match& match, std::string_view stage,
                      ui::Rect area) {
  draw_card_heading(area, stage, verdict_in_words(runner.league(), match));
  (match.seats.size() == 2 ? draw_two : draw_many)(runner, match, true, area);
}

void draw_table_card(const LeagueRunner& runner, const std::vector<league::Row>& rows, std::string_view title,
                     const league::Match* match, ui::Rect area) {
  const auto just_played = [&](std::size_t rank) {
    return match != nullptr && match->seat_of(rows[rank].entrant) != nullptr;
  };
  std::vector<std::size_t> ranks(rows.size());
  std::iota(ranks.begin(), ranks.end(), 0);
  std::stable_partition(ranks.begin(), ranks.end(), just_played);
  ranks.resize(std::min(ranks.size(), rows_on_a_card));
  std::sort(ranks.begin(), ranks.end());

  ui::draw_text_in(area.cut_top(64), title, card_title_font, ui::color::text, ui::Align::center);
  const float margin = std::max(0.0F, (area.width() - 860) / 2);
  area.cut_left(margin);
  area.cut_right(margin);
  const float height = std::floor(std::min(66.0F, (area.height() - 36) / ranks.size()));
  const ui::Font font{std::round(height * 0.46F), true};
  ui::Rect head = area.cut_top(26);
  head.cut_right(ui::padding);
  for (const std::string_view key : {"points", "lost", "drawn", "won"}) {
    ui::draw_text_in(head.cut_right(key == "points" ? 110 : 64), ui::tr("league.column.", key),
                     ui::font::bold, ui::color::muted, ui::Align::right);
  }
  for (const std::size_t rank : ranks) {
    ui::Rect line = area.cut_top(height);
    line.cut_bottom(4);
    ui::fill(line, just_played(rank) ? ui::mix(ui::color::panel, ui::color::accent, 0.2F) : ui::color::panel,
             ui::corner_radius);
    line.cut_right(ui::padding);
    const league::Tally& tally = rows[rank].tally;
    ui::draw_text_in(line.cut_left(74), std::to_string(rank + 1), font, ui::color::muted, ui::Align::center);
    ui::draw_text_in(line.cut_right(110), points_text(tally.points), font, ui::color::accent,
                     ui::Align::right);
    for (const int count : {tally.lost, tally.drawn, tally.won}) {
      ui::draw_text_in(line.cut_right(64), std::to_string(count), {font.size, false}, ui::color::muted,
                       ui::Align::right);
    }
    draw_entrant(line, runner.look(rows[rank].entrant), font);
  }
}

void draw_podium_card(const LeagueView& view, ui::Rect area) {
  area.min.y -= 30;
  draw_card_heading(area, league_title(view.league().settings()), ending_in_words(view.league()));
  draw_podium(view, area.inset(ui::padding));
}

}  // namespace palestra::page
