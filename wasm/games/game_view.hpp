#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/league/league.hpp"
#include "wasm/games/playback.hpp"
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
  virtual ~GameView() = default;

  virtual std::string_view name() const = 0;
  virtual std::unique_ptr<Screen> make_screen() = 0;

  /// The list of players, for a game whose bots are servers. Null for one whose entrants are files.
  virtual Roster* roster() { return nullptr; }
  virtual std::vector<Offer> offers() = 0;
  /// Changes whenever the offers may have.
  virtual int offers_revision() = 0;

  /// Draws the form for a league's rules, which start as null, and gives how many entrants they can seat.
  virtual int draw_rules(Json& rules) const = 0;
  /// Roughly what a move takes, for an entrant that the page itself runs.
  virtual double thinking_ms(const league::Entrant& /*entrant*/) const { return 0; }
  virtual MatchTime match_time(JsonView rules, int seats, double move_ms) const = 0;

  /// `looks` are those of the entrants who played. Throws InputError if the record is malformed.
  virtual std::unique_ptr<Playback> make_playback(const league::League& league, const league::Match& match,
                                                  Json record, std::vector<Look> looks) const = 0;
  /// What the host should know on opening a league; usually nothing.
  virtual std::string warning(const league::League& /*league*/,
                              const std::function<Json(const league::Match&)>& /*record_of*/) const {
    return "";
  }
};

std::span<const std::unique_ptr<GameView>> game_views();
/// The game must be one of the list.
GameView& view_of(std::string_view game);

}  // namespace palestra::page
