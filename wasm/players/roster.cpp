#include "wasm/players/roster.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/games/entrants.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

std::set<std::string> key_set(JsonView list) {
  std::set<std::string> keys;
  for (const JsonView key : list.items()) keys.insert(key.text());
  return keys;
}

/// An entry's id is what it said when it came, so one that was never edited needs none stored.
std::string first_id(const net::Endpoint& endpoint, int copy) {
  return fmt::format("+{} {}", copy, to_json(endpoint).dump());
}

template <typename List>
auto find_id(List& list, std::string_view id) {
  return std::find_if(list.begin(), list.end(), [id](const auto& each) { return each.id == id; });
}

/// The ways in which an imported player may be one that is listed, the surest first.
using Likeness = bool (*)(const net::Endpoint&, const net::Endpoint&);
constexpr std::array<Likeness, 4> likenesses{
    [](const net::Endpoint& a, const net::Endpoint& b) {
      return a.url == b.url && a.name == b.name && a.description == b.description;
    },
    [](const net::Endpoint& a, const net::Endpoint& b) { return a.url == b.url && a.name == b.name; },
    [](const net::Endpoint& a, const net::Endpoint& b) { return !a.name.empty() && a.name == b.name; },
    [](const net::Endpoint& a, const net::Endpoint& b) {
      return a.url == b.url && a.url.starts_with("http");
    }};

}  // namespace

Roster::Roster(const games::Game& game, std::span<const std::string_view> persons, std::string_view file)
    : game_(game),
      persons_(persons),
      file_(file),
      stored_(fmt::format("palestra-{}-players", game.about().name), 1) {
  stored_.follow([this](JsonView stored, int /*version*/) {
    read_stored(stored);
    rebuild();
  });
  if (file_.empty()) return;
  if (browser::facts().from_disk) {
    fetching_ = browser::after(0, [this] { take_own_file(browser::asset(file_)); });
    return;
  }
  const Json wanted = Json::object({{"name", file_}, {"limit", net::max_endpoints_bytes}});
  fetching_ = browser::call_later("files:beside", wanted, [this](const browser::Message& file) {
    const int status = file.error().empty() ? file.data()["status"].integer() : 0;
    if (status == 200) return take_own_file(file.bytes);
    // A site may well have no such file.
    if (status != 404) file_error_ = status == 0 ? file.error().english() : fmt::format("HTTP {}", status);
    rebuild();
  });
}

std::vector<std::string> Roster::local_players() const {
  std::vector<std::string> players;
  for (const std::string_view name : game_.about().builtins)
    players.push_back(std::string(net::builtin_prefix).append(name));
  for (const std::string_view name : persons_)
    players.push_back(std::string(net::person_prefix).append(name));
  return players;
}

std::string Roster::spell(std::string_view text) const {
  const std::string lower = lower_case(trim(text));
  if (persons_.empty() || !lower.starts_with(net::person_prefix)) return game_.read_entrant(text).url;
  return std::string(net::person_prefix)
      .append(persons_[choose_name(lower.substr(net::person_prefix.size()), persons_)]);
}

void Roster::read_stored(JsonView stored) {
  own_ = {{}, key_set(stored["hidden"]), key_set(stored["benched"])};
  for (const JsonView added : stored["added"].items()) {
    const net::Endpoint endpoint =
        net::read_endpoint(added, [this](std::string_view text) { return spell(text); });
    const std::optional<JsonView> id = added.find("key");
    own_.added.push_back({id ? id->text() : unused_id(endpoint), endpoint, added["playing"].boolean()});
  }
}

std::string Roster::unused_id(const net::Endpoint& endpoint) const {
  for (int copy = 1;; ++copy) {
    if (std::string id = first_id(endpoint, copy); find_id(own_.added, id) == own_.added.end()) return id;
  }
}

