#pragma once

#include <mutex>
#include <set>

#include "cli/league/runner.hpp"
#include "cli/progress.hpp"

namespace palestra::cli {

/// Tells the host which bots are down, and finds out what to do about them.
class Outages {
 public:
  enum class Verdict { go_on, changed, stop };
  struct Moment {
    /// No match of this run has started.
    bool surveying = false;
    /// No job is running, and none can start.
    bool stuck = false;
  };

  Outages(JournalFile& journal, league::Dispatcher& dispatcher, const RunPlan& plan);

  /// `lock` guards the journal and the dispatcher. It is let go while the host thinks.
  Verdict review(std::unique_lock<std::mutex>& lock, Progress& progress, Moment moment);

 private:
  void tell_news(const std::vector<int>& down, bool cut_off, Progress& progress);
  void ask_about(int entrant, std::unique_lock<std::mutex>& lock);
  void print_choices() const;

  JournalFile& journal_;
  league::Dispatcher& dispatcher_;
  const RunPlan& plan_;
  bool can_ask_;
  std::set<int> told_;
  std::set<int> asked_;
  bool told_cut_off_ = false;
};

}  // namespace palestra::cli
