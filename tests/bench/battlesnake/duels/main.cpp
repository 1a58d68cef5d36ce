// Plays the champion on 11 x 11, with the seats rotated, and prints JSON.
//   battlesnake_duels MODES SNAKES GAMES FIRST_SEED MS RIVAL RIVAL_MS [WEIGHT...]
// MODES is a list with commas. RIVAL is a built-in, of which the champions think for RIVAL_MS. With the
// rival "fit", every snake has the given weights, and new ones are fitted to the games.
#include <ctime>
#include <sstream>
#include <string>

#include <fmt/format.h>

#include "core/battlesnake/builtins.hpp"
#include "core/battlesnake/champion/search.hpp"
#include "core/battlesnake/game.hpp"
#include "core/common/text.hpp"
#include "tests/bench/fitting.hpp"

namespace {

using namespace palestra;
using namespace palestra::battlesnake;

struct Player {
  std::string name;
  double milliseconds = 0;
  std::optional<champion::Weights> weights;
  double seconds = 0;
  double moves = 0;

  Move move(const Board& board, int seat, Random& random) {
    const champion::Budget budget{static_cast<std::int64_t>(milliseconds * champion::work_per_ms)};
    if (!name.starts_with("champion"))
      return choose_move(static_cast<Builtin>(choose_name(name, builtin_names)), board, seat,
                         {random.next()});
    const std::clock_t started = std::clock();
    const champion::Choice choice =
        name == "champion"
            ? champion::search(board, seat, random, budget, weights.value_or(champion::weights_for(board)))
            : champion::first_search(board, seat, random, budget);
    seconds += static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC;
    ++moves;
    return choice.move;
  }

  double mean_ms() const { return 1000 * seconds / std::max(moves, 1.0); }
};

fitting::Position position_of(const Board& board) {
  fitting::Position position(board.snake_count());
  int seat = 0;
  for (const champion::Features& features : champion::features_of(board)) {
    while (!board.snake(seat).alive) ++seat;
    position[seat++].assign(features.begin(), features.end());
  }
  return position;
}

/// A game of a crowd is cut short when two are left, and judged as a duel.
std::vector<double> result_of(const Board& board) {
  if (board.alive_count() == 0) return {};
  std::vector<double> weights;
  for (const int weight : champion::weights_for(board)) weights.push_back(weight / 1000.0);
  return fitting::chances_in(position_of(board), weights);
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  if (argc != 8 && argc != 8 + champion::Feature::count) return 2;
  std::vector<Rules> modes;
  std::istringstream names(argv[1]);
  for (std::string name; std::getline(names, name, ',');) {
    Rules& rules = modes.emplace_back(Rules{static_cast<Mode>(choose_name(name, mode_names))});
    if (rules.constricts()) rules.map = Map::empty;
  }
  const int snakes = std::stoi(argv[2]);
  Player ours{"champion", std::stod(argv[5])};
  if (argc > 8) ours.weights.emplace();
  for (int i = 8; i < argc; ++i) (*ours.weights)[i - 8] = std::stoi(argv[i]);
  const bool fits = std::string_view(argv[6]) == "fit";
  Player rival = fits ? ours : Player{argv[6], std::stod(argv[7])};

  std::array<int, 3> won_drawn_lost{};
  std::vector<fitting::Game> records;
  int turns = 0;
  for (int number = 0; number < std::stoi(argv[3]); ++number) {
    const int own_seat = number % snakes;
    const int deal = number / snakes;
    Game game(modes[deal % modes.size()], snakes, std::stoi(argv[4]) + (fits ? number : deal));
    const Board& board = game.board();
    Random random(derive_seed(std::stoi(argv[4]), number));
    fitting::Game record;
    for (; !board.over() && (fits ? snakes == 2 || board.alive_count() > 2 : board.snake(own_seat).alive);
         ++turns) {
      // A few random moves show the fit positions that good play avoids.
      Player chance{"random"};
      Moves moves{};
      for (int seat = 0; seat < snakes; ++seat) {
        const bool strays = fits && random.below(board.constricts() ? 12 : 200) == 0;
        if (board.snake(seat).alive)
          moves[seat] = (strays ? chance : seat == own_seat ? ours : rival).move(board, seat, random);
      }
      if (fits && board.turn() % 2 == 0) record.positions.push_back(position_of(board));
      game.play(moves);
    }
    record.result = result_of(board);
    if (fits && !record.result.empty()) records.push_back(std::move(record));
    ++won_drawn_lost[board.winner() == own_seat ? 0 : board.alive_count() == 0 ? 1 : 2];
  }
  if (fits) {
    const std::vector<double> weights = fitting::fit(records, champion::Feature::count, 0.85);
    for (int i = 0; i < champion::Feature::count; ++i)
      fmt::print("{} {:.0f}\n", champion::feature_names[i], 1000 * weights[i]);
    return 0;
  }
  fmt::print(R"({{"won":{},"drawn":{},"lost":{},"turns":{},"ms":{:.3f},"rival_ms":{:.3f}}})"
             "\n",
             won_drawn_lost[0], won_drawn_lost[1], won_drawn_lost[2], turns, ours.mean_ms(), rival.mean_ms());
}
