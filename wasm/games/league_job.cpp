#include <deque>
#include <optional>

#include "core/net/endpoints.hpp"
#include "wasm/games/worker_pool.hpp"
#include "wasm/worker/task_loop.hpp"

namespace palestra::page {
namespace {

class LeagueJob : public worker::Job {
 public:
  void receive(JsonView data, const std::string& /*bytes*/) override {
    tickets_.push_back(games::read_ticket(data));
    if (!task_) start_next();
  }

 private:
  void start_next() {
    task_.reset();
    if (tickets_.empty()) return;
    games::JobTask& task = task_.emplace(tickets_.front());
    loop_.run(task, [this, &task, started_ms = browser::now_ms()] { finish(task.outcome(), started_ms); });
  }

  void finish(const games::Outcome& outcome, double started_ms) {
    std::string problem;
    if (outcome.down >= 0) {
      const bool is_command = net::is_command(tickets_.front().setup.players[outcome.down].url);
      problem = (is_command ? BotState{Readiness::command}
                            : BotState::of({games::Health::down, outcome.problem}, loop_.diagnosis()))
                    .text();
    }
    worker::post(
        Json::object({{"down", outcome.down}, {"problem", problem}, {"ms", browser::now_ms() - started_ms}}),
        outcome.line);
    tickets_.pop_front();
    start_next();
  }

  /// The first is the task's.
  std::deque<games::Ticket> tickets_;
  std::optional<games::JobTask> task_;
  worker::TaskLoop loop_;
};

}  // namespace

std::unique_ptr<worker::Job> make_league_job() {
  return std::make_unique<LeagueJob>();
}

}  // namespace palestra::page
