#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/league/report.hpp"
#include "core/league/schedule.hpp"
#include "wasm/league/views.hpp"
#include "wasm/league/wording.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

constexpr float tile_gap = 14;
constexpr float tile_title_height = 28;
constexpr float tie_height = 2 * match_box_line;

/// Lays tiles of one size out in rows, in the pane that is open.
void draw_tiles(int count, float least_width, float height,
                const std::function<void(int, ui::Rect)>& draw_tile) {
  const int across = std::max(1, static_cast<int>((ui::room() + tile_gap) / (least_width + tile_gap)));
  const float width = std::floor((ui::room() - tile_gap * (across - 1)) / across);
  ui::draw_rows((count + across - 1) / across, height + tile_gap, [&](int row) {
    const ui::Rect line = ui::take_row(height + tile_gap);
    for (int column = 0; column < across && row * across + column < count; ++column) {
      const ImVec2 corner = line.min + ImVec2(column * (width + tile_gap), 0);
      draw_tile(row * across + column, {corner, corner + ImVec2(width, height)});
    }
    ui::place_at({line.min.x, line.max.y});
    ImGui::Dummy({0, 0});
  });
}

void draw_group_table(const LeagueView& view, const league::Group& group, ui::Rect box,
                      std::string_view title) {
  const ui::Group table(ui::Role::table, title);
  {
    const ui::Group headings(ui::Role::head_row);
    for (const std::string_view key : {"league.entrant", "league.record", "league.column.points"})
      ui::note_text_at(box, ui::tr(key));
  }
  for (std::size_t place = 0; place < group.rows.size(); ++place) {
    const league::Row& row = group.rows[place];
    const ui::Group cells(ui::Role::row);
    ui::Rect line = box.cut_top(match_box_line);
    const bool goes_through = place < league::qualifiers_a_group(view.tables.groups().size());
    if (goes_through) ui::fill(ui::Rect(line).cut_left(7).inset(2), ui::color::accent, 2);
    line.cut_left(14);
    ui::draw_text_in(line.cut_right(40), points_text(row.tally.points), ui::font::bold, ui::color::text,
                     ui::Align::right);
    const league::Tally& tally = row.tally;
    ui::draw_text_in(
        line.cut_right(70),
        std::to_string(tally.won) + "–" + std::to_string(tally.drawn) + "–" + std::to_string(tally.lost),
        ui::font::small, ui::color::muted, ui::Align::right);
    draw_entrant(line, view.runner.look(row.entrant));
  }
}

/// The lines from two ties to the one that their winners meet in.
void draw_fork(ui::Rect tie, float reach) {
  const float y = std::round(tie.center().y);
  const float x = std::round(tie.min.x - tile_gap);
  ui::fill({{x, y}, {tie.min.x, y + 1}}, ui::color::line);
  ui::fill({{x, y - reach}, {x + 1, y + reach}}, ui::color::line);
  for (const float end : {y - reach, y + reach})
    ui::fill({{x - tile_gap, end}, {x + 1, end + 1}}, ui::color::line);
}

void draw_tie(LeagueView& view, const league::Match* match, ui::Rect box) {
  const ImVec2 reach(0, ui::is_mirrored() ? 32 * tie_height : tie_height);
  if (!ImGui::IsRectVisible(box.min - reach, box.max + reach)) return;
  if (match != nullptr) return draw_match_box(view, *match, box);
  ImGui::GetWindowDrawList()->AddRect(box.min, box.max, ui::color::line, ui::corner_radius);
}

}  // namespace

