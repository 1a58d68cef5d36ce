#include "host/match_runner.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include <fmt/core.h>

#include "core/games/entrants.hpp"
#include "core/games/jobs.hpp"
#include "core/league/report.hpp"
#include "host/act_inbox.hpp"
#include "host/process.hpp"
#include "host/task_driver.hpp"
#include "host/threads.hpp"

namespace palestra::host {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::seconds retry_interval(2);

/// Nothing if the driver gave up.
std::optional<games::Outcome> carry_out(games::Ticket ticket, TaskDriver& driver, bool runs_commands) {
  const std::vector<games::Entrant> players = ticket.setup.players;
  try {
    if (runs_commands && ticket.kind != games::Job::Kind::drop)
      driver.start_programs(games::game_named(ticket.game), ticket.setup);
    games::JobTask task(std::move(ticket));
    const bool over = driver.run(task);
    driver.hang_up();
    return over ? std::optional(task.outcome()) : std::nullopt;
  } catch (const StartFailure& failure) {
    driver.hang_up();
    const auto player = std::find_if(players.begin(), players.end(),
                                     [&](const games::Entrant& each) { return each.name == failure.player; });
    return games::Outcome{"", static_cast<int>(player - players.begin()), failure.problem};
  }
}

}  // namespace

/// Each thread takes its own jobs and writes its own results, under one lock, so none waits for the owner.
class MatchRunner::Threads {
 public:
  Threads(JournalFile& journal, RunPlan plan, ProgramSettings& programs)
      : journal_(journal),
        plan_(std::move(plan)),
        programs_(programs),
        target_(plan_.part != nullptr ? *plan_.part : journal.file()),
        dispatcher_(games::make_dispatcher(journal.league())) {
    const league::League& league = journal.league();
    plan_.jobs =
        jobs_that_fit(plan_.jobs, std::min(games::count_servers(league.entrants()), league.settings().seats));
    if (plan_.part != nullptr) dispatcher_.restrict_to(plan_.only);
    dispatcher_.set_policy(plan_.on_down);
    try {
      for (int i = 0; i < plan_.jobs; ++i) threads_.emplace_back([this] { serve(); });
    } catch (const std::system_error&) {
      stop();
      refuse_jobs(plan_.jobs);
    }
  }

  ~Threads() { stop(); }

  void stop() {
    change([this] { stopping_ = true; });
    work_.notify_all();
    for (std::thread& thread : std::exchange(threads_, {})) thread.join();
  }

  News wait(std::chrono::milliseconds longest) {
    std::unique_lock lock(mutex_);
    at_rest_.wait_for(lock, longest, [this] { return std::exchange(came_to_rest_, false) || stopping_; });
    if (failure_) std::rethrow_exception(failure_);
    if (plan_.part == nullptr && !stopping_ && Clock::now() >= next_look_) take_acts();
    News news = std::exchange(news_, {});
    news.played = played_;
    for (const int entrant : dispatcher_.down()) news.down.push_back({entrant, dispatcher_.problem(entrant)});
    news.cut_off = dispatcher_.cut_off();
    news.idle = resting_ == plan_.jobs;
    news.done = news.idle && (dispatcher_.done() || reached_limit());
    if (Clock::now() >= next_retry_ && !news.done) {
      dispatcher_.retry();
      next_retry_ = Clock::now() + retry_interval;
      wake_threads();
    }
    const bool sync = std::exchange(unsynced_, false);
    lock.unlock();
    // Results are synced in batches, so that the disk does not set the pace of quick matches.
    if (sync) target_.sync();
    return news;
  }

  void change(const std::function<void()>& act) {
    const std::lock_guard lock(mutex_);
    act();
    wake_threads();
  }

 private:
  friend class MatchRunner;

  bool reached_limit() const { return played_ + playing_ >= limit_; }

  void take_acts() {
    next_look_ = Clock::now() + std::chrono::milliseconds(50);
    const league::League& league = journal_.league();
    std::size_t known = league.acts().size();
    if (!take_waiting_act(journal_)) return;
    for (; known < league.acts().size(); ++known)
      news_.notes.push_back(describe_act(league, league.acts()[known]));
    wake_threads();
  }

  void wake_threads() {
    if (resting_ == 0) return;
    resting_ = 0;
    ++wakings_;
    work_.notify_all();
  }

