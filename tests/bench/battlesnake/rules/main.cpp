// Turns per CPU second of the rules alone, on 11 x 11, with no player and no record. It plays the moves of
// 200 games of builtin:flood again and again, dealing the starts and the food each time. The baseline is a
// plain reading of the rules, which is handed the food. Usage: battlesnake_rules_bench SNAKES
#include <ctime>
#include <string>

#include <fmt/core.h>

#include "core/battlesnake/builtins.hpp"
#include "core/battlesnake/game.hpp"
#include "tests/core/battlesnake/plain_rules.hpp"

namespace {

using namespace palestra;
using namespace palestra::battlesnake;

struct Script {
  Seed seed = 0;
  std::vector<PlainSnake> starts;
  std::vector<Moves> moves;
  /// Before each turn.
  std::vector<std::vector<Cell>> food;
};

Script script_of(int snake_count, Seed seed) {
  Script script{seed};
  Game game({}, snake_count, seed);
  for (int seat = 0; seat < snake_count; ++seat) script.starts.push_back({game.board().body(seat)});
  while (!game.board().over()) {
    Moves& moves = script.moves.emplace_back();
    for (int seat = 0; seat < snake_count; ++seat) {
      if (game.board().snake(seat).alive)
        moves[seat] = choose_move(Builtin::flood, game.board(), seat, {seed});
    }
    script.food.push_back(game.board().food());
    game.play(moves);
  }
  return script;
}

/// `play` gives whether the game ended as it should. The rate is 0 if one did not.
template <typename Play>
double turns_a_second(const std::vector<Script>& scripts, const Play& play) {
  double turns = 0;
  const std::clock_t started = std::clock();
  while (std::clock() - started < CLOCKS_PER_SEC / 2) {
    for (const Script& script : scripts) {
      if (!play(script)) return 0;
      turns += static_cast<double>(script.moves.size());
    }
  }
  return turns * CLOCKS_PER_SEC / static_cast<double>(std::clock() - started);
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  if (argc != 2) return 2;
  const int snake_count = std::stoi(argv[1]);
  const Rules rules;
  std::vector<Script> scripts(200);
  for (std::size_t seed = 0; seed < scripts.size(); ++seed) scripts[seed] = script_of(snake_count, seed);

  const double ours = turns_a_second(scripts, [&](const Script& script) {
    Game game(rules, snake_count, script.seed);
    for (const Moves& moves : script.moves) game.play(moves);
    return game.board().over();
  });
  const double plain = turns_a_second(scripts, [&](const Script& script) {
    std::vector<PlainSnake> snakes = script.starts;
    for (std::size_t turn = 0; turn < script.moves.size(); ++turn) {
      play_plainly(rules, script.food[turn], {}, script.moves[turn], snakes);
    }
    return std::count_if(snakes.begin(), snakes.end(),
                         [](const PlainSnake& snake) { return !snake.cause; }) <= 1;
  });
  fmt::print(R"({{"ours":{},"plain":{}}})", ours, plain);
}