void draw_groups(LeagueView& view, ui::Rect area) {
  std::vector<int> shown;
  std::size_t most_rows = 0;
  std::size_t most_matches = 0;
  const std::vector<league::Group>& groups = view.tables.groups();
  for (int index = 0; index < static_cast<int>(groups.size()); ++index) {
    const league::Group& group = groups[index];
    if (std::none_of(group.rows.begin(), group.rows.end(),
                     [&](const auto& row) { return view.is_sought(row.entrant); }))
      continue;
    shown.push_back(index);
    most_rows = std::max(most_rows, group.rows.size());
    most_matches = std::max(most_matches, group.matches.size());
  }
  // A large group's matches are left to the list of matches.
  if (most_matches > 15) most_matches = 0;
  const float table_height = match_box_line * most_rows;
  const float height = tile_title_height + table_height + league_row_height() * most_matches + 3 * ui::gap;
  const ui::Pane pane("groups", area, {ui::padding, ui::gap});
  draw_tiles(static_cast<int>(shown.size()), 290, height, [&](int index, ui::Rect tile) {
    const league::Group& group = groups[shown[index]];
    ui::fill(tile, ui::color::panel, ui::corner_radius + 2);
    tile = {tile.min + ImVec2(10, 4), tile.max - ImVec2(10, 4)};
    const std::string title = ui::tr("league.stage.group", {{"group", league::group_letters(shown[index])}});
    ui::draw_text_in(tile.cut_top(tile_title_height), title, ui::font::bold, ui::color::muted);
    draw_group_table(view, group, tile.cut_top(table_height), title);
    if (most_matches == 0) return;
    tile.cut_top(ui::gap);
    const ui::Pane matches("group-" + std::to_string(shown[index]), tile, {0, 0});
    ui::draw_rows(static_cast<int>(group.matches.size()), league_row_height(),
                  [&](int row) { draw_match_row(view, *group.matches[row], false, false); });
  });
}

void draw_bracket(LeagueView& view, ui::Rect area) {
  const std::vector<const league::Match*>& listed = view.tables.listed();
  const auto first = std::find_if(listed.begin(), listed.end(),
                                  [](const auto* match) { return match->stage != league::Stage::group; });
  const ui::Pane pane("bracket", area, {ui::padding, ui::gap});
  if (first == listed.end()) {
    ui::space(40);
    return ui::paragraph(ui::tr("league.no-bracket"), ui::font::body, ui::color::muted, ui::Align::center);
  }
  const int size = knockout_size(view.league().draw(), **first);
  const int rounds = static_cast<int>(std::lround(std::log2(size)));
  // Where not all rounds fit, those in view start at the one being played.
  const int columns = std::clamp(static_cast<int>(ui::room() / 160), 1, rounds);
  const auto open = std::find_if(first, listed.end(), [](const auto* match) { return match->is_open(); });
  const int first_round = std::min(open == listed.end() ? rounds : (*open)->round, rounds - columns + 1);
  const auto match_at = [&](int round, int tie, bool third_place) -> const league::Match* {
    // They are listed in this order.
    const auto place_of = [](const league::Match* match) {
      return std::tuple(match->round, match->group, match->stage != league::Stage::third_place);
    };
    const std::tuple wanted(round, tie, !third_place);
    const auto found = std::partition_point(first, listed.end(),
                                            [&](const auto* match) { return place_of(match) < wanted; });
    return found != listed.end() && place_of(*found) == wanted ? *found : nullptr;
  };

  const float width = std::min(260.0F, std::floor((ui::room() - 2 * tile_gap * (columns - 1)) / columns));
  const float height =
      std::max((size >> first_round) * (tie_height + tile_gap), std::min(330.0F, area.height() - 50));
  ui::Rect field = ui::take_row(tile_title_height + height);
  field.cut_left((field.width() - columns * (width + 2 * tile_gap) + 2 * tile_gap) / 2);
  for (int round = first_round; round < first_round + columns; ++round) {
    ui::Rect column = field.cut_left(width);
    field.cut_left(2 * tile_gap);
    const int ties = size >> round;
    ui::draw_text_in(column.cut_top(tile_title_height), knockout_in_words(2 * ties), ui::font::small_bold,
                     ui::color::muted, ui::Align::center);
    for (int tie = 0; tie < ties; ++tie) {
      const float top = std::round(column.min.y + height / ties * (tie + 0.5F) - tie_height / 2);
      ui::Rect box{{column.min.x, top}, {column.max.x, top + tie_height}};
      if (round > first_round) draw_fork(box, std::round(height / ties / 4));
      draw_tie(view, match_at(round, tie, false), box);
      const league::Match* const third = ties == 1 ? match_at(round, 0, true) : nullptr;
      if (third == nullptr) continue;
      box = {box.min + ImVec2(0, tie_height + 20), box.max + ImVec2(0, tie_height + 20 + tile_title_height)};
      ui::draw_text_in(box.cut_top(tile_title_height), ui::tr("league.stage.third-place"),
                       ui::font::small_bold, ui::color::muted, ui::Align::center);
      draw_tie(view, third, box);
    }
  }
}

