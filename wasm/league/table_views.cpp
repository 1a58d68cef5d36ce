#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/core.h>

#include "wasm/league/views.hpp"
#include "wasm/league/wording.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

constexpr float table_head_height = 28;
constexpr float rank_width = 44;

struct TableColumn {
  std::string_view key;
  float width = 0;
  std::string (*text)(const league::Row&) = nullptr;
  bool strong = false;
};

std::string rating_text(const league::Row& row) {
  return fmt::format("{:.0f} ± {:.0f}", row.rating.elo, row.rating.high - row.rating.elo);
}

int fault_count(const league::Row& row) {
  return std::accumulate(row.tally.faults.begin(), row.tally.faults.end(), 0);
}

/// From the right.
std::vector<TableColumn> standings_columns(league::Format format, const std::vector<league::Row>& rows,
                                           float width) {
  using league::Row;
  std::vector<TableColumn> columns = {
      {"rating", 96, rating_text},
      {"elo", 54, [](const Row& row) { return ui::decimal(row.running_elo, 0); }},
      {"points", 56, [](const Row& row) { return points_text(row.tally.points); }, true},
      {"lost", 38, [](const Row& row) { return std::to_string(row.tally.lost); }},
      {"drawn", 38, [](const Row& row) { return std::to_string(row.tally.drawn); }},
      {"won", 38, [](const Row& row) { return std::to_string(row.tally.won); }},
      {"played", 38, [](const Row& row) { return std::to_string(row.tally.played); }}};
  if (format == league::Format::swiss) {
    columns.insert(columns.begin() + 2,
                   {"buchholz", 52, [](const Row& row) { return points_text(row.tally.buchholz); }});
  }
  // A bye is worth a point, so without this column the points would not add up.
  if (std::any_of(rows.begin(), rows.end(), [](const Row& row) { return row.tally.byes > 0; })) {
    columns.insert(columns.end() - 4,
                   {"byes", 48, [](const Row& row) { return std::to_string(row.tally.byes); }});
  }
  if (std::any_of(rows.begin(), rows.end(), [](const Row& row) { return fault_count(row) > 0; })) {
    columns.insert(columns.begin(),
                   {"faults", 54, [](const Row& row) { return std::to_string(fault_count(row)); }});
  }
  // Names come before the columns that say least.
  const float least_name_width = width < 400 ? 110 : 170;
  for (const std::string_view key : {"elo", "played", "drawn", "byes", "buchholz", "lost", "won", "rating"}) {
    const auto add_width = [](float sum, const TableColumn& column) { return sum + column.width; };
    if (std::accumulate(columns.begin(), columns.end(), least_name_width, add_width) <= width) break;
    std::erase_if(columns, [key](const TableColumn& column) { return column.key == key; });
  }
  return columns;
}

/// The strip of a head that lies over a scrolling pane's rows.
ui::Rect head_over(ui::Rect head, float row_width) {
  head.cut_left(ui::padding);
  return head.cut_left(row_width);
}

/// Starts an entrant's row, which selects it, and gives what is left after its rank.
ui::Rect begin_entrant_row(LeagueView& view, int entrant, int number, bool striped) {
  const league::Row& row = view.tables.rows()[view.tables.rank_of(entrant)];
  const std::string label = ui::tr("league.row", {{"rank", number},
                                                  {"name", view.runner.look(entrant).name},
                                                  {"points", points_text(row.tally.points)},
                                                  {"rating", rating_text(row)}});
  const ui::Group cell(ui::Role::cell);
  ui::Hit hit = ui::clickable_row("entrant-" + std::to_string(entrant), label, league_row_height(), striped,
                                  view.selected == entrant);
  if (hit.pressed) {
    view.selected = view.selected == entrant ? -1 : entrant;
    view.opponent = -1;
    if (view.selected >= 0 && ui::display().stacked) ui::scroll_to_side_panel();
  }
  ui::Rect rank = hit.box.cut_left(rank_width);
  rank.cut_right(10);
  ui::draw_text_in(rank, std::to_string(number), ui::font::body, ui::color::muted, ui::Align::right);
  hit.box.cut_right(ui::gap);
  return hit.box;
}

