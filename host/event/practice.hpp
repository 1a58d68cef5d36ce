#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <thread>
#include <vector>

#include "core/games/jobs.hpp"
#include "host/event/store.hpp"
#include "host/task_driver.hpp"

namespace palestra::host {

/// Plays an event's practice matches and challenges, and keeps track of whose bot is up. A bot is only ever
/// asked one thing at a time. Any thread may call it.
class Practice {
 public:
  struct BotStatus {
    bool up = false;
    /// In words, if it is down or will lose games as it is.
    std::string problem;
    /// Nothing at its address took a connection, nor refused one.
    bool blocked = false;
  };

  Practice(EventStore& store, std::chrono::milliseconds rest, int jobs,
           std::function<void(std::exception_ptr)> on_failure);
  ~Practice();

  /// By team.
  std::map<int, BotStatus> statuses() const;
  /// It goes up whenever one of those changes.
  std::int64_t revision() const { return revision_; }

  /// Has it look at the event again, after a change.
  void wake();

  /// Plays an unrated match as soon as both are free. The rival is a team, or with 0 the house's bot. It
  /// takes the place of the team's earlier challenge, if that is still waiting.
  void challenge(int team, int rival, const games::Entrant& house = {});

  /// Runs the game's checkup on a team's bot, between two of its matches. Gives nothing if one is running
  /// already.
  std::optional<std::vector<games::Finding>> check(int team);

  /// Gives up the matches in play, starts no more, and probes every bot once.
  void hold();
  /// Undoes that.
  void release();
  /// Ends the waits of `check` and `hold`.
  void stop();

 private:
  using Clock = std::chrono::steady_clock;
  using Work = std::function<void(TaskDriver&)>;

  struct Challenge {
    int rival = 0;
    games::Entrant house;
  };
  /// What is known of a team's bot besides what the journal has.
  struct Bot {
    std::size_t version = 0;
    /// Its server, which several teams may share; or for DNA its team.
    std::string server;
    BotStatus status;
    Clock::time_point rested_at;
    Clock::time_point probe_at;
    bool probed = false;
    /// Its last matches that were dropped because it restarted in them.
    int restarts = 0;
    bool being_checked = false;
    std::vector<int> recent_rivals;
    std::optional<Challenge> challenge;
  };

  void schedule();
  void work();
  void follow_teams(const event::Event& event);
  bool is_free(const Bot& bot) const { return !bot.being_checked && !busy_servers_.contains(bot.server); }
  void start_probes(const event::Event& event);
  void start_challenges(const event::Event& event);
  void start_practice(const event::Event& event);
  void start_match(const event::Event& event, const std::vector<int>& teams, const games::Entrant& house,
                   bool rated);
  void play(TaskDriver& driver, const games::Ticket& ticket, const std::vector<int>& teams,
            const std::vector<int>& versions, bool rated);
  void set_status(Bot& bot, BotStatus status);

  EventStore& store_;
  std::chrono::milliseconds rest_;
  int jobs_;
  std::function<void(std::exception_ptr)> on_failure_;
  /// An event never runs a command, so these are only what a driver must be given.
  ProgramSettings no_programs_;

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::condition_variable work_waiting_;
  std::map<int, Bot> bots_;
  std::multiset<std::string> busy_servers_;
  std::deque<Work> queue_;
  int matches_running_ = 0;
  int probes_running_ = 0;
  std::uint64_t matches_started_;
  std::atomic<std::int64_t> revision_ = 0;
  std::atomic<bool> held_ = false;
  std::atomic<bool> stopping_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace palestra::host
