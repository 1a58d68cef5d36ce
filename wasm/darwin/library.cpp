#include "wasm/darwin/library.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/darwin/dna/dna.hpp"
#include "core/games/darwin.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/stored.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page::darwin_page {
namespace {

constexpr std::string_view own_bots_folder = "bots/";
/// One notice gives the reasons for this many bad files, and only the names of the others.
constexpr std::size_t max_explained_files = 3;

bool is_listed_before(const LibraryBot& a, const LibraryBot& b) {
  return std::tuple(a.built_in, lower_case(a.name)) < std::tuple(b.built_in, lower_case(b.name));
}

std::string numbered(std::string_view name, int number) {
  return fmt::format("{} {}", name, number);
}

void report_files(std::size_t added, const std::vector<LibraryBot>& replaced, std::size_t unchanged) {
  std::string text;
  if (added > 0) text += " " + ui::tr("darwin.added", {{"count", added}});
  if (!replaced.empty())
    text += " " + ui::tr("darwin.updated", {{"count", replaced.size()},
                                            {"name", replaced[0].name},
                                            {"more", replaced.size() > 1 ? ", …" : ""}});
  if (unchanged > 0) text += " " + ui::tr("darwin.unchanged", {{"count", unchanged}});
  if (text.empty()) return;
  if (replaced.empty()) return ui::notify(ui::Tone::info, text.substr(1));
  ui::offer_undo(text.substr(1), [replaced = replaced] {
    for (const LibraryBot& bot : replaced) library().set_text(bot.key, bot.text);
  });
}

}  // namespace

Library::Library() {
  for (const std::string& file : browser::asset_names(own_bots_folder)) {
    bots_.push_back({new_key(), games::dna_name(file), browser::asset(file), true});
  }
  browser::call_later("bots:read", {}, [this](const browser::Message& stored) { load(stored); }).keep();
  browser::listen("bots:changed", [this](const browser::Message& change) {
    take_changes(change.data()["put"], change.data()["remove"].items());
  }).keep();
}

void Library::load(const browser::Message& stored) {
  ready_ = true;
  ++revision_;
  if (stored.error().empty()) return take_changes(stored.data()["bots"], {});
  // Where storage is merely denied nothing is missing, and the person is told when a bot fails to be stored.
  if (stored.data()["errorName"].text() == "VersionError") ui::report_unreadable(stored.error());
}

void Library::take_changes(JsonView put, const std::vector<JsonView>& removed) {
  ++revision_;
  // What is removed and put in one go is a rename.
  BotKey renamed = BotKey::none;
  for (const JsonView name : removed) {
    if (const LibraryBot* const bot = find(name.text())) renamed = bot->key;
    std::erase_if(bots_, [&](const LibraryBot& bot) { return bot.key == renamed; });
  }
  for (const JsonView entry : put.items()) {
    // A later release may bring a bot of the same name; the person's own wins.
    const LibraryBot* const namesake = find(entry["name"].text());
    const BotKey key = namesake != nullptr ? namesake->key : renamed;
    std::erase_if(bots_, [key](const LibraryBot& bot) { return bot.key == key; });
    insert(entry["name"].text(), entry["text"].text(), key);
  }
}

const LibraryBot* Library::find(std::string_view name) const {
  const auto found =
      std::find_if(bots_.begin(), bots_.end(), [&](const LibraryBot& bot) { return bot.name == name; });
  return found == bots_.end() ? nullptr : &*found;
}

const LibraryBot* Library::find(BotKey key) const {
  const auto found =
      std::find_if(bots_.begin(), bots_.end(), [&](const LibraryBot& bot) { return bot.key == key; });
  return found == bots_.end() ? nullptr : &*found;
}

LibraryBot& Library::insert(std::string_view name, std::string text, BotKey key) {
  LibraryBot bot{key == BotKey::none || find(key) != nullptr ? new_key() : key, std::string(name),
                 std::move(text)};
  for (int number = 2; find(bot.name) != nullptr; ++number) bot.name = numbered(name, number);
  const auto place = std::upper_bound(bots_.begin(), bots_.end(), bot, is_listed_before);
  return *bots_.insert(place, std::move(bot));
}

const LibraryBot& Library::add(std::string_view name, std::string text, BotKey key) {
  const LibraryBot& bot = insert(name, std::move(text), key);
  store({bot.key});
  return bot;
}