void draw_row_name(const LeagueView& view, int entrant, ui::Rect box) {
  const ui::Group cell(ui::Role::cell);
  const bool retired = view.league().draw().is_withdrawn(entrant);
  const std::vector<int>& down = view.runner.down();
  if (retired || std::count(down.begin(), down.end(), entrant) > 0) {
    const std::string tag = ui::tr(retired ? "league.retired" : "league.down");
    ui::draw_text_in(box.cut_right(ui::text_width(tag, ui::font::small) + ui::gap), tag, ui::font::small,
                     retired ? ui::color::muted : ui::color::warning, ui::Align::right);
  }
  draw_entrant(box, view.runner.look(entrant), ui::font::body, retired ? ui::color::muted : ui::color::text);
}

/// The headings of the two columns that show none.
void note_first_headings(ui::Rect head) {
  ui::note_text_at(head.cut_left(rank_width), ui::tr("league.rank"));
  ui::note_text_at(head.cut_left(1), ui::tr("league.entrant"));
}

void note_nobody(bool nobody) {
  if (nobody)
    ui::paragraph(ui::tr("league.nothing-found"), ui::font::body, ui::color::muted, ui::Align::center);
}

/// A step between the lines of an axis that gives at most `most` of them.
int axis_step(double range, double most) {
  for (int decade = 10;; decade *= 10) {
    for (const int factor : {1, 2, 5}) {
      if (range / (decade * factor) <= most) return decade * factor;
    }
  }
}

/// Returns whether it was clicked.
bool draw_encounter(const league::Encounter& met, ui::Rect cell, const std::string& id,
                    const std::string& names) {
  const std::string text = points_text(met.scored) + "–" + points_text(met.conceded);
  ui::place_at(cell.min);
  const ui::Hit hit = ui::hit_area(id, cell.size(), names, text);
  ui::tip(names);
  const ui::Color tone = met.balance > 0   ? ui::color::accent
                         : met.balance < 0 ? ui::color::danger
                                           : ui::color::muted;
  ui::fill(cell.inset(1), ui::with_alpha(tone, hit.hovered ? 0.42F : 0.2F), 4);
  ui::draw_text_in(cell, text, ui::font::small, ui::color::text, ui::Align::center);
  return hit.pressed;
}

}  // namespace

void draw_footnote(ui::Rect& area, std::string_view key) {
  ui::draw_text_in(area.cut_bottom(ui::target(30) + 4).inset(3), ui::tr(key), ui::font::small,
                   ui::color::muted, ui::Align::center);
}

void draw_standings(LeagueView& view, ui::Rect area) {
  if (view.league().finished() && !view.league().settings().comparison && view.search.empty() &&
      view.league().draw().played_count() > 0) {
    draw_podium(view, area.cut_top(std::min(190.0F, area.height() * 0.36F)).inset(ui::gap));
  }
  const std::vector<TableColumn> columns = standings_columns(
      view.league().settings().format, view.tables.rows(), area.width() - 3 * ui::padding - rank_width);
  const auto is_annulled = [&](const league::Row& row) {
    return row.tally.played > 0 && view.league().draw().is_withdrawn(row.entrant);
  };
  if (view.league().settings().format == league::Format::round_robin &&
      std::any_of(view.tables.rows().begin(), view.tables.rows().end(), is_annulled)) {
    draw_footnote(area, "league.annulled-note");
  }
  const std::vector<int> ranks = view.sought_ranks();
  ui::Rect head = area.cut_top(table_head_height);
  const ui::Group table(ui::Role::table, ui::tr("league.view.standings"));
  {
    const ui::Pane pane("standings", area, {ui::padding, 0});
    head = head_over(head, ui::room() - ui::gap);
    note_nobody(ranks.empty());
    ui::draw_rows(static_cast<int>(ranks.size()), league_row_height(), [&](int index) {
      const league::Row& row = view.tables.rows()[ranks[index]];
      const ui::Group cells(ui::Role::row);
      ui::Rect box = begin_entrant_row(view, row.entrant, ranks[index] + 1, index % 2 == 0);
      for (const TableColumn& column : columns) {
        const ui::Rect cell = box.cut_right(column.width);
        const bool warns = column.key == "faults" && fault_count(row) > 0;
        ui::draw_text_in(cell, column.text(row), column.strong ? ui::font::bold : ui::font::body,
                         warns           ? ui::color::warning
                         : column.strong ? ui::color::text
                                         : ui::color::muted,
                         ui::Align::right);
        if (warns) ui::tip_over(cell, faults_in_words(row.tally.faults));
      }
      draw_row_name(view, row.entrant, box);
    });
  }
  const ui::Group headings(ui::Role::head_row);
  note_first_headings(head);
  for (const TableColumn& column : columns) {
    const ui::Rect cell = head.cut_right(column.width);
    // A single letter says nothing when it is read aloud.
    const std::string name = ui::tr("league.column.", column.key);
    ui::note_text_at(cell, name.size() == 1 ? ui::tr("league.column-tip.", column.key) : name);
    const ui::Group unheard(ui::Role::hidden);
    ui::draw_text_in(cell, name, ui::font::small_bold, ui::color::muted, ui::Align::right);
    ui::place_at(cell.min);
    ImGui::Dummy(cell.size());
    ui::tip(ui::tr("league.column-tip.", column.key));
  }
}

