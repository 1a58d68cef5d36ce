#pragma once

#include <memory>
#include <string>

#include "wasm/browser/page.hpp"
#include "wasm/league/match_display.hpp"

namespace palestra::page {

/// One result, watched again, with what the host can do about it.
class MatchViewer {
 public:
  /// Throws InputError if the match's record is malformed.
  MatchViewer(LeagueRunner& runner, const league::Match& match, int part);

  void draw(ui::Rect area);
  void on_key(const browser::Key& key);
  bool closed() const { return closed_; }

 private:
  void play_or_pause();
  void step_part(int by);
  void draw_transport(ui::Rect& arena);
  void draw_parts();
  void draw_voiding();

  LeagueRunner& runner_;
  /// A copy, since the league may change meanwhile.
  league::Match match_;
  std::string stage_;
  std::vector<Look> looks_;
  std::unique_ptr<Playback> playback_;
  PlaybackClock clock_;
  bool voiding_ = false;
  std::string reason_;
  bool closed_ = false;
};

}  // namespace palestra::page
