#pragma once

#include <map>
#include <string>

#include "wasm/league/contest.hpp"

namespace palestra::page {

/// What needs the host: storage that fails, and bots that are down, each with its choices.
class OutagePanel {
 public:
  static bool has_news(const Contest& contest);
  /// In the flow of a pane.
  void draw(Contest& contest);
  /// A field that gives an HTTP bot a new address.
  void draw_url_field(Contest& contest, int entrant);

 private:
  void draw_down_entrant(Contest& contest, int entrant);

  std::map<int, std::string> url_drafts_;
};

}  // namespace palestra::page
