#include "wasm/nibbles/timeline.hpp"

namespace palestra::page {

Timeline::Timeline(nibbles::Replay replay)
    : replay_(std::move(replay)),
      looks_(looks_of(replay_.players)),
      latest_(game_after(replay_, INT32_MAX)) {}

void Timeline::append(const nibbles::Turn& turn) {
  replay_.turns.push_back(turn);
  play_recorded(latest_, turn);
  replay_.result = {latest_.turns_played(), latest_.loser_ids()};
}

void Timeline::view(int turn_count) {
  earlier_.reset();
  if (turn_count < latest_.turns_played()) earlier_ = game_after(replay_, turn_count);
}

}  // namespace palestra::page
