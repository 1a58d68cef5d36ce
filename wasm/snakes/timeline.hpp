#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/common/json.hpp"
#include "core/common/random.hpp"
#include "core/net/call.hpp"
#include "wasm/snakes/board.hpp"

namespace palestra::page {

/// A game of snakes as the page has it, finished or still growing, and the position of it that is in view.
/// Looking back changes nothing of the game. A position is known by how many turns lead to it.
class Timeline {
 public:
  struct Loss {
    int seat = 0;
    /// The first position that shows it.
    int turn = 0;
    /// "flood ran into 👾 on turn 57"
    std::string text;
  };
  struct Answer {
    /// As the protocol names it, and as a unit vector on the screen. A fault may leave it empty.
    std::string_view move;
    ImVec2 heading;
    /// With "fault." before it, the key of a string; empty if there was none.
    std::string_view fault;
    /// As the core words it.
    std::string detail;
    /// 0 unless a bot was called.
    float latency_ms = 0;
  };
  struct Request {
    /// Nothing unless the player is a bot.
    std::optional<net::Url> url;
    std::string body;
  };

  virtual ~Timeline() = default;

  // The whole game.
  /// Takes what LiveGame::turn gave.
  virtual void append(JsonView turn) = 0;
  virtual Json replay() const = 0;
  virtual int turn_count() const = 0;
  virtual bool over() const = 0;
  /// In order of time.
  virtual std::vector<Loss> losses() const = 0;
  /// These two are for when it is over: "flood wins", and what each seat scores in a league.
  virtual std::string result() const = 0;
  virtual std::vector<double> scores() const = 0;
  virtual std::string rules_in_words() const = 0;
  /// What a snake gave when it was asked about that position, which must not be the last.
  virtual Answer answer(int turn, int seat) const = 0;
  /// For tests.
  virtual Json inspected_state() const = 0;
  /// The turn on which a snake that lost was shut in, if it was.
  std::optional<int> shut_in_turn(int seat) {
    if (!shut_in_turns_.contains(seat)) shut_in_turns_[seat] = find_shut_in_turn(seat);
    return shut_in_turns_[seat];
  }

  // The position in view.
  /// At the last position or past it, the view follows the game again.
  virtual void view(int turn) = 0;
  virtual int turn_in_view() const = 0;
  bool looking_back() const { return turn_in_view() < turn_count(); }
  /// The number of the turn that follows the position, as the game counts.
  virtual int number_of(int turn) const { return turn; }
  virtual bool is_alive(int seat) const = 0;
  /// "Length 12"
  virtual std::string describe_snake(int seat) const = 0;
  /// These three are for a living snake. `player` is where its bot is now.
  virtual Request request(int seat, const league::Entrant& player) const = 0;
  virtual Answer judge(const net::Reply& reply, int seat) const = 0;
  virtual Answer champions_move(int seat) const = 0;
  /// The seat that gets to each cell first, or -1: row by row from the top.
  virtual std::vector<int> territory() const = 0;

  virtual BoardFrame frame(ui::Rect area) const = 0;
  /// All that lies on the floor.
  virtual void draw(const BoardFrame& frame, bool name_tags) const = 0;
  virtual ImVec2 head_of(const BoardFrame& frame, int seat) const = 0;

  const std::vector<league::Entrant>& players() const { return players_; }
  const std::vector<Look>& looks() const { return given_looks.empty() ? looks_.all() : given_looks; }
  std::optional<Seed> seed() const { return seed_; }

  /// A league shows its entrants as it does everywhere.
  std::vector<Look> given_looks;
  /// For a game that this screen played: the players' ids in the roster, and its place in its series, from 1.
  std::vector<std::string> player_ids;
  int game_number = 0;
  int game_count = 0;

 protected:
  /// By seat: each one's name, colour and URL.
  Timeline(std::vector<league::Entrant> players, std::optional<Seed> seed)
      : players_(std::move(players)), looks_(players_), seed_(seed) {}
  virtual std::optional<int> find_shut_in_turn(int seat) const = 0;

 private:
  std::vector<league::Entrant> players_;
  Looks looks_;
  std::optional<Seed> seed_;
  std::map<int, std::optional<int>> shut_in_turns_;
};

/// The board in view, for screen readers. It is empty without a `timeline`.
std::string describe_board(const BoardFrame& frame, const Timeline* timeline);

}  // namespace palestra::page
