#pragma once

#include <functional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/games/game.hpp"
#include "core/net/endpoints.hpp"
#include "wasm/browser/page.hpp"
#include "wasm/players/look.hpp"
#include "wasm/players/relay.hpp"
#include "wasm/ui/stored.hpp"

namespace palestra::page {

/// The players that the host can choose from: those of a file beside the page, and those added in this
/// browser.
///
/// The browser keeps only the differences from the file, so an edit of the file shows on the next reload.
class Roster {
 public:
  struct Entry {
    /// It lasts through edits and reloads.
    std::string id;
    net::Endpoint endpoint;
    bool playing = true;
  };
  /// An entry as it goes into a game, with the name and the colour that the list shows.
  struct Player {
    std::string id;
    league::Entrant entrant;
  };

  /// `persons` name what a person can steer with. `file` may be empty, for none.
  Roster(const games::Game& game, std::span<const std::string_view> persons, std::string_view file);

  const games::Game& game() const { return game_; }
  /// The built-ins and the persons, as "builtin:flood".
  std::vector<std::string> local_players() const;
  /// The usual spelling of a player as it was typed. Throws InputError.
  std::string spell(std::string_view text) const;

  /// These three go by the same index. Any change may move them.
  const std::vector<Entry>& entries() const { return entries_; }
  const std::vector<Player>& players() const { return players_; }
  const Looks& looks() const { return looks_; }
  std::vector<Player> playing() const;
  /// Null if it is not on the list.
  const league::Entrant* find(std::string_view id) const;
  /// Goes up with each change.
  int revision() const { return revision_; }
  /// Why the file's players are not listed, or are not today's. Empty if all is well.
  std::string file_trouble() const;
  /// How many of the file's were removed here.
  int hidden_count() const { return hidden_count_; }

  void add(const net::Endpoint& endpoint);
  void replace(const std::string& id, const net::Endpoint& endpoint);
  /// Offers to undo it.
  void remove(std::string id);
  void set_playing(const std::string& id, bool playing);
  void restore_hidden();

  /// Adds a file's new players, and brings up to date those that are listed already.
  void import_file(const browser::File& file);
  void export_file() const;

  std::function<void()> on_change = [] {};

 private:
  /// What the browser keeps. An entry of the file that was edited is hidden, and added under the same id.
  struct Differences {
    std::vector<Entry> added;
    std::set<std::string> hidden;
    /// The file's entries whose tick is not as it is there.
    std::set<std::string> reticked;
  };

  void read_stored(JsonView stored);
  std::vector<Entry> read_file(std::string_view bytes, std::string_view source) const;
  void take_own_file(std::string_view bytes);
  /// Changes what is stored at this moment, so that another tab's work is kept.
  void change(const std::function<void()>& edit);
  void put(const Entry& entry);
  std::string unused_id(const net::Endpoint& endpoint) const;
  void rebuild();

  const games::Game& game_;
  std::span<const std::string_view> persons_;
  std::string file_;
  ui::Stored stored_;
  Differences own_;
  std::vector<Entry> in_file_;
  std::string file_error_;
  browser::Subscription fetching_;

  std::vector<Entry> entries_;
  std::vector<Player> players_;
  Looks looks_;
  RelayedBots relayed_;
  int hidden_count_ = 0;
  int revision_ = 0;
};

}  // namespace palestra::page
