#include "wasm/darwin/library.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/darwin/dna/dna.hpp"
#include "core/fixtures/entries.hpp"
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

}  // namespace

Library::Library() {
  for (const std::string& file : browser::asset_names(own_bots_folder)) {
    bots_.push_back({fixtures::dna_name(file), browser::asset(file), true});
  }
  browser::call_later("bots:read", {}, [this](const browser::Message& stored) { load(stored); }).keep();
}

void Library::load(const browser::Message& stored) {
  ready_ = true;
  ++revision_;
  if (!stored.error().empty()) {
    // Where storage is merely denied nothing is missing, and the person is told when a bot fails to be
    // stored.
    if (stored.data()["errorName"].text() == "VersionError") ui::report_unreadable(stored.error());
    return;
  }
  for (const JsonView& bot : stored.data()["bots"].items()) {
    const std::string& name = bot["name"].text();
    // A later release may bring a bot of the same name; the person's own wins.
    if (const auto namesake = position_of(name); namesake != bots_.end()) bots_.erase(namesake);
    insert(name, bot["text"].text());
  }
}

std::vector<LibraryBot>::iterator Library::position_of(std::string_view name) {
  return std::find_if(bots_.begin(), bots_.end(), [&](const LibraryBot& bot) { return bot.name == name; });
}

const LibraryBot* Library::find(std::string_view name) const {
  const auto found =
      std::find_if(bots_.begin(), bots_.end(), [&](const LibraryBot& bot) { return bot.name == name; });
  return found == bots_.end() ? nullptr : &*found;
}

std::string Library::insert(std::string_view name, std::string text) {
  LibraryBot bot{std::string(name), std::move(text)};
  for (int number = 2; find(bot.name) != nullptr; ++number) bot.name = fmt::format("{} {}", name, number);
  const auto place = std::upper_bound(bots_.begin(), bots_.end(), bot, is_listed_before);
  return bots_.insert(place, std::move(bot))->name;
}

std::string Library::add(std::string_view name, std::string text) {
  std::string given = insert(name, std::move(text));
  store({given});
  return given;
}

std::string Library::rename(const std::string& name, std::string_view wanted) {
  const auto bot = position_of(name);
  const std::string clean = printable(trim(wanted), max_bot_name);
  if (bot == bots_.end() || clean.empty() || clean == name) return name;
  if (bot->built_in) return add(clean, bot->text);
  const LibraryBot old = std::move(*bot);
  bots_.erase(bot);
  std::string given = insert(clean, old.text);
  store({given}, {old.name});
  return given;
}

std::vector<std::string> Library::add_files(const std::vector<browser::File>& files) {
  std::vector<std::string> names;
  std::size_t refused = 0;
  std::string problems;
  for (const browser::File& file : files) {
    try {
      if (!file.error.empty()) throw InputError(file.error);
      std::string text = darwin::load_dna(file.bytes, file.name).text;
      std::string name = printable(trim(fixtures::dna_name(file.name)), max_bot_name);
      if (name.empty()) name = ui::tr("darwin.new-name");
      const LibraryBot* const same = find(name);
      names.push_back(same != nullptr && same->text == text ? name : insert(name, std::move(text)));
    } catch (const InputError& error) {
      problems += " " + (++refused <= max_explained_files ? ui::translated(error.what())
                                                          : printable(file.name) + ";");
    }
  }
  store(names);
  if (!names.empty()) ui::notify(ui::Tone::info, ui::tr("darwin.added", {{"count", std::ssize(names)}}));
  if (refused > 0) {
    ui::notify(ui::Tone::error, ui::tr("darwin.refused", {{"count", static_cast<long long>(refused)},
                                                          {"why", printable(trim(problems), 900)}}));
  }
  return names;
}

void Library::set_text(const std::string& name, std::string text) {
  const auto bot = position_of(name);
  if (bot == bots_.end() || bot->built_in) return;
  bot->text = std::move(text);
  store({name});
}

void Library::remove(const std::string& name) {
  const auto bot = position_of(name);
  if (bot == bots_.end() || bot->built_in) return;
  const LibraryBot gone = std::move(*bot);
  bots_.erase(bot);
  store({}, {gone.name});
  ui::offer_undo(ui::tr("darwin.deleted", {{"name", gone.name}}),
                 [this, gone] { add(gone.name, gone.text); });
}

void Library::store(const std::vector<std::string>& changed, const std::vector<std::string>& removed) {
  ++revision_;
  Json put = Json::array();
  for (const std::string& name : changed) {
    const LibraryBot& bot = *find(name);
    if (!bot.built_in) put.push(Json::object({{"name", name}, {"text", bot.text}}));
  }
  const auto check = [this](const browser::Message& outcome) {
    if (!outcome.error().empty() && !std::exchange(warned_, true))
      ui::notify(ui::Tone::error, ui::tr("darwin.not-stored", {{"why", ui::translated(outcome.error())}}));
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
