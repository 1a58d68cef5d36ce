#include "core/nibbles/score.hpp"

#include <algorithm>

namespace palestra::nibbles {

Tally tally_answers(std::span<const Turn> turns, int seat) {
  Tally tally;
  for (const Turn& turn : turns) {
    tally.faults += turn.fault_of(seat) != nullptr ? 1 : 0;
    tally.timed_answers += turn.latency_ms[seat] > 0 ? 1 : 0;
    tally.total_latency_ms += turn.latency_ms[seat];
    tally.worst_latency_ms = std::max(tally.worst_latency_ms, turn.latency_ms[seat]);
  }
  return tally;
}

std::vector<Tally> tally_game(const Game& game, const std::vector<Turn>& turns) {
  std::vector<Tally> tallies(game.board().snake_count());
  for (int seat = 0; seat < game.board().snake_count(); ++seat) {
    Tally& tally = tallies[seat] = tally_answers(turns, seat);
    const Loss* const loss = game.loss_of(seat);
    ++(loss == nullptr ? tally.won : game.place(seat) == 1 ? tally.drawn : tally.lost);
    if (loss != nullptr) ++tally.causes[static_cast<int>(loss->cause)];
  }
  return tallies;
}

void add_tallies(std::vector<Tally>& totals, const std::vector<Tally>& more) {
  totals.resize(more.size());
  for (std::size_t seat = 0; seat < more.size(); ++seat) {
    Tally& total = totals[seat];
    const Tally& tally = more[seat];
    total.won += tally.won;
    total.drawn += tally.drawn;
    total.lost += tally.lost;
    for (std::size_t cause = 0; cause < cause_names.size(); ++cause)
      total.causes[cause] += tally.causes[cause];
    total.faults += tally.faults;
    total.timed_answers += tally.timed_answers;
    total.total_latency_ms += tally.total_latency_ms;
    total.worst_latency_ms = std::max(total.worst_latency_ms, tally.worst_latency_ms);
  }
}

Json to_json(const Tally& tally) {
  Json causes = Json::object();
  for (std::size_t cause = 0; cause < cause_names.size(); ++cause) {
    if (tally.causes[cause] > 0) causes.set(cause_names[cause], tally.causes[cause]);
  }
  return Json::object(
      {{"won", tally.won},
       {"drawn", tally.drawn},
       {"lost", tally.lost},
       {"causes", std::move(causes)},
       {"faults", tally.faults},
       {"mean_latency_ms", tally.timed_answers > 0 ? Json(tally.mean_latency_ms()) : Json()}});
}

}  // namespace palestra::nibbles