void draw_heats(LeagueView& view, ui::Rect area) {
  std::vector<const league::Match*> heats(view.tables.listed().rbegin(), view.tables.listed().rend());
  std::stable_sort(heats.begin(), heats.end(), [](const auto* a, const auto* b) {
    return std::pair(-a->round, a->group) < std::pair(-b->round, b->group);
  });
  std::erase_if(heats, [&](const league::Match* heat) {
    return std::none_of(heat->seats.begin(), heat->seats.end(),
                        [&](const auto& seat) { return view.is_sought(seat.entrant); });
  });
  std::size_t most_seats = 2;
  for (const league::Match* heat : heats) most_seats = std::max(most_seats, heat->seats.size());
  const ui::Pane pane("heats", area, {ui::padding, ui::gap});
  draw_tiles(static_cast<int>(heats.size()), 240, tile_title_height + match_box_line * most_seats,
             [&](int index, ui::Rect tile) {
               const league::Match& heat = *heats[index];
               ui::draw_text_in(tile.cut_top(tile_title_height), stage_in_words(view.league(), heat),
                                ui::font::small_bold, ui::color::muted);
               draw_match_box(view, heat,
                              tile.cut_top(match_box_line * std::max<std::size_t>(2, heat.seats.size())));
             });
}

void draw_rungs(LeagueView& view, ui::Rect area) {
  const float rung_height = ui::target(38) + 4;
  constexpr float chip_width = 74;
  draw_footnote(area, "league.rungs-note");
  const std::vector<const league::Match*>& listed = view.tables.listed();
  const bool hill = view.league().settings().format == league::Format::hill;
  const std::vector<int> ranks = view.sought_ranks();
  const ui::Pane pane("rungs", area, {ui::padding, ui::gap});
  ui::draw_rows(static_cast<int>(ranks.size()), rung_height, [&](int index) {
    const int entrant = view.tables.rows()[ranks[index]].entrant;
    const ui::Scope scope(entrant);
    const ui::Rect whole = ui::take_row(rung_height);
    ui::Rect line{whole.min, whole.max - ImVec2(0, 4)};
    ui::fill(line, ranks[index] == 0 ? ui::mix(ui::color::panel, ui::color::accent, 0.14F) : ui::color::panel,
             ui::corner_radius);
    ui::draw_text_in(line.cut_left(46), std::to_string(ranks[index] + 1), ui::font::heading,
                     ranks[index] == 0 ? ui::color::accent : ui::color::muted, ui::Align::center);
    draw_entrant(line.cut_left(line.width() * (area.is_narrow() ? 0.44F : 0.36F)), view.runner.look(entrant),
                 ui::font::bold,
                 view.league().draw().is_withdrawn(entrant) ? ui::color::muted : ui::color::text);

    // A challenger's round is its index, and a holder's defences follow its own challenge.
    std::vector<const league::Match*> own;
    auto match = std::partition_point(listed.begin(), listed.end(),
                                      [&](const auto* each) { return each->round < entrant; });
    for (;
         match != listed.end() && (hill ? (*match)->seat_of(entrant) != nullptr : (*match)->round == entrant);
         ++match) {
      if ((*match)->is_played()) own.push_back(*match);
    }
    const auto fitting = static_cast<std::size_t>(line.width() / chip_width);
    for (std::size_t at = own.size() > fitting ? own.size() - fitting : 0; at < own.size(); ++at) {
      const league::Seat& self = *own[at]->seat_of(entrant);
      const league::Seat& other = own[at]->seats[own[at]->seats[0].entrant == entrant ? 1 : 0];
      ui::Rect chip = line.cut_left(chip_width);
      ui::place_at(chip.min);
      const ImVec2 target = chip.size();
      chip = {chip.min + ImVec2(0, 5), chip.max - ImVec2(4, 5)};
      const std::string words = match_in_words(view.league(), *own[at]);
      const ui::Hit hit = ui::hit_area("match-" + std::to_string(own[at]->number), target, words);
      ui::tip(words);
      if (hit.pressed) view.match_to_watch = own[at]->number;
      const ui::Color tone = own[at]->winner() == entrant ? ui::color::accent : ui::color::danger;
      ui::fill(chip, ui::with_alpha(tone, hit.hovered ? 0.42F : 0.2F), 14);
      draw_badge(view.runner.look(other.entrant), chip.cut_right(28).center(), 10);
      ui::draw_text_in(chip, points_text(self.score) + "–" + points_text(other.score), ui::font::small,
                       ui::color::text, ui::Align::right);
    }
    ui::place_at({whole.min.x, whole.max.y});
    ImGui::Dummy({0, 0});
  });
}

}  // namespace palestra::page
