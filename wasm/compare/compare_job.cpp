#include <optional>
#include <utility>

#include "core/games/jobs.hpp"
#include "core/league/journal.hpp"
#include "wasm/compare/compare_panel.hpp"
#include "wasm/worker/task_loop.hpp"

namespace palestra::page {
namespace {

/// Takes the founding lines of a comparison, plays it, and posts its further lines as bytes.
class CompareJob : public worker::Job {
 public:
  void receive(JsonView /*data*/, const std::string& lines) override {
    journal_.feed(lines);
    journal_.finish();
    play_next(dispatcher_.emplace(games::make_dispatcher(journal_.league())));
  }

 private:
  void play_next(league::Dispatcher& dispatcher) {
    const std::optional<games::Job> job = dispatcher.next();
    if (!job) return post(Json::object({{"over", true}}));
    games::JobTask& task = task_.emplace(games::ticket_for(journal_.league(), *job));
    loop_.run(task, [this, &task, &dispatcher, job = *job] {
      const games::Outcome outcome = task.outcome();
      // Losing every game for being switched off would say nothing of a bot's strength.
      if (outcome.down >= 0) {
        const int entrant =
            job.kind == games::Job::Kind::probe ? job.entrant : job.match.seats[outcome.down].entrant;
        return post(Json::object(
            {{"down", entrant},
             {"state", BotState::of({games::Health::down, outcome.problem}, loop_.diagnosis()).text()}}));
      }
      take(games::lines_for(journal_.league(), dispatcher, job, outcome));
      games::report(dispatcher, job, outcome);
      play_next(dispatcher);
    });
  }

  void take(const std::string& line) {
    if (line.empty()) return;
    journal_.feed(line);
    unsent_ += line;
    const league::League& league = journal_.league();
    const int played = league.draw().played_count();
    if (played == 1 && league.entrants().size() == 2) {
      const Message caveat =
          games::game_of(league.settings())
              .caveat({league.settings().rules, league.entrants(), league.settings().seed});
      if (!caveat.empty()) post(Json::object({{"caveat", caveat.to_json()}}));
    }
    if (browser::now_ms() < next_report_ms_) return;
    post(Json::object());
    // Soon at first, so that even a quick comparison draws a curve. Later the page has more to add up each
    // time.
    next_report_ms_ = browser::now_ms() + (played < 50 ? 0 : 100 + played / 100);
  }

  void post(const Json& news) { worker::post(news, std::exchange(unsent_, {})); }

  league::Journal journal_{"comparison"};
  std::optional<league::Dispatcher> dispatcher_;
  std::optional<games::JobTask> task_;
  worker::TaskLoop loop_;
  std::string unsent_;
  double next_report_ms_ = 0;
};

}  // namespace

std::unique_ptr<worker::Job> make_compare_job() {
  return std::make_unique<CompareJob>();
}

}  // namespace palestra::page
