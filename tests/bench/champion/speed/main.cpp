// Searches the same positions with bitboards and with plain arrays, and prints a JSON line for each preset.
// Usage: champion_speed [SIDE]
#include <algorithm>
#include <ctime>
#include <string>

#include <fmt/core.h>

#include "core/nibbles/champion/search.hpp"
#include "core/nibbles/referee.hpp"
#include "tests/core/nibbles/plain_terrain.hpp"

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  using namespace palestra::nibbles;
  const int side = argc > 1 ? std::stoi(argv[1]) : 30;
  for (const Preset preset : {Preset::classic, Preset::lagash, Preset::tron}) {
    Referee referee({preset, side, side}, std::vector<Identity>(2), 1);
    std::array<double, 2> seconds{};
    double positions = 0;
    double moves = 0;
    double slowest = 0;
    while (!referee.game().over() && referee.board().turn() <= 300) {
      std::array<champion::Choice, 2> choices;
      for (int plain = 0; plain < 2 && referee.board().turn() % 10 == 1; ++plain) {
        const std::clock_t started = std::clock();
        choices[plain] = champion::search(
            referee.board(), 0, {preset}, 10 * champion::work_per_ms, champion::weights_for(preset),
            plain == 1 ? champion::PlainTerrain::make : champion::make_bitboard_terrain);
        const double taken = static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC;
        seconds[plain] += taken;
        if (plain == 0) slowest = std::max(slowest, taken);
      }
      if (choices[0] != choices[1]) return 1;
      positions += static_cast<double>(choices[0].positions);
      moves += choices[0].positions > 0 ? 1 : 0;
      referee.play(
          std::vector{referee.ask(Builtin::champion_easy, 0, 0), referee.ask(Builtin::champion_easy, 1, 0)});
    }
    fmt::print(R"({{"preset":"{}","bitboards":{},"plain":{},"mean_ms":{},"slowest_ms":{}}})"
               "\n",
               name_of(preset), positions / seconds[0], positions / seconds[1], 1000 * seconds[0] / moves,
               1000 * slowest);
  }
}
