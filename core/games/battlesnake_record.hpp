#pragma once

#include "core/battlesnake/replay.hpp"
#include "core/games/game.hpp"

// A game of Battlesnake as the journal keeps it: a letter a move. The seed gives the starts, the food and the
// hazards again, and a hash shows that they are the same.
namespace palestra::games {

/// It leaves out latencies and shouts.
Json pack_battlesnake_game(const battlesnake::Replay& replay);
/// The replay has no ids for requests yet. Throws InputError if the record is malformed.
battlesnake::Replay unpack_battlesnake_game(JsonView record, const Setup& setup);

}  // namespace palestra::games
