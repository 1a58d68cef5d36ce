#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "core/league/dispatcher.hpp"
#include "host/bot_program.hpp"
#include "host/line_file.hpp"

namespace palestra::host {

struct RunPlan {
  int jobs = 1;
  league::OnDown on_down = league::OnDown::wait;
  /// Stops after this many matches; 0 for no limit.
  int max_matches = 0;
  /// Whether "run:" players are started. One that is not counts as down. Players may join while it runs.
  bool runs_commands = false;
  /// For a shard: its matches, and where their results go.
  std::set<int> only;
  LineFile* part = nullptr;
};

/// Plays a league's matches on threads of its own, and adds their results to the journal. It prints nothing.
/// Until it has stopped, reach the league only through it.
class MatchRunner {
 public:
  struct DownBot {
    int entrant = 0;
    std::string problem;
  };

  /// What has happened since the last `wait`, and how things stand. Whatever it reports is safe on disk.
  struct News {
    std::vector<league::Match> results;
    /// Sentences about bots that were dropped, or that are up but will lose games.
    std::vector<std::string> notes;

    /// By this runner.
    int played = 0;
    std::vector<DownBot> down;
    /// Every bot is down, so the fault is likely this machine's.
    bool cut_off = false;
    /// No job is running, and none can start.
    bool idle = false;
    /// It is idle because nothing is left, or the plan's limit is reached.
    bool done = false;
  };

  /// It begins by probing the bots. Throws InputError if the threads cannot be started.
  MatchRunner(JournalFile& journal, RunPlan plan, ProgramSettings& programs);
  ~MatchRunner();

  /// Lets matches start.
  void start();
  /// Changes the plan's `max_matches`; but here 0 lets none start.
  void limit_matches(int count);

  /// Returns after that long, or sooner if it has become idle. Call it often: it syncs the journal, takes
  /// acts that other processes have left for it, and has bots that are down probed again. It throws what a
  /// thread has thrown.
  News wait(std::chrono::milliseconds longest);

  void inspect(const std::function<void(const league::League&)>& look) const;
  /// Stores and applies the lines of a host's act.
  void feed(const std::function<std::string(const league::League&)>& lines_of);
  void set_policy(int entrant, league::OnDown policy);

  /// Gives up the matches in play, which stay open, and returns within moments. `wait` then gives the last
  /// news.
  void stop();

 private:
  class Threads;
  std::unique_ptr<Threads> threads_;
};

}  // namespace palestra::host
