#include "wasm/nibbles/timeline.hpp"

#include "core/nibbles/territory.hpp"
#include "wasm/ui/strings.hpp"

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

std::string describe_loss(const nibbles::Loss& loss, std::span<const Look> looks) {
  const std::string text = ui::tr("cause.", name_of(loss.cause),
                                  {{"name", looks[loss.seat].name},
                                   {"rival", loss.rival ? looks[*loss.rival].name : ""},
                                   {"turn", loss.turn}});
  return loss.detail.empty() ? text : text + ": " + ui::translated(loss.detail);
}

std::string describe_result(const nibbles::Game& game, std::span<const Look> looks) {
  std::vector<int> winners;
  for (int seat = 0; seat < game.board().snake_count(); ++seat) {
    if (game.loss_of(seat) == nullptr) winners.push_back(seat);
  }
  if (winners.empty()) return ui::tr("result.draw");
  if (winners.size() == 1) return ui::tr("result.winner", {{"name", looks[winners[0]].name}});
  std::string losers;
  for (const nibbles::Loss& loss : game.losses())
    losers += (losers.empty() ? "" : ", ") + looks[loss.seat].name;
  return ui::tr(game.losses().size() == 1 ? "result.loser" : "result.losers", {{"name", losers}});
}

}  // namespace palestra::page
