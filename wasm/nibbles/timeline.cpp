#include "wasm/nibbles/timeline.hpp"

#include "core/nibbles/territory.hpp"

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

std::optional<int> Timeline::shut_in_turn(int seat) {
  const nibbles::Loss* const loss = latest_.loss_of(seat);
  if (loss == nullptr) return std::nullopt;
  if (shut_in_turns_.count(seat) == 0) shut_in_turns_[seat] = nibbles::shut_in_turn(replay_, *loss);
  return shut_in_turns_[seat];
}

void Timeline::view(int turn_count) {
  earlier_.reset();
  if (turn_count < latest_.turns_played()) earlier_ = game_after(replay_, turn_count);
}

}  // namespace palestra::page