const LibraryBot& Library::find_or_add(std::string_view name, const std::string& text) {
  if (const LibraryBot* const namesake = find(name); namesake != nullptr && namesake->text == text)
    return *namesake;
  const auto same =
      std::find_if(bots_.begin(), bots_.end(), [&](const LibraryBot& bot) { return bot.text == text; });
  return same != bots_.end() ? *same : add(name, text);
}

void Library::replace(BotKey key, std::string_view name, std::string text) {
  const auto bot = bots_.begin() + (find(key) - bots_.data());
  const LibraryBot old = *bot;
  if (old.built_in) {
    bot->key = new_key();
  } else {
    bots_.erase(bot);
  }
  const std::string given = insert(name, std::move(text), key).name;
  store({key}, old.built_in || given == old.name ? std::vector<std::string>{} : std::vector{old.name});
  if (given != old.name && on_renamed) on_renamed(old.name, given);
  if (old.built_in)
    ui::notify(ui::Tone::info, ui::tr("darwin.copied", {{"name", old.name}, {"copy", given}}));
}

void Library::rename(BotKey key, std::string_view wanted) {
  const LibraryBot* const bot = find(key);
  const std::string clean = printable(trim(wanted), max_bot_name);
  if (bot != nullptr && !clean.empty() && clean != bot->name) replace(key, clean, bot->text);
}

void Library::set_text(BotKey key, std::string text) {
  const LibraryBot* const bot = find(key);
  if (bot != nullptr && bot->text != text) replace(key, std::string(bot->name), std::move(text));
}

void Library::remove(BotKey key) {
  const LibraryBot* const bot = find(key);
  if (bot == nullptr || bot->built_in) return;
  store({}, {bot->name});
  bots_.erase(bots_.begin() + (bot - bots_.data()));
}

/// Files of one name from different folders are "name", "name 2" and so on. So is a changed built-in.
const LibraryBot* Library::bot_of_file(const std::string& name, const std::set<BotKey>& claimed) const {
  const LibraryBot* bot = find(name);
  for (int number = 2; bot != nullptr && (bot->built_in || claimed.count(bot->key) > 0); ++number) {
    bot = find(numbered(name, number));
  }
  return bot;
}

std::vector<BotKey> Library::add_files(const std::vector<browser::File>& files) {
  std::set<BotKey> claimed;
  std::vector<BotKey> added;
  std::vector<LibraryBot> replaced;
  std::size_t refused = 0;
  std::string problems;
  for (const browser::File& file : files) {
    try {
      if (!file.error.empty()) throw InputError(file.error);
      std::string text = darwin::load_dna(file.bytes, file.name).text;
      std::string name = printable(trim(games::dna_name(file.name)), max_bot_name);
      if (name.empty()) name = ui::tr("darwin.new-name");
      const LibraryBot* const namesake = find(name);
      const LibraryBot* const bot =
          namesake != nullptr && namesake->text == text ? namesake : bot_of_file(name, claimed);
      BotKey key = bot != nullptr ? bot->key : BotKey::none;
      if (bot != nullptr) {
        if (bot->text != text) replaced.push_back(*bot);
        set_text(key, std::move(text));
      } else if (namesake != nullptr && namesake->built_in) {
        added.push_back(key = namesake->key);
        set_text(key, std::move(text));
      } else {
        added.push_back(key = insert(name, std::move(text)).key);
      }
      claimed.insert(key);
    } catch (const InputError& error) {
      problems += " " + (++refused <= max_explained_files ? ui::tr(error) : printable(file.name) + ";");
    }
  }
  ++arrivals_;
  store(added);
  report_files(added.size(), replaced, claimed.size() - added.size() - replaced.size());
  if (refused > 0) {
    ui::notify(ui::Tone::error,
               ui::tr("darwin.refused", {{"count", refused}, {"why", printable(trim(problems), 900)}}));
  }
  return {claimed.begin(), claimed.end()};
}

void Library::store(const std::vector<BotKey>& changed, const std::vector<std::string>& removed) {
  ++revision_;
  Json put = Json::array();
  for (const BotKey key : changed)
    put.push(Json::object({{"name", find(key)->name}, {"text", find(key)->text}}));
  const auto check = [this](const browser::Message& outcome) {
    if (!outcome.error().empty() && !std::exchange(warned_, true))
      ui::notify(ui::Tone::error, ui::tr("darwin.not-stored", {{"why", outcome.error()}}));
  };
  browser::call_later("bots:write",
                      Json::object({{"put", std::move(put)}, {"remove", Json::array_of(removed)}}), check)
      .keep();
}

Library& library() {
  static Library instance;
  return instance;
}

}  // namespace palestra::page::darwin_page
