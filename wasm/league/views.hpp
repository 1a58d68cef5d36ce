#pragma once

#include <optional>
#include <set>
#include <tuple>

#include "core/games/endings.hpp"
#include "core/league/measurement.hpp"
#include "wasm/league/league_view.hpp"

// The tabs of an open league. Each fills `area`, scrolls by itself, and draws only what is in view.
namespace palestra::page {

/// Takes a line or two off the foot of `area` for the string of that key.
void draw_footnote(ui::Rect& area, std::string_view key);

void draw_standings(LeagueView& view, ui::Rect area);
void draw_rating_chart(LeagueView& view, ui::Rect area);

void draw_groups(LeagueView& view, ui::Rect area);
void draw_bracket(LeagueView& view, ui::Rect area);
void draw_heats(LeagueView& view, ui::Rect area);
/// For a ladder or a hill: each entrant with the challenges that it made.
void draw_rungs(LeagueView& view, ui::Rect area);

class CrossTable {
 public:
  /// Returns true when a cell with several matches was clicked, and the view has been narrowed to its pair.
  bool draw(LeagueView& view, ui::Rect area);

 private:
  int first_column_ = 0;
};

/// For a comparison: its figures, how its games ended, and some losses to watch.
class ComparisonView {
 public:
  void draw(LeagueView& view, ui::Rect area);

 private:
  void follow(const LeagueView& view);

  int version_ = 0;
  std::size_t acts_ = 0;
  std::optional<league::Measurement> measurement_;
  games::Endings endings_;
  /// The journal's lines whose matches `endings_` has.
  std::set<int> counted_lines_;
  bool counted_all_ = false;
};

class MatchList {
 public:
  void draw(LeagueView& view, ui::Rect area);

 private:
  std::vector<const league::Match*> shown_;
  /// What `shown_` was made from.
  std::tuple<int, std::string, int, int> key_;
};

}  // namespace palestra::page
