#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace palestra::league {

/// The ways in which a bot can fail in a game.
constexpr std::array<std::string_view, 3> fault_names = {"timeout", "unreachable", "bad-answer"};
/// For each of those ways, in how many games it did.
using Faults = std::array<int, fault_names.size()>;

/// One entrant's part in a match.
struct Seat {
  /// The index in the order of entry, which is also the seeding.
  int entrant = 0;
  /// 1 is best, and equals share a place. 0 until the match is decided.
  int place = 0;
  /// In the game's own unit: games, rounds or points for places.
  double score = 0;
  /// It did not play, being down or withdrawn.
  bool forfeit = false;
  /// In a comparison, the games of the pair that were drawn.
  std::uint8_t drawn_games = 0;
  Faults faults{};
};

enum class Stage { round, challenge, heat, group, knockout, third_place, final };
constexpr std::array<std::string_view, 7> stage_names = {"round",    "challenge",   "heat", "group",
                                                         "knockout", "third-place", "final"};

/// Where in its format a match stands.
struct Slot {
  /// From 1. The schedule alone decides it, so it names the match and gives it its seed.
  int number = 0;
  Stage stage = Stage::round;
  /// From 1. A cup counts its knockout rounds afresh; in a ladder or hill each challenger has a round.
  int round = 1;
  /// From 0: which group, heat, or tie of a knockout round.
  int group = 0;
};

struct Match : Slot {
  enum class State {
    open,
    played,
    /// Decided with no play and no line in the journal: a bye, or all but one have withdrawn.
    walkover
  };

  State state = State::open;
  /// How often the match with this number was voided.
  int voided = 0;
  /// The journal's line that holds the result.
  int line = 0;
  /// Where somebody must go through, the earlier seat wins a draw.
  std::vector<Seat> seats;

  bool is_open() const { return state == State::open; }
  bool is_played() const { return state == State::played; }
  /// Somebody must go through from it.
  bool is_knockout() const { return stage >= Stage::knockout; }
  const Seat* seat_of(int entrant) const;
  /// How many seats do not forfeit.
  int player_count() const;

  /// Whether first place is shared.
  bool is_drawn() const;
  /// 1 for first place alone, a half for sharing it, otherwise 0. A forfeit never scores. Where a round-robin
  /// or a Swiss seats more than two, it is the share of the others that the seat placed above.
  double points(const Seat& seat) const;
  /// The entrants, best first, with draws broken by seat.
  std::vector<int> finishing_order() const;
  int winner() const;
};

/// Gives each seat its place by score, with those who forfeit behind all who played.
void place_by_score(std::vector<Seat>& seats);

bool same_entrants(const std::vector<Seat>& a, const std::vector<Seat>& b);

}  // namespace palestra::league