void draw_rating_chart(LeagueView& view, ui::Rect area) {
  std::vector<league::Row> rows = view.tables.rows();
  std::stable_sort(rows.begin(), rows.end(),
                   [](const auto& a, const auto& b) { return a.rating.elo > b.rating.elo; });
  double low = league::mean_elo - 50;
  double high = league::mean_elo + 50;
  std::vector<int> places;
  for (int place = 0; place < static_cast<int>(rows.size()); ++place) {
    low = std::min(low, rows[place].rating.low);
    high = std::max(high, rows[place].rating.high);
    if (view.is_sought(rows[place].entrant)) places.push_back(place);
  }
  draw_footnote(area, "league.chart-note");
  const ui::Rect head = area.cut_top(table_head_height);
  const float plot_left =
      area.min.x + ui::padding + rank_width + (area.is_narrow() ? 130 : area.width() * 0.24F + 110);
  const float plot_width = area.max.x - 2.5F * ui::padding - plot_left;
  const auto across = [&](double elo) {
    return plot_left + static_cast<float>((elo - low) / (high - low)) * plot_width;
  };
  const int step = axis_step(high - low, plot_width / 64);
  const float bottom = std::min(area.max.y, area.min.y + league_row_height() * places.size());
  for (int elo = static_cast<int>(std::ceil(low / step)) * step; elo <= high; elo += step) {
    const ui::Group unheard(ui::Role::hidden);
    const float x = std::round(across(elo));
    ui::draw_text_in({{x - 30, head.min.y}, {x + 30, head.max.y}}, std::to_string(elo), ui::font::small,
                     ui::color::muted, ui::Align::center);
    ui::fill({{x, area.min.y}, {x + 1, bottom}}, ui::color::line);
  }

  const ui::Group table(ui::Role::table, ui::tr("league.view.ratings"));
  {
    const ui::Group headings(ui::Role::head_row);
    note_first_headings(head);
    ui::note_text_at({{plot_left, head.min.y}, head.max}, ui::tr("league.column.rating"));
  }
  const ui::Pane pane("ratings", area, {ui::padding, 0});
  note_nobody(places.empty());
  ui::draw_rows(static_cast<int>(places.size()), league_row_height(), [&](int index) {
    const league::Row& row = rows[places[index]];
    const ui::Group cells(ui::Role::row);
    ui::Rect box = begin_entrant_row(view, row.entrant, places[index] + 1, index % 2 == 0);
    box.max.x = plot_left - 14;
    if (area.is_narrow()) {
      ui::note_text_at({{plot_left, box.min.y}, {area.max.x, box.max.y}}, rating_text(row));
    } else {
      ui::draw_text_in(box.cut_right(96), rating_text(row), ui::font::body, ui::color::muted,
                       ui::Align::right);
    }
    draw_row_name(view, row.entrant, box);
    const float y = box.center().y;
    const ui::Color color = view.runner.look(row.entrant).color;
    ui::fill({{across(row.rating.low), y - 3}, {across(row.rating.high), y + 3}}, ui::with_alpha(color, 0.5F),
             3);
    ImGui::GetWindowDrawList()->AddCircleFilled({across(row.rating.elo), y}, 5.5F, color);
  });
}

