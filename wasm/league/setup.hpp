#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/league/league.hpp"
#include "wasm/league/candidates.hpp"

namespace palestra::page {

/// The form that makes a league. The browser remembers it.
class Setup {
 public:
  enum class Start { none, fast, show };

  Setup();

  GameView& game() const { return view_of(settings_.game); }
  Candidates& candidates() { return candidates_.at(settings_.game); }
  /// Takes up changes in the game's own screen, and probes its bots.
  void refresh() { candidates().refresh(rules_.at(settings_.game)); }
  /// Turns to that game, and ticks one of its offers.
  void choose(const std::string& game_name, const std::string& offer);
  /// Takes an earlier league's settings, and its entrants in the order of its table.
  void follow_on_from(const league::League& league);

  /// The game, the format and the entrants.
  Candidates::Pick draw_choices(ui::Rect area);
  /// The rules, the estimate, and the buttons that start it.
  Start draw_panel(ui::Rect area);

  /// The new league's journal. Throws InputError.
  std::string founding_lines();

 private:
  league::Settings settings() const;
  void reset();
  void start_over();
  Json to_json() const;
  void restore(JsonView json);
  /// Stores the form if it has changed.
  void save();
  void draw_formats();
  void draw_format_settings();

  void draw_estimate();

  /// By game.
  std::map<std::string, Candidates> candidates_;
  std::map<std::string, Json> rules_;
  league::Settings settings_;

  std::optional<std::int64_t> seed_;

  /// The settings and the count of entrants that were last drawn on paper, and what came of it.
  std::string estimated_for_;
  int matches_ = 0;
  Message obstacle_;

  ui::Stored stored_{"palestra-league-form", 1};
  Json saved_;
};

}  // namespace palestra::page
