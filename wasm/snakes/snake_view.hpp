#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "wasm/games/game_view.hpp"
#include "wasm/snakes/timeline.hpp"

namespace palestra::page {

enum class Standing { won, drawn, lost };

/// A game of snakes while a Worker plays it for the screen.
class LiveGame {
 public:
  virtual ~LiveGame() = default;

  /// A step plays one turn at most, and a call's lane is its seat.
  virtual net::Task& task() = 0;
  /// A replay with no turns, and one entry of a replay's turns.
  virtual Json opening() const = 0;
  virtual Json turn(int index) const = 0;
  virtual int turn_count() const = 0;
  /// When it is over.
  virtual Standing standing(int seat) const = 0;

  /// 0 for none.
  virtual void set_timeout(int timeout_ms) = 0;
  /// A press of the person with that index: so many quarter turns clockwise, from up or from where it faces.
  virtual void steer(int /*person*/, int /*quarter_turns*/, bool /*relative*/) {}
};

/// The view of a game of snakes steered by HTTP bots. Such a game supplies a LiveGame and a Timeline, and
/// gets the rest: its screen, its list of players, and its place in a league.
///
/// It needs the strings "screen.", "welcome." and "right-answer." with its name, and "rules." with each
/// setting's key.
class SnakeView : public GameView {
 public:
  /// `persons` is empty, or starts with "arrows", "wasd" and "pads". `players_file` lies beside the page, or
  /// is empty.
  SnakeView(const games::Game& game, std::span<const std::string_view> persons, std::string_view players_file)
      : GameView(game), persons_(persons), players_file_(players_file) {}

  /// In a Worker. The rules' timeout may be 0, for none. Throws InputError.
  virtual std::unique_ptr<LiveGame> start_live_game(const games::Setup& setup) const = 0;
  /// Takes a replay that is sound.
  virtual std::unique_ptr<Timeline> open_timeline(JsonView replay) const = 0;
  /// Roughly how many turns a game lasts.
  virtual double usual_turns(JsonView rules, int seats) const = 0;
  /// The page beside this one that describes the protocol, or another site's.
  virtual std::string_view api_page() const = 0;

  /// It listens to two topics: "pad:press", whose data is "q", "e", "z" or "c", for a person on the pads; and
  /// the game's name with ":open", whose data is a replay to show.
  std::unique_ptr<Screen> make_screen() override;
  Roster* roster() override;
  std::vector<Offer> offers() override;
  int offers_revision() override { return roster()->revision(); }
  MatchTime match_time(JsonView rules, int seats, double move_ms) const override;
  std::unique_ptr<Playback> make_playback(const games::Setup& setup, Json record,
                                          std::vector<Look> looks) const override;

 private:
  std::span<const std::string_view> persons_;
  std::string_view players_file_;
  /// Made when it is first needed, since a Worker has the views too.
  std::optional<Roster> roster_;
};

}  // namespace palestra::page
