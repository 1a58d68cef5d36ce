
#include "wasm/darwin/jobs.hpp"

#include <stdexcept>

#include "wasm/compare/compare_panel.hpp"
#include "wasm/games/worker_pool.hpp"
#include "wasm/players/bot_caller.hpp"
#include "wasm/snakes/series.hpp"
#include "wasm/worker/job.hpp"

namespace palestra::worker {

std::unique_ptr<Job> make_job(std::string_view name) {
  if (name == "series") return page::make_series_job();
  if (name == "compare") return page::make_compare_job();
  if (name == "caller") return page::make_caller_job();
  if (name == "league") return page::make_league_job();
  if (name == "darwin") return page::darwin_page::make_match_job();
  if (name == "world") return page::darwin_page::make_world_job();
  if (name == "trials") return page::darwin_page::make_trials_job();
  throw std::logic_error("no job is called " + std::string(name));
}

}  // namespace palestra::worker
