#pragma once

#include <functional>
#include <string>
#include <vector>

#include "wasm/league/contest.hpp"
#include "wasm/league/tables.hpp"
#include "wasm/ui/controls.hpp"

namespace palestra::page {

/// What the views of an open league share.
struct Scene {
  explicit Scene(std::unique_ptr<StoredLeague> stored) : contest(std::move(stored)) {}

  const league::League& league() const { return contest.league(); }
  /// Whether the search lets this entrant through.
  bool is_sought(int entrant) const;
  /// The ranks, from 0, of the entrants that the search lets through.
  std::vector<int> sought_ranks() const;

  Contest contest;
  Tables tables;
  std::string search;
  /// The entrant that the side panel tells about, or -1.
  int selected = -1;
  /// With `selected`, narrows the list of matches to one pair; or -1.
  int opponent = -1;
  /// Set by a click on a result, and taken by the screen.
  int match_to_watch = 0;
};

constexpr float league_row_height = 30;

/// Draws only the rows that are in view, in the pane that is open.
void draw_rows(int count, float height, const std::function<void(int index)>& draw_row);
/// A row that can be clicked, with its background painted.
ui::Hit clickable_row(std::string_view id, std::string_view label, float height, bool striped,
                      bool selected = false);

/// A badge and a name. `font` sets the size of both.
void draw_entrant(ui::Rect box, const Look& look, ui::Font font = ui::font::body,
                  ui::Color color = ui::color::text);
void draw_progress_bar(ui::Rect box, double share);

/// One line for a match, which plays it when clicked.
void draw_match_row(Scene& scene, const league::Match& match, bool with_stage, bool striped);
/// A box with a line for each seat, which plays the match when clicked.
void draw_match_box(Scene& scene, const league::Match& match, ui::Rect box);
constexpr float match_box_line = 26;

/// The first three, as large as fits.
void draw_podium(const Scene& scene, ui::Rect area);

}  // namespace palestra::page