  void serve() {
    leave_signals_to_the_main_thread();
    TaskDriver driver(programs_, [this] { return stopping_.load(); });
    std::unique_lock lock(mutex_);
    try {
      while (!stopping_) {
        if (const auto job = started_ && !reached_limit() ? dispatcher_.next() : dispatcher_.next_chore()) {
          take_on(*job, driver, lock);
          continue;
        }
        if (++resting_ == plan_.jobs) alert_owner();
        work_.wait(lock, [this, seen = wakings_] { return stopping_ || wakings_ != seen; });
      }
    } catch (...) {
      if (!lock.owns_lock()) lock.lock();
      if (!failure_) failure_ = std::current_exception();
      stopping_ = true;
      alert_owner();
    }
  }

  void alert_owner() {
    came_to_rest_ = true;
    at_rest_.notify_one();
  }

  void take_on(const games::Job& job, TaskDriver& driver, std::unique_lock<std::mutex>& lock) {
    const league::League& league = journal_.league();
    const int is_match = job.kind == games::Job::Kind::play ? 1 : 0;
    games::Ticket ticket = games::ticket_for(league, job);
    playing_ += is_match;
    lock.unlock();
    const std::optional<games::Outcome> outcome = carry_out(std::move(ticket), driver, plan_.runs_commands);
    lock.lock();
    playing_ -= is_match;
    if (!outcome || stopping_) return;

    if (const std::string lines = lines_for(league, dispatcher_, job, *outcome); !lines.empty()) {
      journal_.append_to(target_, lines);
      played_ += is_match;
      unsynced_ = true;
      if (is_match == 0) {
        news_.notes.push_back(describe_act(league, league.acts().back()));
      } else if (const league::Match* const match = league.draw().find(job.match.number)) {
        news_.results.push_back(*match);
      }
    } else if (outcome->down < 0 && !outcome->problem.empty() && warned_.insert(job.entrant).second) {
      news_.notes.push_back(fmt::format("{} is up, but will lose games as it is: {}",
                                        league.entrants()[job.entrant].name, outcome->problem));
    }
    games::report(dispatcher_, job, *outcome);
    wake_threads();
  }

  JournalFile& journal_;
  RunPlan plan_;
  ProgramSettings& programs_;
  LineFile& target_;
  league::Dispatcher dispatcher_;

  std::mutex mutex_;
  std::condition_variable work_;
  std::condition_variable at_rest_;
  std::atomic<bool> stopping_ = false;
  std::exception_ptr failure_;
  /// The threads that have found no job since anything last changed.
  int resting_ = 0;
  std::uint64_t wakings_ = 0;
  bool came_to_rest_ = false;
  bool started_ = false;
  Clock::time_point next_retry_ = Clock::now() + retry_interval;

  Clock::time_point next_look_;

  int limit_ = plan_.max_matches > 0 ? plan_.max_matches : INT32_MAX;
  int playing_ = 0;
  int played_ = 0;
  bool unsynced_ = false;
  News news_;
  std::set<int> warned_;
  std::vector<std::thread> threads_;
};

MatchRunner::MatchRunner(JournalFile& journal, RunPlan plan, ProgramSettings& programs)
    : threads_(std::make_unique<Threads>(journal, std::move(plan), programs)) {}

MatchRunner::~MatchRunner() = default;

void MatchRunner::start() {
  threads_->change([this] { threads_->started_ = true; });
}

void MatchRunner::limit_matches(int count) {
  threads_->change([&] { threads_->limit_ = count; });
}

MatchRunner::News MatchRunner::wait(std::chrono::milliseconds longest) {
  return threads_->wait(longest);
}

void MatchRunner::inspect(const std::function<void(const league::League&)>& look) const {
  const std::lock_guard lock(threads_->mutex_);
  look(threads_->journal_.league());
}

void MatchRunner::feed(const std::function<std::string(const league::League&)>& lines_of) {
  JournalFile& journal = threads_->journal_;
  threads_->change([&] { journal.append(lines_of(journal.league())); });
  journal.file().sync();
}

void MatchRunner::set_policy(int entrant, league::OnDown policy) {
  threads_->change([&] { threads_->dispatcher_.set_policy(entrant, policy); });
}

void MatchRunner::stop() {
  threads_->stop();
}

}  // namespace palestra::host
