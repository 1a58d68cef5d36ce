#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/games/jobs.hpp"
#include "core/league/journal.hpp"
#include "wasm/browser/channel.hpp"
#include "wasm/games/game_view.hpp"

namespace palestra::page {

/// The page holds a journal's text in memory. The CLI has no such limit.
constexpr std::size_t max_page_journal_bytes = 256 << 20;

/// How far a league's show has got: results after this line of the journal are still to be shown. Nothing if
/// no show is under way.
std::optional<int> shown_line_of(const std::string& id);
void set_shown_line_of(const std::string& id, std::optional<int> line);

/// A journal that is open in this tab, and kept in IndexedDB (wasm/js/league/store.js).
class StoredLeague {
 public:
  enum class Storage {
    saving,
    /// The browser is full or denies it. Lines are kept in memory, and `save_again` tries once more.
    failed,
    /// Another tab has the league, so this one can only look.
    elsewhere
  };

  /// A change waits its turn, and only then builds its lines, so that they fit the league as it is by then.
  struct Change {
    /// May throw InputError, which the person is shown.
    std::function<std::string()> lines;
    /// Called once they are stored and in the league, or have been refused.
    std::function<void()> done = [] {};
    /// Results do not bear on each other, so those that wait together are stored together.
    bool is_result = false;
  };

  /// A new or imported journal, which `save_again` begins to store. Throws InputError.
  StoredLeague(std::string_view bytes, const std::string& source);
  /// What the service "league:open" gave for that id. Throws InputError.
  StoredLeague(std::string id, const browser::Message& opened, const std::string& source);
  ~StoredLeague();

  const league::League& league() const { return journal_.league(); }
  GameView& game() const { return view_of(league().settings().game); }
  Storage storage() const { return storage_; }
  const std::string& storage_error() const { return storage_error_; }
  bool writing() const { return !storing_.empty(); }

  const std::string& id() const { return id_; }
  int line_count() const { return static_cast<int>(lines_.size()); }
  /// The league as it stood after that line.
  league::Journal as_of(int line) const;
  /// The record of a match that was played.
  Json record_of(const league::Match& match) const;
  /// The file that the CLI reads.
  std::string text() const { return text_from(0); }

  void change(Change change);
  void save_again();

  /// The file that it was imported from in this visit, or empty.
  std::string file_name;
  /// Called when the league or the storage has changed.
  std::function<void()> on_change = [] {};

 private:
  void take_file(std::string_view bytes);
  void take_lines(std::string_view lines);
  std::string text_from(std::size_t first_line) const;
  void store_next();
  void finish_storing(const std::string& lines);
  void set_storage(Storage storage);
  Json summary() const;

  std::string id_;
  league::Journal journal_;

  /// Each with its line end.
  std::deque<std::string> lines_;
  std::size_t saved_lines_ = 0;
  int chunks_ = 0;
  bool summary_is_stale_ = false;
  Storage storage_ = Storage::saving;
  std::string storage_error_;
  std::deque<Change> waiting_;
  std::vector<Change> storing_;
  browser::Subscription request_;
};

}  // namespace palestra::page
