#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "wasm/games/worker_pool.hpp"
#include "wasm/league/stored_league.hpp"
#include "wasm/players/look.hpp"
#include "wasm/players/relay.hpp"

namespace palestra::page {

/// An open league, and the playing of it. It is driven by events and not by frames, so it goes on in a hidden
/// tab.
class LeagueRunner {
 public:
  explicit LeagueRunner(std::unique_ptr<StoredLeague> stored);
  ~LeagueRunner();

  const league::League& league() const { return stored_->league(); }
  StoredLeague& stored() const { return *stored_; }
  const Look& look(int entrant) const { return looks_[entrant]; }
  bool read_only() const { return stored_->storage() == StoredLeague::Storage::elsewhere; }

  bool running() const { return running_; }
  void play();
  /// The matches in play go on to their end.
  void pause();
  std::vector<int> playing() const { return pool_.playing(); }
  /// Started, and not yet in the league.
  int matches_out() const { return matches_out_; }
  /// The latest results of this visit, newest first.
  const std::deque<int>& latest() const { return latest_; }
  /// By the pace since play began; nothing until there is one.
  std::optional<double> seconds_left() const;

  /// The entrants that are down, as of the last event.
  const std::vector<int>& down() const { return down_; }
  bool cut_off() const { return cut_off_; }
  /// No match starts until the host has chosen what becomes of those that are down.
  bool awaits_host() const;
  BotState trouble_of(int entrant) const;
  std::optional<league::OnDown> choice_for(int entrant) const;
  void choose(int entrant, league::OnDown choice);

  /// An act of the host: `lines` is one of the journal's builders.
  void act(std::function<std::string(const league::League&)> lines);

  /// For the show, which sets the pace. Call `dispatch` when the answer may have changed.
  std::function<bool()> may_start_match;
  std::function<void(const league::Match&)> on_result;
  void dispatch();

 private:
  void take_outcome(const games::Job& job, const games::Outcome& outcome);
  void note_result(const league::Match& match);
  void follow_league();
  void follow_outages();
  void keep_trying();

  std::unique_ptr<StoredLeague> stored_;
  league::Dispatcher dispatcher_;
  WorkerPool pool_;
  Looks looks_;
  RelayedBots relayed_;
  /// Jobs whose bots a game's own screen is using.
  std::vector<games::Job> deferred_;
  bool running_ = false;
  bool begun_ = false;
  bool storage_failed_ = false;
  int matches_out_ = 0;
  std::deque<int> latest_;
  double started_ms_ = 0;
  double last_result_ms_ = 0;
  double last_announced_ms_ = 0;
  int results_since_start_ = 0;
  std::vector<int> down_;
  bool cut_off_ = false;
  std::set<int> chosen_;
  browser::Subscription retry_;
};

}  // namespace palestra::page
