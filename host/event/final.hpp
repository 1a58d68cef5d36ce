#pragma once

#include <atomic>
#include <chrono>
#include <exception>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "core/league/standings.hpp"
#include "host/event/store.hpp"
#include "host/match_runner.hpp"

namespace palestra::host {

/// A match that has been played, with all that it takes to tell it again.
struct RecordedMatch {
  games::Setup setup;
  Json record;
};

/// An event's final: an ordinary league, and the part of it that the room may know. In a show, a result joins
/// that part only once the projector has shown it. Any thread may call it.
class Final {
 public:
  /// What the room may know.
  struct Progress {
    const league::League& league;
    /// Played, and waiting for the projector.
    const league::Match* on_screen = nullptr;
    /// Both by entrant. A new name shows here at once, while the league's waits behind the results before it.
    const std::vector<std::string>& names;
    const std::map<int, std::string>& down;
    bool finished = false;
  };

  /// Makes the league from the event's plan, or resumes it. `on_finish` is called before the room is told
  /// that it has finished, and again if a later act changes the outcome.
  Final(EventStore& store, int jobs, std::function<void(const Final&)> on_finish,
        std::function<void(std::exception_ptr)> on_failure);
  ~Final();

  void inspect(const std::function<void(const Progress&)>& look) const;
  /// It goes up whenever that changes.
  std::int64_t revision() const { return revision_; }

  /// The event's number for a match of the league is this much higher.
  int first_number() const { return first_number_; }
  /// 0 for an entrant that is no team.
  int team_of(int entrant) const;
  std::optional<int> entrant_of(int team) const;

  /// Nothing unless it was really played, and the room may know it; or it is on screen, and that is asked
  /// for.
  std::optional<RecordedMatch> recorded(int number, bool even_if_on_screen) const;

  /// The projector has shown this match. Gives false if it is not the one on screen.
  bool mark_shown(int number);
  /// From now on results do not wait for the projector.
  void end_show();

  void act(const std::function<std::string(const league::League&)>& lines_of);

 private:
  void run();
  void follow_outages(const MatchRunner::News& news);
  void read_new_lines();
  /// Gives how many results still wait for the projector.
  int reveal();

  EventStore& store_;
  event::FinalPlan plan_;
  int first_number_;
  std::function<void(const Final&)> on_finish_;
  std::unique_ptr<JournalFile> journal_;
  ProgramSettings no_programs_;
  std::map<int, std::chrono::steady_clock::time_point> down_since_;

  mutable std::mutex mutex_;
  /// The journal's, each with its line end. The first `revealed_` have been fed to `known_`.
  std::vector<std::string> lines_;
  std::int64_t bytes_read_ = 0;
  std::size_t revealed_ = 0;
  league::Journal known_;
  std::optional<int> on_screen_;
  std::vector<std::string> names_;
  std::map<int, std::string> down_;
  /// The value of `revealed_` for which `on_finish` has been called.
  std::size_t finished_at_ = 0;

  std::atomic<std::int64_t> revision_ = 0;
  std::atomic<bool> stopping_ = false;
  std::unique_ptr<MatchRunner> runner_;
  std::thread thread_;
};

}  // namespace palestra::host
