#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "wasm/browser/page.hpp"

namespace palestra::page::darwin_page {

constexpr int max_bot_name = 80;

struct LibraryBot {
  /// No two bots share one.
  std::string name;
  /// A draft that does not load is kept too.
  std::string text;
  /// One of the page's own, which never change.
  bool built_in = false;
};

/// The bots that this browser keeps. Every change is stored at once.
class Library {
 public:
  Library();

  /// The person's own by name, then the page's. Any change may move them.
  const std::vector<LibraryBot>& bots() const { return bots_; }
  const LibraryBot* find(std::string_view name) const;
  /// Whether the stored bots have been read. Add none before.
  bool ready() const { return ready_; }
  /// Goes up with each change.
  int revision() const { return revision_; }

  /// These give the names that the bots got: one that is taken gains a number.
  std::string add(std::string_view name, std::string text);
  std::string rename(const std::string& name, std::string_view wanted);
  /// Tells the person of each bad file, and loads the others.
  std::vector<std::string> add_files(const std::vector<browser::File>& files);

  void set_text(const std::string& name, std::string text);
  /// Offers to undo it.
  void remove(const std::string& name);

 private:
  void load(const browser::Message& stored);
  std::string insert(std::string_view name, std::string text);
  std::vector<LibraryBot>::iterator position_of(std::string_view name);
  void store(const std::vector<std::string>& changed, const std::vector<std::string>& removed = {});

  std::vector<LibraryBot> bots_;
  int revision_ = 0;
  bool ready_ = false;
  bool warned_ = false;
};

Library& library();

}  // namespace palestra::page::darwin_page
