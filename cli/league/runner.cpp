#include "cli/league/runner.hpp"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <csignal>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

#include <fmt/core.h>

#include "cli/jobs.hpp"
#include "cli/league/outages.hpp"
#include "cli/league/output.hpp"
#include "cli/nibbles/http_client.hpp"
#include "cli/progress.hpp"
#include "core/fixtures/task.hpp"
#include "core/league/report.hpp"

namespace palestra::cli {
namespace {

using namespace std::chrono_literals;

/// Results are synced and shown in batches, so that the disk does not set the pace of quick matches.
constexpr auto show_interval = 100ms;
constexpr auto retry_interval = 2s;

volatile std::sig_atomic_t stop_signal = 0;

void catch_stop_signals() {
  // Without SA_RESTART, so that a signal also ends the wait for the host's answer.
  struct sigaction action {};
  action.sa_handler = [](int signal) { stop_signal = signal; };
  for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
}

void leave_signals_to_the_main_thread() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGINT, SIGTERM}) sigaddset(&signals, signal);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

/// Each thread takes its own jobs and writes its own results, under one lock, so none waits for the main
/// thread. That one syncs the file, shows what is safe, and deals with the host.
class Runner {
 public:
  Runner(JournalFile& journal, const RunPlan& plan)
      : journal_(journal),
        plan_(plan),
        target_(plan.part != nullptr ? *plan.part : journal.file()),
        dispatcher_(fixtures::make_dispatcher(journal.league())),
        outages_(journal, dispatcher_, plan),
        progress_("matches", matches_to_play()) {
    if (plan.part != nullptr) dispatcher_.restrict_to(plan.only);
    dispatcher_.set_policy(plan.on_down.value_or(league::OnDown::wait));
  }

  ~Runner() {
    {
      const std::lock_guard lock(mutex_);
      stopping_ = true;
    }
    work_.notify_all();
    for (std::thread& thread : threads_) thread.join();
  }

  RunSummary run() {
    catch_stop_signals();
    std::unique_lock lock(mutex_);
    try {
      for (int i = 0; i < plan_.jobs; ++i) threads_.emplace_back([this] { serve(); });
    } catch (const std::system_error&) {
      refuse_jobs(plan_.jobs);
    }
    auto next_retry = std::chrono::steady_clock::now() + retry_interval;
    while (true) {
      at_rest_.wait_for(lock, show_interval, [this] { return std::exchange(came_to_rest_, false); });
      show_results(lock);
      if (stop_signal != 0) quit();
      if (failure_) std::rethrow_exception(failure_);
      if (unsynced_ && resting_ == plan_.jobs) continue;
      const bool stuck = resting_ == plan_.jobs;
      if (stuck && (dispatcher_.done() || reached_limit())) return {played_};
      if (!surveyed_ && !stuck) continue;

      const Outages::Verdict verdict =
          outages_.review(lock, progress_, {.surveying = !surveyed_, .stuck = stuck});
      if (stop_signal != 0) quit();
      if (verdict == Outages::Verdict::stop) return {played_, true};
      const bool retry = std::chrono::steady_clock::now() >= next_retry;
      if (retry) {
        dispatcher_.retry();
        next_retry = std::chrono::steady_clock::now() + retry_interval;
      }
      if (!std::exchange(surveyed_, true) || retry || verdict == Outages::Verdict::changed) wake_threads();
    }
  }

 private:
  std::int64_t matches_to_play() const {
    const league::League& league = journal_.league();
    const int left = plan_.part != nullptr ? static_cast<int>(plan_.only.size())
                                           : league.expected_matches() - league.draw().played_count();
    return plan_.max_matches > 0 ? std::min(left, plan_.max_matches) : left;
  }

  bool reached_limit() const { return plan_.max_matches > 0 && played_ + playing_ >= plan_.max_matches; }

  void wake_threads() {
    if (resting_ == 0) return;
    resting_ = 0;
    ++wakings_;
    work_.notify_all();
  }