std::vector<Roster::Entry> Roster::read_file(std::string_view bytes, std::string_view source) const {
  std::vector<Entry> entries;
  std::map<std::string, int> copies;
  for (const net::Endpoint& endpoint :
       net::read_endpoints(bytes, source, [this](std::string_view text) { return spell(text); })) {
    const std::string text = to_json(endpoint).dump();
    entries.push_back({fmt::format("{} {}", ++copies[text], text), endpoint});
  }
  // Only the page has ticks, so the core's reader passes over them.
  const Json json = Json::parse_file(bytes, source);
  auto entry = entries.begin();
  for (const JsonView item : (json.view().is_array() ? json.view() : json.view()["endpoints"]).items()) {
    const std::optional<JsonView> playing = item.find("playing");
    entry++->playing = !playing || playing->boolean();
  }
  return entries;
}

void Roster::take_own_file(std::string_view bytes) {
  try {
    in_file_ = read_file(bytes, file_);
  } catch (const InputError& error) {
    file_error_ = ui::tr(error);
    browser::announce(file_trouble());
  }
  rebuild();
}

void Roster::rebuild() {
  std::vector<Entry> added = own_.added;
  entries_.clear();
  hidden_count_ = 0;
  for (const Entry& entry : in_file_) {
    if (const auto edited = find_id(added, entry.id); edited != added.end()) {
      entries_.push_back(*edited);
      added.erase(edited);
    } else if (own_.hidden.contains(entry.id)) {
      ++hidden_count_;
    } else {
      entries_.push_back({entry.id, entry.endpoint, entry.playing != own_.reticked.contains(entry.id)});
    }
  }
  entries_.insert(entries_.end(), added.begin(), added.end());

  std::vector<league::Entrant> entrants(entries_.size());
  std::transform(entries_.begin(), entries_.end(), entrants.begin(),
                 [](const Entry& entry) { return games::to_entrant(entry.endpoint); });
  looks_ = Looks(entrants);
  relayed_.set(game_, entrants);
  number_namesakes(entrants);
  players_.clear();
  for (std::size_t i = 0; i < entrants.size(); ++i) {
    entrants[i].color = css_text(looks_[i].color);
    players_.push_back({entries_[i].id, std::move(entrants[i])});
  }
  ++revision_;
  on_change();
}

void Roster::change(const std::function<void()>& edit) {
  if (stored_.is_kept()) stored_.load([this](JsonView stored, int /*version*/) { read_stored(stored); });
  edit();
  Json added = Json::array();
  for (const Entry& entry : own_.added) {
    Json json = to_json(entry.endpoint).set("playing", entry.playing);
    added.push(entry.id == first_id(entry.endpoint, 1) ? json : json.set("key", entry.id));
  }
  stored_.save(Json::object({{"added", std::move(added)},
                             {"hidden", Json::array_of(own_.hidden)},
                             {"benched", Json::array_of(own_.reticked)}}));
  rebuild();
}

void Roster::put(const Entry& entry) {
  const auto original = find_id(in_file_, entry.id);
  const auto added = find_id(own_.added, entry.id);
  if (original != in_file_.end() && to_json(original->endpoint) == to_json(entry.endpoint)) {
    if (added != own_.added.end()) own_.added.erase(added);
    own_.hidden.erase(entry.id);
    own_.reticked.erase(entry.id);
    if (entry.playing != original->playing) own_.reticked.insert(entry.id);
    return;
  }
  if (original != in_file_.end()) own_.hidden.insert(entry.id);
  (added == own_.added.end() ? own_.added.emplace_back() : *added) = entry;
}

std::vector<Roster::Player> Roster::playing() const {
  std::vector<Player> ticked;
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    if (entries_[i].playing) ticked.push_back(players_[i]);
  }
  return ticked;
}

const league::Entrant* Roster::find(std::string_view id) const {
  const auto found = find_id(players_, id);
  return found == players_.end() ? nullptr : &found->entrant;
}

