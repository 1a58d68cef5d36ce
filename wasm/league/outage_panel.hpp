#pragma once

#include <map>
#include <string>

#include "wasm/league/league_runner.hpp"

namespace palestra::page {

/// What needs the host: storage that fails, and bots that are down, each with its choices.
class OutagePanel {
 public:
  static bool has_news(const LeagueRunner& runner);
  /// In the flow of a pane.
  void draw(LeagueRunner& runner);
  /// A field that gives an HTTP bot a new address.
  void draw_url_field(LeagueRunner& runner, int entrant);

 private:
  void draw_down_entrant(LeagueRunner& runner, int entrant);

  struct UrlDraft {
    /// The entrant's URL when the typing began.
    std::string replaces;
    std::string text;
  };
  std::map<int, UrlDraft> url_drafts_;
};

}  // namespace palestra::page