  void serve() {
    leave_signals_to_the_main_thread();
    HttpClient client;
    std::unique_lock lock(mutex_);
    try {
      while (!stopping_) {
        const auto job = surveyed_ && !reached_limit() ? dispatcher_.next() : dispatcher_.next_chore();
        if (job) {
          carry_out(*job, client, lock);
          continue;
        }
        if (++resting_ == plan_.jobs) alert_main_thread();
        work_.wait(lock, [this, seen = wakings_] { return stopping_ || wakings_ != seen; });
      }
    } catch (...) {
      if (!lock.owns_lock()) lock.lock();
      if (!failure_) failure_ = std::current_exception();
      stopping_ = true;
      alert_main_thread();
    }
  }

  void alert_main_thread() {
    came_to_rest_ = true;
    at_rest_.notify_one();
  }

  void carry_out(const fixtures::Job& job, HttpClient& client, std::unique_lock<std::mutex>& lock) {
    const league::League& league = journal_.league();
    const int is_match = job.kind == fixtures::Job::Kind::play ? 1 : 0;
    fixtures::Ticket ticket = fixtures::ticket_for(league, job);
    playing_ += is_match;
    lock.unlock();
    const std::unique_ptr<fixtures::Task> task = fixtures::make_task(std::move(ticket));
    while (!task->over() && !stopping_) take_step(*task, client);
    lock.lock();
    playing_ -= is_match;
    if (stopping_) return;

    if (const std::string lines = lines_for(league, dispatcher_, job, task->outcome()); !lines.empty()) {
      journal_.append_to(target_, lines);
      played_ += is_match;
      unsynced_ = true;
      if (is_match == 0) {
        unshown_acts_ += describe_act(league, league.acts().back()) + "\n";
      } else if (plan_.print_results) {
        unshown_ += match_line(league, *league.draw().find(job.match.number));
      }
    }
    fixtures::report(dispatcher_, job, task->outcome());
    wake_threads();
  }

  static void take_step(fixtures::Task& task, HttpClient& client) {
    std::vector<fixtures::Call> calls = task.step();
    if (calls.empty()) return;
    std::vector<HttpRequest> requests;
    requests.reserve(calls.size());
    for (fixtures::Call& call : calls) requests.push_back({call.url, call.lane, std::move(call.body)});
    std::vector<nibbles::Reply> replies;
    for (HttpResponse& response : client.exchange(requests, task.timeout_ms())) {
      replies.push_back(std::move(response.reply));
    }
    task.answer(replies);
  }

  void show_results(std::unique_lock<std::mutex>& lock) {
    const std::string results = std::exchange(unshown_, "");
    const std::string acts = std::exchange(unshown_acts_, "");
    const bool sync = std::exchange(unsynced_, false);
    const int played = played_;
    lock.unlock();
    if (sync) target_.sync();
    if (!results.empty() || !acts.empty()) {
      progress_.clear();
      fmt::print(stderr, "{}", acts);
      fmt::print("{}", results);
      std::fflush(stdout);
    }
    progress_.show(played);
    lock.lock();
  }

  /// Holding the lock, so that no line is half written. The matches in play are not waited for.
  [[noreturn]] void quit() {
    target_.sync();
    progress_.clear();
    fmt::print(stderr, "{}", unshown_acts_);
    fmt::print("{}", unshown_);
    std::fflush(stdout);
    fmt::print(stderr, "\nStopped. Every finished match is saved. To resume: {}\n", plan_.resume_command);
    std::_Exit(128 + stop_signal);
  }

  JournalFile& journal_;
  const RunPlan& plan_;
  LineFile& target_;
  league::Dispatcher dispatcher_;
  Outages outages_;
  Progress progress_;

  std::mutex mutex_;
  std::condition_variable work_;
  std::condition_variable at_rest_;
  std::vector<std::thread> threads_;
  std::atomic<bool> stopping_ = false;
  std::exception_ptr failure_;
  /// The threads that have found no job since anything last changed.
  int resting_ = 0;
  std::uint64_t wakings_ = 0;
  bool came_to_rest_ = false;
  /// The host has been told who is down, so matches may start.
  bool surveyed_ = false;
  int playing_ = 0;
  int played_ = 0;
  bool unsynced_ = false;
  std::string unshown_;
  std::string unshown_acts_;
};

}  // namespace

RunSummary run_league(JournalFile& journal, const RunPlan& plan) {
  return Runner(journal, plan).run();
}

}  // namespace palestra::cli
