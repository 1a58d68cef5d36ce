// Plays the champion in paired games, and prints its score as JSON.
//   champion_duels PRESET SIDE GAMES FIRST_SEED MS RIVAL RIVAL_MS [WEIGHTS-FILE]
// RIVAL is a built-in, of which the champions think for RIVAL_MS, or "territory".
#include <cstdlib>
#include <ctime>
#include <string>

#include <fmt/format.h>

#include "core/common/text.hpp"
#include "core/nibbles/champion/duel.hpp"
#include "core/nibbles/referee.hpp"
#include "core/nibbles/score.hpp"
#include "core/nibbles/territory.hpp"
#include "tests/bench/champion/judge_file.hpp"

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

struct Player {
  std::string name;
  double milliseconds = 0;
  champion::Judge judge;
  double seconds = 0;
  double moves = 0;

  Direction move(const Board& board, int seat, const Circumstances& known) {
    if (name == "territory") return territory_move(board, seat, known.preset);
    if (!name.starts_with("champion"))
      return choose_move(static_cast<Builtin>(choose_name(name, builtin_names)), board, seat, known);
    const auto budget = static_cast<std::int64_t>(milliseconds * champion::work_per_ms);
    const std::clock_t started = std::clock();
    const champion::Choice choice =
        name == "champion" && champion::suits_duel_search(board)
            ? champion::search_duel(board, seat, known, budget, judge)
            : champion::search(board, seat, known, budget, champion::weights_for(known.preset));
    seconds += static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC;
    ++moves;
    return choice.move;
  }

  double mean_ms() const { return 1000 * seconds / std::max(moves, 1.0); }
};

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  if (argc != 8 && argc != 9) return 2;
  const auto preset = static_cast<Preset>(choose_name(argv[1], preset_names));
  const int side = std::stoi(argv[2]);
  Player ours{"champion", std::stod(argv[5]),
              argc > 8 ? champion::read_judge(argv[8]) : champion::judge_for(preset, side * side)};
  Player rival{argv[6], std::stod(argv[7]), champion::judge_for(preset, side * side)};

  std::vector<Tally> total;
  int turns = 0;
  for (int game = 0; game < std::stoi(argv[3]); ++game) {
    const int own_seat = game % 2;
    const Seed seed = std::stoi(argv[4]) + game / 2;
    Referee referee({preset, side, side}, std::vector<Identity>(2), seed);
    for (std::array<Answer, 2> answers; !referee.game().over(); ++turns) {
      for (const int seat : {0, 1}) {
        Player& player = seat == own_seat ? ours : rival;
        answers[seat] = {player.move(referee.board(), seat, {preset, Ending::first_crash, seed})};
      }
      referee.play(answers);
    }
    add_tallies(total, {tally_game(referee.game(), {})[own_seat]});
  }
  fmt::print("{}\n", to_json(total[0])
                         .set("turns", turns)
                         .set("ms", ours.mean_ms())
                         .set("rival_ms", rival.mean_ms())
                         .dump());
}
