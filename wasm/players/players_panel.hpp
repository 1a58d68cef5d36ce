#pragma once

#include <map>
#include <string>

#include "wasm/players/probes.hpp"
#include "wasm/players/roster.hpp"

namespace palestra::page {

/// The side panel's list of players, with what adds to it and edits it.
class PlayersPanel {
 public:
  PlayersPanel(Roster& roster, const Probes& probes) : roster_(roster), probes_(probes) {}

  /// Returns whether the host asked for the bots to be probed again.
  bool draw();

 private:
  struct Draft {
    net::Endpoint endpoint;
    std::string error;
  };

  void draw_entry(std::size_t index);
  void draw_status(const league::Entrant& player, ui::Rect line) const;
  void draw_editor(const std::string& id, Draft& draft);
  void draw_adders();

  Roster& roster_;
  const Probes& probes_;
  /// By the id of the entry that is being edited.
  std::map<std::string, Draft> drafts_;
  std::string new_url_;
  std::string new_url_error_;
};

/// For each of these bots that is not ready, what to do about it.
void draw_remedies(const Roster& roster, const Probes& probes, std::span<const Roster::Player> players);

}  // namespace palestra::page
