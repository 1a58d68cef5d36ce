#pragma once

#include <vector>

#include "core/league/entrant.hpp"
#include "core/nibbles/replay.hpp"

// A game of Nibbles as the journal keeps it: two characters a move, where a replay file takes about twenty.
namespace palestra::games {

/// All but the rules and the players, which the journal has already, and the latencies.
Json pack_game(const nibbles::Replay& replay);

/// `players` go by seat. Throws InputError if the record is malformed.
nibbles::Replay unpack_game(JsonView json, const nibbles::Rules& rules,
                            const std::vector<league::Entrant>& players);

}  // namespace palestra::games
