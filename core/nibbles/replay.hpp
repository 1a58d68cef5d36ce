#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/common/json.hpp"
#include "core/nibbles/game.hpp"

namespace palestra::nibbles {

constexpr std::string_view replay_format = "palestra-nibbles-replay";
constexpr int replay_version = 1;
/// The longest possible game makes about 20 MB.
constexpr std::size_t max_replay_bytes = 32 << 20;

/// Who sits in a seat. Any of these may be empty.
struct Identity {
  std::string name;
  std::string color;
  std::string url;
};

struct Result {
  int turns = 0;
  /// In rising order.
  std::vector<int> loser_ids;
  bool operator==(const Result&) const = default;
};

/// The record of a game, finished or not. Starts and orders are written out, so it needs no generator.
struct Replay {
  Rules rules;
  std::optional<Seed> seed;
  std::vector<Identity> players;
  std::vector<Start> starts;
  std::vector<Turn> turns;
  /// As recorded; `verify` checks it.
  Result result;
};

Json to_json(const Replay& replay);
/// Throws InputError if the file is malformed. Whether its result follows is for `verify` to say.
Replay read_replay(JsonView json);

/// One entry of "turns", for passing on a game while it is played.
Json to_json(const Turn& turn, const Replay& replay);
Turn read_turn(JsonView json, const Replay& replay);
/// One entry of a turn's "faults".
Fault read_fault(JsonView json, const Replay& replay);

/// Plays one recorded turn, leaving out of its order any snakes that are gone. Throws InputError if the order
/// lacks a living one.
void play_recorded(Game& game, const Turn& turn);

/// A game's first fault, as the loss that it was or, under FaultPolicy::straight, would have been. It has no
/// cell.
std::optional<Loss> first_fault(const Replay& replay);

/// The game after that many turns, or at its end if that comes sooner.
Game game_after(const Replay& replay, int turn_count);

struct Verdict {
  Game game;
  /// Empty if the recorded result follows from the recorded moves.
  std::string problem;
  /// The same in every language.
  Message reason;
};
Verdict verify(const Replay& replay);

/// A fingerprint of the rules, the starts, the orders, the moves and the result; not of names or latencies.
std::string hash_of(const Replay& replay);

/// {"turns", "losers", "causes", "places", "losses"}
Json outcome_json(const Game& game);

}  // namespace palestra::nibbles
