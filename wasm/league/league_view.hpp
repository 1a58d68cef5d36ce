#pragma once

#include <string>
#include <vector>

#include "wasm/league/league_runner.hpp"
#include "wasm/league/tables.hpp"
#include "wasm/ui/rows.hpp"

namespace palestra::page {

/// What the views of an open league share.
struct LeagueView {
  explicit LeagueView(std::unique_ptr<StoredLeague> stored) : runner(std::move(stored)) {}

  const league::League& league() const { return runner.league(); }
  /// Whether the search lets this entrant through.
  bool is_sought(int entrant) const;
  /// The ranks, from 0, of the entrants that the search lets through.
  std::vector<int> sought_ranks() const;

  LeagueRunner runner;
  Tables tables;
  std::string search;
  /// The entrant that the side panel tells about, or -1.
  int selected = -1;
  /// With `selected`, narrows the list of matches to one pair; or -1.
  int opponent = -1;
  /// Set by a click on a result, and taken by the screen.
  int match_to_watch = 0;
  int part_to_watch = 0;
};

inline float league_row_height() {
  return ui::target(30);
}

/// One line for a match, which plays it when clicked.
void draw_match_row(LeagueView& view, const league::Match& match, bool with_stage, bool striped);
/// A box with a line for each seat, which plays the match when clicked.
void draw_match_box(LeagueView& view, const league::Match& match, ui::Rect box);
constexpr float match_box_line = 26;

/// The first three, as large as fits.
void draw_podium(const LeagueView& view, ui::Rect area);

}  // namespace palestra::page