std::string Roster::file_trouble() const {
  if (!file_error_.empty()) return ui::tr("players.bad-file", {{"why", file_error_}, {"file", file_}});
  return browser::facts().from_disk && !file_.empty() ? ui::tr("players.from-disk", {{"file", file_}}) : "";
}

void Roster::add(const net::Endpoint& endpoint) {
  change([&] { put({unused_id(endpoint), endpoint}); });
}

void Roster::replace(const std::string& id, const net::Endpoint& endpoint) {
  change([&] { put({id, endpoint, find_id(entries_, id)->playing}); });
}

void Roster::set_playing(const std::string& id, bool playing) {
  change([&] { put({id, find_id(entries_, id)->endpoint, playing}); });
}

void Roster::remove(std::string id) {
  const auto listed = find_id(entries_, id);
  const std::ptrdiff_t place = find_id(own_.added, id) - own_.added.begin();
  ui::offer_undo(ui::tr("players.removed", {{"name", looks_[listed - entries_.begin()].name}}),
                 [this, entry = *listed, place]() mutable {
                   change([&] {
                     // The same player may have been added again since.
                     if (entry.id.starts_with('+') && find_id(own_.added, entry.id) != own_.added.end())
                       entry.id = unused_id(entry.endpoint);
                     put(entry);
                     if (place < std::ssize(own_.added) && own_.added.back().id == entry.id)
                       std::rotate(own_.added.begin() + place, own_.added.end() - 1, own_.added.end());
                   });
                 });
  change([&] {
    std::erase_if(own_.added, [&](const Entry& entry) { return entry.id == id; });
    if (!id.starts_with('+')) own_.hidden.insert(std::move(id));
  });
}

void Roster::restore_hidden() {
  change([this] {
    std::erase_if(own_.hidden,
                  [this](const std::string& id) { return find_id(own_.added, id) == own_.added.end(); });
  });
}

void Roster::import_file(const browser::File& file) {
  try {
    if (!file.error.empty()) throw InputError(file.error);
    std::vector<Entry> imported = read_file(file.bytes, file.name);
    std::vector<Entry> unmatched = entries_;
    std::vector<Entry> updated;
    std::vector<Entry> before;
    for (const Likeness alike : likenesses) {
      std::erase_if(imported, [&](const Entry& entry) {
        const auto listed = std::find_if(unmatched.begin(), unmatched.end(), [&](const Entry& each) {
          return alike(each.endpoint, entry.endpoint);
        });
        if (listed == unmatched.end()) return false;
        if (to_json(listed->endpoint) != to_json(entry.endpoint) || listed->playing != entry.playing) {
          updated.push_back({listed->id, entry.endpoint, entry.playing});
          before.push_back(*listed);
        }
        unmatched.erase(listed);
        return true;
      });
    }
    change([&] {
      for (const Entry& entry : updated) put(entry);
      for (const Entry& entry : imported) put({unused_id(entry.endpoint), entry.endpoint, entry.playing});
    });
    ui::notify(ui::Tone::info, ui::tr("players.imported", {{"count", imported.size()}, {"file", file.name}}));
    if (before.empty()) return;
    ui::offer_undo(ui::tr("players.updated", {{"count", before.size()}, {"file", file.name}}),
                   [this, before] {
                     change([&] {
                       for (const Entry& entry : before) put(entry);
                     });
                   });
  } catch (const InputError& error) {
    ui::notify(ui::Tone::error, ui::tr("players.not-imported", {{"why", error.message()}}));
  }
}

void Roster::export_file() const {
  Json list = Json::array();
  int number = 0;
  for (const Entry& entry : entries_) {
    Json json = to_json(entry.endpoint).set("id", ++number);
    list.push(entry.playing ? json : json.set("playing", false));
  }
  browser::save_file("endpoints.json", "application/json",
                     net::endpoints_json({}).set("endpoints", std::move(list)).dump(2) + "\n");
}

}  // namespace palestra::page
