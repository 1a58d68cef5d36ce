#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/games/game.hpp"
#include "wasm/games/playback.hpp"
#include "wasm/games/rules_form.hpp"
#include "wasm/players/roster.hpp"
#include "wasm/ui/screen.hpp"

namespace palestra::page {

/// Somebody whom a game offers for a new league.
struct Offer {
  /// It lasts through edits and reloads.
  std::string id;
  league::Entrant entrant;
  /// One of the page's own, which makes up the numbers until there are enough others.
  bool stand_in = false;
};

/// The seconds that a match takes to play, and to show.
struct MatchTime {
  double played = 0;
  double shown = 0;
};

/// The page's side of a game: its screen, and all that the League screen needs to know of it. The views are
/// listed in wasm/app/screens.cpp.
class GameView {
 public:
  explicit GameView(const games::Game& game) : game_(game) {}
  virtual ~GameView() = default;

  const games::Game& game() const { return game_; }
  std::string_view name() const { return game_.about().name; }
  virtual std::unique_ptr<Screen> make_screen() = 0;

  /// The list of players, for a game whose bots are servers. Null for one whose entrants are files.
  virtual Roster* roster() { return nullptr; }
  /// Those files, for the browser's picker: their endings, and the largest.
  virtual std::string_view file_endings() const { return ".json"; }
  virtual std::size_t max_file_bytes() const { return net::max_endpoints_bytes; }
  virtual std::vector<Offer> offers() = 0;
  /// Changes whenever the offers may have.
  virtual int offers_revision() = 0;

  /// Draws the form for a league's rules, and gives what was changed, as `draw_settings` does.
  virtual Json draw_rules(JsonView rules) const { return draw_settings("rules.", game_.settings(), rules); }
  /// Roughly what a move takes, for an entrant that the page itself runs.
  virtual double thinking_ms(const league::Entrant& /*entrant*/) const { return 0; }
  virtual MatchTime match_time(JsonView rules, int seats, double move_ms) const = 0;

  /// `looks` are those of the entrants who played. Throws InputError if the record is malformed.
  virtual std::unique_ptr<Playback> make_playback(const games::Setup& setup, Json record,
                                                  std::vector<Look> looks) const = 0;

 private:
  const games::Game& game_;
};

std::span<const std::unique_ptr<GameView>> game_views();
/// Throws InputError if the page has no such game.
GameView& view_of(std::string_view game);

}  // namespace palestra::page
