#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/battlesnake/replay.hpp"

// What follows from a replay: its positions, its result, and how each snake went out.
namespace palestra::battlesnake {

Board first_board(const Replay& replay);
/// Plays one recorded turn. A living snake that has no move in it repeats its last.
void play_recorded(Board& board, const Turn& turn);
/// The position after that many turns, or at the game's end if that comes sooner.
Board board_after(const Replay& replay, int turn_count);
Board last_board(const Replay& replay);

struct Verdict {
  Board board;
  /// Empty if the recorded result follows from the recorded moves.
  Message problem;
};
Verdict verify(const Replay& replay);

/// A fingerprint of the board, the starts, the moves, the food and the hazards; not of names or latencies.
std::string hash_of(const Replay& replay);

/// A replay's "result": {"turns", "causes", "out_on", "alive", "food"}.
Json result_json(const Replay& replay, const Board& board);
/// The same with "winner", "places", "rivals" and "faults". A cause that a log does not settle is null, and
/// "unsettled" lists what it may have been.
Json outcome_json(const Replay& replay, const Board& board);
Json doubts_json(const Replay& replay);

/// The seats that are out, in the order in which they went.
std::vector<int> seats_out(const Board& board);

/// For a snake that is out, such as "flood ran into random at (4, 7) on turn 57." `name_of_seat` may give
/// other names than the replay's.
Message describe_exit(const Replay& replay, const Board& board, int seat,
                      const std::function<std::string(int)>& name_of_seat = {});

/// For a snake that ran into a wall or a body: the turn whose moves left it shut in for good. Nothing if it
/// had a way out to the last.
std::optional<int> shut_in_turn(const Replay& replay, int seat, const Exit& exit);

}  // namespace palestra::battlesnake
