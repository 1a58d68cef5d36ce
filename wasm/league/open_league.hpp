#pragma once

#include <memory>
#include <optional>

#include "wasm/league/host_panel.hpp"
#include "wasm/league/match_viewer.hpp"
#include "wasm/league/show.hpp"
#include "wasm/league/views.hpp"

namespace palestra::page {

/// An open league on the screen: its tables and the host's panel, or in their place a match or the show.
class OpenLeague {
 public:
  explicit OpenLeague(std::unique_ptr<StoredLeague> stored) : view_(std::move(stored)) {}

  LeagueRunner& runner() { return view_.runner; }
  void start_show() { show_.emplace(view_); }
  bool is_watching() const { return viewer_.has_value(); }
  bool in_show() const { return show_.has_value(); }

  /// Gives what the host wants that is beyond this league.
  HostPanel::Action draw(ui::Rect area);
  void on_key(const browser::Key& key);

 private:
  void draw_heading(ui::Rect area) const;
  void draw_tabs(ui::Rect area);
  void watch(int number);
  Json inspected_state() const;

  LeagueView view_;
  HostPanel panel_;
  std::string_view tab_;
  ComparisonView comparison_;
  CrossTable cross_table_;
  MatchList match_list_;
  std::optional<MatchViewer> viewer_;
  std::optional<Show> show_;
};

}  // namespace palestra::page
