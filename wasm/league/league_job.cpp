
#include <deque>

#include "core/fixtures/task.hpp"
#include "wasm/league/worker_pool.hpp"
#include "wasm/players/bot_caller.hpp"
#include "wasm/worker/http_calls.hpp"

namespace palestra::page {
namespace {

class LeagueJob : public worker::Job {
 public:
  void receive(JsonView data, const std::string& /*bytes*/) override {
    tickets_.push_back(fixtures::read_ticket(data));
    if (!task_) start_next();
  }

 private:
  void start_next() {
    task_ = tickets_.empty() ? nullptr : fixtures::make_task(tickets_.front());
    started_ms_ = browser::now_ms();
    if (task_) waiting_ = browser::after(0, [this] { work(); });
  }

  /// No message can change a task, so it need not pause for any.
  void work() {
    while (!task_->over()) {
      std::vector<HttpCalls::Request> requests;
      for (fixtures::Call& call : task_->step()) requests.push_back({call.url->text(), std::move(call.body)});
      if (requests.empty()) continue;
      return calls_.send(requests, task_->timeout_ms(), [this](const std::vector<nibbles::Reply>& replies) {
        last_reply_ = replies.front().outcome;
        task_->answer(replies);
        work();
      });
    }
    if (task_->outcome().down < 0) return finish("");
    if (last_reply_ == nibbles::Reply::Outcome::timed_out) {
      return finish(readiness_names[static_cast<int>(Readiness::silent)]);
    }
    const nibbles::Url url = nibbles::parse_url(tickets_.front().players[task_->outcome().down].url);
    waiting_ = diagnose(url, [this](const std::string& why) { finish(why); });
  }

  void finish(std::string_view problem) {
    const fixtures::Outcome& outcome = task_->outcome();
    worker::post(
        Json::object({{"down", outcome.down}, {"problem", problem}, {"ms", browser::now_ms() - started_ms_}}),
        outcome.line);
    tickets_.pop_front();
    start_next();
  }

  /// The first is the task's.
  std::deque<fixtures::Ticket> tickets_;
  std::unique_ptr<fixtures::Task> task_;
  double started_ms_ = 0;
  nibbles::Reply::Outcome last_reply_ = nibbles::Reply::Outcome::answered;
  HttpCalls calls_;
  browser::Subscription waiting_;
};

}  // namespace

std::unique_ptr<worker::Job> make_league_job() {
  return std::make_unique<LeagueJob>();
}

}  // namespace palestra::page
