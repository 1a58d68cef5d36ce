#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "wasm/browser/page.hpp"
#include "wasm/league/league_view.hpp"
#include "wasm/league/match_display.hpp"
#include "wasm/league/outage_panel.hpp"

namespace palestra::page {

/// Show mode, for a projector: who is next, the match, the result, the table, and at the end the podium.
///
/// A match is played and stored first, and shown from its record. The next one is played meanwhile, so the
/// audience seldom waits; each result comes with the table as it then stood, so nothing is given away.
class Show {
 public:
  explicit Show(LeagueView& view);
  Show(const Show&) = delete;
  Show& operator=(const Show&) = delete;
  ~Show();

  void draw(ui::Rect area);
  void on_key(const browser::Key& key);
  bool closed() const { return closed_; }

 private:
  enum class Phase { next, match, result, table, podium };

  struct QueuedResult {
    league::Match match;
    std::string stage;
    /// Its place among the league's matches, from 1.
    int ordinal = 0;
    /// Of its group, or of the league; empty where a table says nothing.
    std::vector<league::Row> table;
    std::string table_title;
  };

  bool is_early(int ordinal) const;
  bool is_hurrying() const;
  void queue_unshown_results();
  void note_shown(const league::Match& match) const;
  /// `league` is as it stood just after the match.
  void take_result(const league::League& league, const league::Match& match);
  void enter(Phase phase);
  void move_on(double seconds);
  void end_result();
  void skip();
  void toggle_pause();
  void set_hurry(bool hurry);

  void draw_stage(ui::Rect area);
  void draw_next(ui::Rect area) const;
  void draw_controls(ui::Rect bar);

  LeagueView& view_;
  /// The first is on the screen.
  std::deque<QueuedResult> results_;
  Phase phase_ = Phase::next;
  double phase_seconds_ = 0;
  std::vector<Look> looks_;
  std::unique_ptr<Playback> playback_;
  PlaybackClock clock_;
  OutagePanel outages_;
  bool hurry_ = false;
  bool closed_ = false;
};

}  // namespace palestra::page
