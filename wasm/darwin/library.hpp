#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "wasm/browser/page.hpp"

namespace palestra::page::darwin_page {

constexpr int max_bot_name = 80;

/// Stays with a bot through edits, renames and an undone deletion, for as long as the page is open.
enum class BotKey { none };

struct LibraryBot {
  BotKey key = BotKey::none;
  /// No two bots share one. It is what the browser's stores know a bot by.
  std::string name;
  /// A draft that does not load is kept too.
  std::string text;
  /// One of the page's own, which never change. A change makes a copy, which takes over the key.
  bool built_in = false;
};

/// The bots that this browser keeps. Every change is stored at once, and reaches the other tabs.
class Library {
 public:
  Library();

  /// The person's own by name, then the page's. Any change may move them.
  const std::vector<LibraryBot>& bots() const { return bots_; }
  const LibraryBot* find(std::string_view name) const;
  const LibraryBot* find(BotKey key) const;
  /// Whether the stored bots have been read. Add none before.
  bool ready() const { return ready_; }
  /// The first goes up with each change, and the second whenever files are brought in.
  int revision() const { return revision_; }
  int arrivals() const { return arrivals_; }

  /// A name that is taken gains a number. `key` is for a deleted bot that comes back.
  const LibraryBot& add(std::string_view name, std::string text, BotKey key = BotKey::none);
  /// The bot with that text, by preference the one with that name.
  const LibraryBot& find_or_add(std::string_view name, const std::string& text);
  /// A file with a bot's name updates that bot. It tells the person what became of the files.
  std::vector<BotKey> add_files(const std::vector<browser::File>& files);
  void rename(BotKey key, std::string_view wanted);
  void set_text(BotKey key, std::string text);
  void remove(BotKey key);

  /// Called when a key goes by another name.
  std::function<void(const std::string& from, const std::string& to)> on_renamed;

 private:
  void load(const browser::Message& stored);
  void take_changes(JsonView put, const std::vector<JsonView>& removed);
  LibraryBot& insert(std::string_view name, std::string text, BotKey key = BotKey::none);
  void replace(BotKey key, std::string_view name, std::string text);
  const LibraryBot* bot_of_file(const std::string& name, const std::set<BotKey>& claimed) const;
  BotKey new_key() { return static_cast<BotKey>(++last_key_); }
  void store(const std::vector<BotKey>& changed, const std::vector<std::string>& removed = {});

  std::vector<LibraryBot> bots_;
  int last_key_ = 0;
  int revision_ = 0;
  int arrivals_ = 0;
  bool ready_ = false;
  bool warned_ = false;
};

Library& library();

}  // namespace palestra::page::darwin_page
