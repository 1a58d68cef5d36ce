#pragma once

#include <string>

#include "wasm/browser/page.hpp"
#include "wasm/league/league_view.hpp"
#include "wasm/league/outage_panel.hpp"

namespace palestra::page {

/// The side panel of an open league.
class HostPanel {
 public:
  enum class Action { none, show, close, next_season, pick_files };

  Action draw(LeagueView& view, ui::Rect area);

 private:
  Action draw_play_tab(LeagueView& view);
  Action draw_manage_tab(LeagueView& view);
  void draw_selected(LeagueView& view);
  /// Returns whether the host wants to pick files.
  bool draw_newcomer(LeagueView& view);

  int tab_ = 0;
  int last_selected_ = -1;
  /// The entrant whose withdrawal awaits a second click, or -1.
  int retiring_ = -1;
  /// These lists wait while somebody is aiming at them.
  std::vector<int> latest_;
  std::vector<int> playing_;
  std::string new_player_;
  OutagePanel outages_;
};

/// Enters DNA files, or the players of an endpoints.json, into an open league.
void enter_files(LeagueRunner& runner, const std::vector<browser::File>& files);

}  // namespace palestra::page
