#pragma once

#include <array>
#include <optional>
#include <string>

#include "core/darwin/rules.hpp"
#include "core/fixtures/nibbles_match.hpp"
#include "wasm/league/candidates.hpp"

namespace palestra::page {

/// The form that makes a league.
class Setup {
 public:
  enum class Start { none, fast, show };

  Setup();

  fixtures::Game game() const { return game_; }
  Candidates& candidates() { return candidates_[static_cast<int>(game_)]; }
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
  void draw_formats();
  void draw_format_settings();
  void draw_game_rules();
  void draw_estimate();

  fixtures::Game game_ = fixtures::Game::nibbles;
  std::array<Candidates, 2> candidates_;
  league::Settings settings_;
  std::optional<std::int64_t> rounds_;
  std::optional<std::int64_t> seed_;
  fixtures::NibblesRules nibbles_;
  darwin::MatchSettings darwin_;

  /// The settings and the count of entrants that were last drawn on paper, and what came of it.
  std::string estimated_for_;
  int matches_ = 0;
  std::string obstacle_;
};

}  // namespace palestra::page
