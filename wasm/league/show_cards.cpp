#include "wasm/league/show_cards.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "wasm/league/wording.hpp"
#include "wasm/ui/mirror.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

constexpr std::size_t rows_on_a_card = 10;

/// A card is made for a projector, and shrinks to a phone.
float card_scale(ui::Rect area) {
  return std::clamp(std::min(area.width() / 760, area.height() / 400), 0.5F, 1.0F);
}

ui::Font scaled(float size, float scale) {
  return {std::max(ui::legible_size, std::round(size * scale)), true};
}

void draw_card_heading(ui::Rect& area, std::string_view over, std::string_view title) {
  const float scale = card_scale(area);
  area.cut_top(area.height() * 0.04F);
  ui::draw_text_in(area.cut_top(std::max(20.0F, 30 * scale)), over, scaled(20, scale), ui::color::accent,
                   ui::Align::center);
  ui::draw_text_in(area.cut_top(area.is_narrow() ? 56 : 56 * scale), title, scaled(36, scale),
                   ui::color::text, ui::Align::center);
}

std::string card_score(const league::Seat& seat) {
  return seat.forfeit ? ui::tr("league.forfeit-short") : points_text(seat.score);
}

void draw_two(const LeagueRunner& runner, const league::Match& match, bool with_result, ui::Rect area) {
  const float radius = std::round(std::min(area.height() * 0.22F, area.width() * 0.11F));
  const float scale = card_scale(area);
  const float top = area.center().y - radius - 50 * scale;
  const float inner = area.is_narrow() ? 0.12F : 0.08F;
  const float side = area.width() * (area.is_narrow() ? 0.38F : 0.36F);
  for (const league::Seat& seat : match.seats) {
    const bool first = &seat == &match.seats.front();
    const float left =
        first ? area.center().x - area.width() * inner - side : area.center().x + area.width() * inner;
    ui::Rect column{{left, top}, {left + side, area.max.y}};
    const Look& look = runner.look(seat.entrant);
    const bool beaten = with_result && seat.place > 1;
    draw_badge(
        {look.name, look.mark, beaten ? ui::mix(look.color, ui::color::background, 0.55F) : look.color},
        column.cut_top(2 * radius).center(), radius);
    column.cut_top(ui::padding * scale);
    const ui::Font font = scaled(ui::text_width(look.caption(), scaled(32, scale)) > side ? 22 : 32, scale);
    ui::draw_text_in(column.cut_top(48), look.caption(), font, beaten ? ui::color::muted : ui::color::text,
                     ui::Align::center);
    if (look.caption() == look.description) continue;
    ui::draw_text_in(column.cut_top(26), look.description, {scaled(18, scale).size, false}, ui::color::muted,
                     ui::Align::center);
  }
  const std::string middle =
      with_result ? card_score(match.seats[0]) + " – " + card_score(match.seats[1]) : ui::tr("league.versus");
  ui::draw_text_in({{area.min.x, top}, {area.max.x, top + 2 * radius}}, middle,
                   scaled(with_result ? 60 : 36, scale), with_result ? ui::color::text : ui::color::muted,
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
  const ui::Font font = scaled(std::min(height * 0.48F, width / 14), 1);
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
  const float scale = card_scale(area);
  const auto fitting = static_cast<std::size_t>(std::max(2.0F, (area.height() - 64 * scale - 36) / 26));
  ranks.resize(std::min({ranks.size(), rows_on_a_card, fitting}));
  std::sort(ranks.begin(), ranks.end());

  ui::draw_text_in(area.cut_top(64 * scale), title, scaled(36, scale), ui::color::text, ui::Align::center);
  const float margin = std::max(0.0F, (area.width() - 860) / 2);
  area.cut_left(margin);
  area.cut_right(margin);
  const float height = std::floor(std::min(66 * scale, (area.height() - 36) / ranks.size()));
  const ui::Font font = scaled(height * 0.46F, 1);
  const float points_width = std::max(56.0F, 110 * scale);
  const float count_width = area.is_narrow() ? 24 : 64 * scale;
  const float rank_width = 74 * scale;
  const ui::Group table(ui::Role::table, title);
  ui::Rect head = area.cut_top(26);
  head.cut_right(ui::padding * scale);
  std::optional<ui::Group> headings(ui::Role::head_row);
  ui::note_text_at(head.cut_left(rank_width), ui::tr("league.rank"));
  ui::note_text_at(head, ui::tr("league.entrant"));
  for (const std::string_view key : {"points", "lost", "drawn", "won"}) {
    ui::draw_text_in(head.cut_right(key == "points" ? points_width : count_width),
                     ui::tr("league.column.", key), ui::font::bold, ui::color::muted, ui::Align::right);
  }
  headings.reset();
  for (const std::size_t rank : ranks) {
    const ui::Group cells(ui::Role::row);
    ui::Rect line = area.cut_top(height);
    line.cut_bottom(4);
    ui::fill(line, just_played(rank) ? ui::mix(ui::color::panel, ui::color::accent, 0.2F) : ui::color::panel,
             ui::corner_radius);
    line.cut_right(ui::padding * scale);
    const league::Tally& tally = rows[rank].tally;
    ui::draw_text_in(line.cut_left(rank_width), std::to_string(rank + 1), font, ui::color::muted,
                     ui::Align::center);
    ui::draw_text_in(line.cut_right(points_width), points_text(tally.points), font, ui::color::accent,
                     ui::Align::right);
    for (const int count : {tally.lost, tally.drawn, tally.won}) {
      ui::draw_text_in(line.cut_right(count_width), std::to_string(count), {font.size, false},
                       ui::color::muted, ui::Align::right);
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
