// Plays the champion in paired games, and prints its score as JSON.
//   champion_duels PRESET SIDE GAMES FIRST_SEED MS RIVAL RIVAL_MS [WEIGHT...]
// RIVAL is a built-in, of which the champions think for RIVAL_MS, or "territory". With the rival "fit" it
// plays itself, and prints weights that are fitted to the games. Weights are in the order of DuelWeights.
#include <cstdlib>
#include <ctime>
#include <string>

#include <fmt/format.h>

#include "core/common/text.hpp"
#include "core/nibbles/champion/duel.hpp"
#include "core/nibbles/referee.hpp"
#include "core/nibbles/score.hpp"
#include "core/nibbles/territory.hpp"
#include "tests/bench/fitting.hpp"

namespace {

using namespace palestra;
using namespace palestra::nibbles;
using champion::Feature;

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
  std::optional<champion::DuelWeights> weights;
  double seconds = 0;
  double moves = 0;

  Direction move(const Board& board, int seat, const Circumstances& known) {
    if (name == "territory") return territory_move(board, seat, known.preset);
    if (!name.starts_with("champion"))
      return choose_move(static_cast<Builtin>(choose_name(name, builtin_names)), board, seat, known);
    const auto budget = static_cast<std::int64_t>(milliseconds * champion::work_per_ms);
    const std::clock_t started = std::clock();
    const champion::Choice choice =
        name == "champion" && (weights || champion::suits_duel_search(board, known.preset))
            ? champion::search_duel(board, seat, known, budget,
                                    weights.value_or(champion::duel_weights_for(board, known.preset)))
            : champion::search(board, seat, known, budget, champion::weights_for(known.preset));
    seconds += static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC;
    ++moves;
    return choice.move;
  }

  double mean_ms() const { return 1000 * seconds / std::max(moves, 1.0); }
};

fitting::Position position_of(const Board& board, Preset preset) {
  const champion::Outlook outlook = champion::outlook_of(board, 0, preset);
  fitting::Position position(2, std::vector<float>(2 * Feature::count));
  for (const int seat : {0, 1}) {
    for (int i = 0; i < Feature::count; ++i) {
      position[seat][(outlook.contact ? 0 : Feature::count) + i] =
          static_cast<float>(outlook.features[seat][i]) / champion::weight_scale;
    }
  }
  return position;
}

/// A margin tells more than a win, so a narrow win counts as little more than half. In `tron` it is known as
/// soon as the snakes are apart. Empty while the game must go on.
std::vector<double> result_of(const Game& game) {
  const Preset preset = game.rules().preset;
  const champion::Outlook outlook = champion::outlook_of(game.board(), 0, preset);
  if (!game.over() && (outlook.contact || preset != Preset::tron)) return {};
  if (game.losses().size() == 2) return {0.5, 0.5};
  std::array<double, 2> moves{};
  for (const int seat : {0, 1}) {
    const champion::Features& features = outlook.features[seat];
    if (!game.loss_of(seat))
      moves[seat] =
          features[Feature::cells] - features[Feature::colour_surplus] - features[Feature::choked_cells];
  }
  const double share = preset == Preset::classic
                           ? game.loss_of(1) != nullptr
                           : 1 / (1 + std::exp(10 * (moves[1] - moves[0]) / game.board().area()));
  return {share, 1 - share};
}

champion::DuelWeights read_weights(char** words) {
  champion::DuelWeights weights;
  for (int& weight : weights.in_contact) weight = std::stoi(*words++);
  for (int& weight : weights.apart) weight = std::stoi(*words++);
  weights.head_on_now = std::stoi(*words++);
  weights.head_on_later = std::stoi(*words);
  return weights;
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  if (argc != 8 && argc != 10 + 2 * Feature::count) return 2;
  const auto preset = static_cast<Preset>(choose_name(argv[1], preset_names));
  const int side = std::stoi(argv[2]);
  Player ours{"champion", std::stod(argv[5])};
  if (argc > 8) ours.weights = read_weights(argv + 8);
  const bool fits = std::string_view(argv[6]) == "fit";
  Player rival = fits ? ours : Player{argv[6], std::stod(argv[7])};
  Player chance{"random"};

  std::vector<Tally> total;
  std::vector<fitting::Game> records;
  int turns = 0;
  for (int game = 0; game < std::stoi(argv[3]); ++game) {
    const int own_seat = game % 2;
    const Seed seed = std::stoi(argv[4]) + (fits ? game : game / 2);
    Referee referee({preset, side, side}, std::vector<Identity>(2), seed);
    const Board& board = referee.board();
    Random random(seed);
    fitting::Game record;
    for (std::array<Answer, 2> answers; !referee.game().over() && record.result.empty(); ++turns) {
      if (fits && board.turn() % 2 == 0) record.positions.push_back(position_of(board, preset));
      for (const int seat : {0, 1}) {
        // A few random moves early on show the fit positions that good play avoids.
        const bool strays = fits && board.turn() < 2 * side && random.below(2 * side) == 0;
        Player& player = strays ? chance : seat == own_seat ? ours : rival;
        answers[seat] = {player.move(board, seat, {preset, Ending::first_crash, seed})};
      }
      referee.play(answers);
      if (fits) record.result = result_of(referee.game());
    }
    if (fits) {
      records.push_back(std::move(record));
    } else {
      add_tallies(total, {tally_game(referee.game(), {})[own_seat]});
    }
  }
  if (fits) {
    for (const double weight : fitting::fit(records, 2 * Feature::count, 0.9))
      fmt::print("{:.0f} ", 1000 * weight);
    fmt::print("\n");
    return 0;
  }
  fmt::print("{}\n", to_json(total[0])
                         .set("turns", turns)
                         .set("ms", ours.mean_ms())
                         .set("rival_ms", rival.mean_ms())
                         .dump());
}
