#include "host/series_runner.hpp"

#include <list>
#include <mutex>

#include "core/games/entrants.hpp"
#include "host/process.hpp"
#include "host/task_driver.hpp"
#include "host/threads.hpp"

namespace palestra::host {

bool play_series(const SeriesPlan& plan, ProgramSettings& programs) {
  const std::vector<games::Entrant> players = plan.setup_of(0).players;
  const int jobs =
      games::all_stateless(players) ? jobs_that_fit(plan.jobs, games::count_servers(players)) : 1;
  std::mutex mutex;
  std::list<TaskDriver> idle;
  std::int64_t taken = 0;
  run_in_order(jobs, plan.count, [&](std::int64_t index) -> Finish {
    std::list<TaskDriver> own;
    {
      const std::lock_guard lock(mutex);
      if (idle.empty()) idle.emplace_back(programs, [] { return stop_signal() != 0; });
      own.splice(own.end(), idle, idle.begin());
    }
    games::Setup setup = plan.setup_of(index);
    own.front().start_programs(*plan.game, setup);
    const std::shared_ptr<games::Match> match =
        plan.start ? plan.start(index, std::move(setup)) : plan.game->start_game(std::move(setup));
    const bool over = own.front().run(*match);
    // This job may now have to wait for the others, and they for a server that it holds.
    if (jobs > 1 && games::count_servers(players) > 0) own.front().hang_up();
    const std::lock_guard lock(mutex);
    idle.splice(idle.begin(), own);
    return [&, index, match, over] {
      if (over) plan.take(index, *match);
      taken += over ? 1 : 0;
      return over;
    };
  });
  return taken == plan.count;
}

}  // namespace palestra::host
