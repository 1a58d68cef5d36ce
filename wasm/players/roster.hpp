#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "core/nibbles/endpoints.hpp"
#include "wasm/browser/page.hpp"
#include "wasm/players/look.hpp"
#include "wasm/ui/stored.hpp"

namespace palestra::page {

/// The players that the host can choose from: those of endpoints.json, and those added in this browser.
///
/// The browser keeps only the differences from the file, so an edit of the file shows on the next reload.
class Roster {
 public:
  struct Entry {
    nibbles::Endpoint endpoint;
    bool playing = true;
    /// For one from the file: what it says there. Empty for one added here.
    std::string file_key;
    Look look;
  };

  Roster();

  const std::vector<Entry>& entries() const { return entries_; }
  /// Goes up with each change.
  int revision() const { return revision_; }
  /// With the names and colours that the list shows.
  std::vector<nibbles::Endpoint> playing() const;
  /// Why the file's players are not listed, or are not today's. Empty if all is well.
  std::string file_trouble() const;
  /// How many of the file's were removed or replaced here.
  int hidden_count() const;

  void add(const nibbles::Endpoint& endpoint);
  void replace(int index, const nibbles::Endpoint& endpoint);
  /// Offers to undo it.
  void remove(int index);
  void set_playing(int index, bool playing);
  void restore_hidden();

  /// Adds the players of a file that are not listed yet.
  void import_file(const browser::File& file);
  void export_file() const;

  /// Called when players have come.
  std::function<void()> on_new_players = [] {};

 private:
  void read_file(std::string_view bytes);
  void list_file_entries();
  void refresh_looks();
  void save();

  ui::Stored stored_{"palestra-nibbles-players", 1};
  std::vector<Entry> entries_;
  std::vector<Entry> in_file_;
  std::set<std::string> hidden_keys_;
  std::set<std::string> benched_keys_;
  int revision_ = 0;
  std::string file_error_;
  browser::Subscription fetching_;
};

/// The page's one list, which the League shares.
Roster& roster();

}  // namespace palestra::page
