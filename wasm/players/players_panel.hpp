#pragma once

#include <optional>
#include <string>

#include "wasm/players/probes.hpp"
#include "wasm/players/roster.hpp"

namespace palestra::page {

/// The side panel's list of players, with what adds to it and edits it.
class PlayersPanel {
 public:
  explicit PlayersPanel(const Probes& probes) : probes_(probes) {}

  /// Returns whether the host asked for the bots to be probed again.
  bool draw();

 private:
  struct Draft {
    int index = 0;
    std::size_t list_size = 0;
    nibbles::Endpoint endpoint;
    std::string url;
    std::string error;
  };

  void draw_entry(int index);
  void draw_status(const Roster::Entry& entry, ui::Rect line) const;
  void draw_editor();
  void commit_draft();
  void draw_adders();

  const Probes& probes_;
  std::optional<Draft> draft_;
  std::string new_url_;
  std::string new_url_error_;
};

}  // namespace palestra::page
