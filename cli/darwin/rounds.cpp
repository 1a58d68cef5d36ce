#include "cli/darwin/rounds.hpp"

#include <atomic>
#include <mutex>

#include <fmt/core.h>

#include "cli/progress.hpp"
#include "host/threads.hpp"

namespace palestra::cli {

void play_rounds(const darwin::MatchSetup& setup, int count, int jobs, bool keep_ledger,
                 const std::function<bool(darwin::RoundResult)>& take) {
  constexpr int cycles_between_reports = 20;
  // Threads run ahead into rounds that the match may turn out not to need.
  std::atomic<bool> wanted = true;
  std::mutex screen;
  Progress progress("cycles", 0);
  std::int64_t cycles = 0;
  int awaited = 0;

  host::run_in_order(jobs, count, [&](std::int64_t index) -> host::Finish {
    darwin::Round round(setup, static_cast<int>(index), keep_ledger);
    while (!round.over() && wanted) {
      round.step();
      if (round.world().cycle % cycles_between_reports != 0) continue;
      const std::lock_guard lock(screen);
      cycles += cycles_between_reports;
      if (index != awaited) continue;
      progress.show(cycles, fmt::format("round {}, cycle {}, {} bots", index + 1, round.world().cycle,
                                        round.world().living.size()));
    }
    return [&, result = round.result()] {
      const std::lock_guard lock(screen);
      progress.clear();
      ++awaited;
      return wanted = take(result);
    };
  });
}

}  // namespace palestra::cli
