// Plays the champion in paired games on 30 x 30, and prints its score as JSON. It is also the tool for
// tuning:
//   champion_duels PRESET RIVAL GAMES MS [FIRST_SEED [CELL EDGE DECIDED_MOVE HEAD_ON HORIZON HORIZON_ALONE]]
// RIVAL is a built-in, "territory", or "self": the champion with its shipped weights and the same budget.
#include <cstdlib>
#include <string>

#include <fmt/core.h>

#include "core/common/text.hpp"
#include "core/nibbles/champion/search.hpp"
#include "core/nibbles/referee.hpp"
#include "core/nibbles/score.hpp"
#include "core/nibbles/territory.hpp"

namespace {

using namespace palestra;
using namespace palestra::nibbles;

/// Takes the move after which it is first to the most cells more than its rival, and shuns head-on crashes.
Direction territory_move(const Board& board, int seat, Preset preset) {
  Direction best = board.snake(seat).direction;
  int best_lead = INT32_MIN;
  for (const Direction direction : directions) {
    if (!board.is_safe(seat, direction)) continue;
    Board after = board;
    after.face(seat, direction);
    after.extend(seat);
    const std::vector<int> cells = territory_of(after, preset).cell_counts;
    const Cell head = after.snake(seat).head;
    const Cell rival = after.snake(1 - seat).head;
    const bool risky = std::abs(head.x - rival.x) + std::abs(head.y - rival.y) == 1;
    const int lead = cells[seat] - cells[1 - seat] - (risky ? board.area() / 3 : 0);
    if (lead > best_lead) {
      best_lead = lead;
      best = direction;
    }
  }
  return best;
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  if (argc != 5 && argc != 6 && argc != 12) return 2;
  const auto preset = static_cast<Preset>(choose_name(argv[1], preset_names));
  const std::string rival = argv[2];
  const auto budget = static_cast<std::int64_t>(std::stod(argv[4]) * champion::work_per_ms);
  const auto number = [argv](int index) { return std::stoi(argv[index]); };
  const champion::Weights shipped = champion::weights_for(preset);
  const champion::Weights tried =
      argc == 12 ? champion::Weights{number(6), number(7), number(8), number(9), number(10), number(11)}
                 : shipped;

  const auto rival_answer = [&](const Referee& referee, int seat) -> Answer {
    if (rival == "territory") return {territory_move(referee.board(), seat, preset)};
    if (rival == "self") return {champion::search(referee.board(), seat, {preset}, budget, shipped).move};
    return referee.ask(static_cast<Builtin>(choose_name(rival, builtin_names)), seat, 0);
  };
  std::vector<Tally> total;
  int turns = 0;
  for (int game = 0; game < number(3); ++game) {
    const int seat = game % 2;
    Referee referee({preset}, std::vector<Identity>(2), (argc > 5 ? number(5) : 1) + game / 2);
    for (std::array<Answer, 2> answers; !referee.game().over(); ++turns) {
      answers[seat] = {champion::search(referee.board(), seat, {preset}, budget, tried).move};
      answers[1 - seat] = rival_answer(referee, 1 - seat);
      referee.play(answers);
    }
    add_tallies(total, {tally_game(referee.game(), {})[seat]});
  }
  fmt::print("{}\n", to_json(total[0]).set("turns", turns).dump());
}