bool CrossTable::draw(LeagueView& view, ui::Rect area) {
  constexpr float cell_width = 50;
  const std::vector<league::Row>& rows = view.tables.rows();
  const int count = static_cast<int>(rows.size());
  const float name_width = std::clamp(area.width() - 3 * ui::padding - cell_width * count - 1,
                                      area.is_narrow() ? 156.0F : 180.0F, 280.0F);
  const int columns =
      std::min(count, static_cast<int>((area.width() - 3 * ui::padding - name_width) / cell_width));
  first_column_ = std::clamp(first_column_, 0, count - columns);
  if (columns < count) {
    const ui::Pane pane("columns", area.cut_bottom(ui::control_height + 12), {ui::padding, 6});
    const std::string range =
        ui::tr("league.columns-shown", {{"first", first_column_ + 1}, {"last", first_column_ + columns}});
    ui::setting(range, 1 - name_width / ui::room());
    ui::slider("league.columns", first_column_, 0, count - columns, range);
  }
  ui::Rect head = area.cut_top(table_head_height + 6);
  const ui::Group table(ui::Role::table, ui::tr("league.view.cross"));
  std::optional<ui::Group> headings(ui::Role::head_row);
  note_first_headings(head.cut_left(ui::padding + name_width));
  for (int column = 0; column < columns; ++column) {
    ui::Rect cell = head.cut_left(cell_width);
    ui::note_text_at(cell, view.runner.look(rows[first_column_ + column].entrant).name);
    const ui::Group unheard(ui::Role::hidden);
    ui::draw_text_in(cell.cut_left(cell_width / 2), std::to_string(first_column_ + column + 1),
                     ui::font::small, ui::color::muted, ui::Align::right);
    draw_badge(view.runner.look(rows[first_column_ + column].entrant), cell.center(), 10);
  }

  headings.reset();

  bool narrowed = false;
  const std::vector<int> ranks = view.sought_ranks();
  const ui::Pane pane("cross", area, {ui::padding, 0});
  note_nobody(ranks.empty());
  ui::draw_rows(static_cast<int>(ranks.size()), league_row_height(), [&](int index) {
    const int entrant = rows[ranks[index]].entrant;
    const ui::Group cells(ui::Role::row);
    ui::Rect line = ui::take_row(league_row_height());
    ui::Rect name = line.cut_left(name_width);
    ui::draw_text_in(name.cut_left(rank_width - 10), std::to_string(ranks[index] + 1), ui::font::body,
                     ui::color::muted, ui::Align::right);
    name.cut_left(10);
    draw_entrant(name, view.runner.look(entrant));
    for (int column = first_column_; column < first_column_ + columns; ++column) {
      const ui::Rect cell = line.cut_left(cell_width);
      const int other = rows[column].entrant;
      const league::Encounter& met = view.tables.encounters_of(entrant)[other];
      if (met.numbers.empty()) {
        ui::note_text_at(cell, "");
        ui::fill(cell.inset(1), other == entrant ? ui::color::control : ui::color::panel, 4);
      } else if (draw_encounter(met, cell, fmt::format("cell-{}-{}", entrant, other),
                                view.runner.look(entrant).name + " – " + view.runner.look(other).name)) {
        narrowed = met.numbers.size() > 1;
        if (narrowed) std::tie(view.selected, view.opponent) = std::pair(entrant, other);
        if (!narrowed) view.match_to_watch = met.numbers[0];
      }
    }
  });
  return narrowed;
}

void MatchList::draw(LeagueView& view, ui::Rect area) {
  if (auto key = std::tuple(view.tables.version(), view.search, view.selected, view.opponent); key != key_) {
    key_ = std::move(key);
    std::vector<bool> sought(view.tables.rows().size());
    for (const int rank : view.sought_ranks()) sought[view.tables.rows()[rank].entrant] = true;
    shown_ = view.tables.listed();
    std::erase_if(shown_, [&](const league::Match* match) {
      const auto lacks = [&](int entrant) { return entrant >= 0 && match->seat_of(entrant) == nullptr; };
      return lacks(view.selected) || lacks(view.opponent) ||
             std::none_of(match->seats.begin(), match->seats.end(),
                          [&](const auto& seat) { return sought[seat.entrant]; });
    });
  }
  if (view.selected >= 0) {
    const ui::Pane pane("filter", area.cut_top(ui::control_height + 12), {ui::padding, 6});
    std::string names = view.runner.look(view.selected).name;
    if (view.opponent >= 0) names += " – " + view.runner.look(view.opponent).name;
    if (ui::button("league.unfilter",
                   {.icon = ui::Icon::close, .label = ui::tr("league.only", {{"name", names}})})) {
      view.selected = view.opponent = -1;
    }
  }
  const ui::Pane pane("matches", area, {ui::padding, ui::gap});
  note_nobody(shown_.empty());
  ui::draw_rows(static_cast<int>(shown_.size()), league_row_height(),
                [&](int index) { draw_match_row(view, *shown_[index], true, index % 2 == 0); });
}

}  // namespace palestra::page
