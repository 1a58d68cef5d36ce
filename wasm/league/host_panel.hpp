#pragma once

#include <string>

#include "wasm/browser/page.hpp"
#include "wasm/league/outage_panel.hpp"
#include "wasm/league/scene.hpp"

namespace palestra::page {

/// The side panel of an open league.
class HostPanel {
 public:
  enum class Wish { none, show, close, next_season, pick_files };

  Wish draw(Scene& scene, ui::Rect area);

 private:
  Wish draw_play_tab(Scene& scene);
  Wish draw_manage_tab(Scene& scene);
  void draw_selected(Scene& scene);
  /// Returns whether the host wants to pick files.
  bool draw_newcomer(Scene& scene);

  int tab_ = 0;
  int last_selected_ = -1;
  /// The entrant whose withdrawal awaits a second click, or -1.
  int retiring_ = -1;
  std::string new_player_;
  OutagePanel outages_;
};

/// Enters DNA files, or the players of an endpoints.json, into an open league.
void enter_files(Contest& contest, const std::vector<browser::File>& files);

}  // namespace palestra::page
