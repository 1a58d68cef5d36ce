#include "wasm/players/roster.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

constexpr std::string_view endpoints_file = "endpoints.json";

std::set<std::string> key_set(JsonView list) {
  std::set<std::string> keys;
  for (const JsonView key : list.items()) keys.insert(key.text());
  return keys;
}

}  // namespace

Roster::Roster() {
  stored_.load([this](JsonView stored, int /*version*/) {
    hidden_keys_ = key_set(stored["hidden"]);
    benched_keys_ = key_set(stored["benched"]);
    for (const JsonView added : stored["added"].items()) {
      entries_.push_back({nibbles::read_endpoint(added), added["playing"].boolean()});
    }
  });
  refresh_looks();
  if (browser::facts().from_disk) {
    fetching_ = browser::after(0, [this] { read_file(browser::asset(endpoints_file)); });
    return;
  }
  const Json wanted = Json::object({{"name", endpoints_file}, {"limit", nibbles::max_endpoints_bytes}});
  fetching_ = browser::call_later("files:beside", wanted, [this](const browser::Message& file) {
    const int status = file.error().empty() ? file.data()["status"].integer() : 0;
    if (status == 200) return read_file(file.bytes);
    // A site may well have no such file.
    if (status != 404) file_error_ = status == 0 ? file.error() : fmt::format("HTTP {}", status);
    on_new_players();
  });
}

void Roster::read_file(std::string_view bytes) {
  try {
    std::map<std::string, int> copies;
    for (const nibbles::Endpoint& endpoint : nibbles::read_endpoints(bytes, endpoints_file)) {
      const std::string text = to_json(endpoint).dump();
      in_file_.push_back({endpoint, true, fmt::format("{} {}", ++copies[text], text)});
    }
  } catch (const InputError& error) {
    file_error_ = ui::translated(error.what());
    browser::announce(file_trouble());
  }
  list_file_entries();
}

void Roster::list_file_entries() {
  std::erase_if(entries_, [](const Entry& entry) { return !entry.file_key.empty(); });
  std::vector<Entry> listed;
  for (const Entry& entry : in_file_) {
    if (hidden_keys_.count(entry.file_key) > 0) continue;
    listed.push_back({entry.endpoint, benched_keys_.count(entry.file_key) == 0, entry.file_key});
  }
  entries_.insert(entries_.begin(), listed.begin(), listed.end());
  refresh_looks();
  on_new_players();
}

void Roster::refresh_looks() {
  ++revision_;
  std::vector<nibbles::Identity> identities;
  for (const Entry& entry : entries_) identities.push_back(entry.endpoint.identity());
  std::vector<Look> looks = looks_of(identities);
  for (std::size_t i = 0; i < looks.size(); ++i) {
    entries_[i].look = std::move(looks[i]);
    entries_[i].look.description = printable(entries_[i].endpoint.description);
  }
}

void Roster::save() {
  Json added = Json::array();
  for (const Entry& entry : entries_) {
    if (entry.file_key.empty()) added.push(to_json(entry.endpoint).set("playing", entry.playing));
  }
  stored_.save(Json::object({{"added", std::move(added)},
                             {"hidden", Json::array_of(hidden_keys_)},
                             {"benched", Json::array_of(benched_keys_)}}));
}

std::vector<nibbles::Endpoint> Roster::playing() const {
  std::vector<nibbles::Endpoint> players;
  for (const Entry& entry : entries_) {
    if (!entry.playing) continue;
    nibbles::Endpoint& player = players.emplace_back(entry.endpoint);
    const ui::Color color = entry.look.color;
    player.color = fmt::format("#{:02x}{:02x}{:02x}", color & 0xFF, color >> 8 & 0xFF, color >> 16 & 0xFF);
    if (entry.look.name.size() <= nibbles::max_name_bytes) player.name = entry.look.name;
  }
  return players;
}

std::string Roster::file_trouble() const {
  if (!file_error_.empty()) return ui::tr("players.bad-file", {{"why", file_error_}});
  return browser::facts().from_disk ? ui::tr("players.from-disk") : "";
}

int Roster::hidden_count() const {
  return static_cast<int>(std::count_if(in_file_.begin(), in_file_.end(), [this](const Entry& entry) {
    return hidden_keys_.count(entry.file_key) > 0;
  }));
}

void Roster::add(const nibbles::Endpoint& endpoint) {
  entries_.push_back({endpoint});
  refresh_looks();
  save();
  on_new_players();
}

void Roster::replace(int index, const nibbles::Endpoint& endpoint) {
  Entry& entry = entries_[index];
  if (to_json(endpoint) == to_json(entry.endpoint)) return;
  if (!entry.file_key.empty()) hidden_keys_.insert(std::exchange(entry.file_key, ""));
  entry.endpoint = endpoint;
  refresh_looks();
  save();
  on_new_players();
}

void Roster::remove(int index) {
  const Entry entry = entries_[index];
  entries_.erase(entries_.begin() + index);
  if (!entry.file_key.empty()) hidden_keys_.insert(entry.file_key);
  refresh_looks();
  save();
  const auto undo = [this, entry, index] {
    if (!entry.file_key.empty() && hidden_keys_.erase(entry.file_key) == 0) return;
    entries_.insert(entries_.begin() + std::min<std::size_t>(index, entries_.size()), entry);
    refresh_looks();
    save();
  };
  ui::offer_undo(ui::tr("players.removed", {{"name", entry.look.name}}), undo);
}

void Roster::set_playing(int index, bool playing) {
  Entry& entry = entries_[index];
  entry.playing = playing;
  benched_keys_.erase(entry.file_key);
  if (!playing && !entry.file_key.empty()) benched_keys_.insert(entry.file_key);
  save();
  if (playing) on_new_players();
}

void Roster::restore_hidden() {
  hidden_keys_.clear();
  list_file_entries();
  save();
}

void Roster::import_file(const browser::File& file) {
  try {
    if (!file.error.empty()) throw InputError(file.error);
    std::multiset<std::string> listed;
    for (const Entry& entry : entries_) listed.insert(to_json(entry.endpoint).dump());
    int added = 0;
    for (const nibbles::Endpoint& endpoint : nibbles::read_endpoints(file.bytes, file.name)) {
      if (const auto known = listed.find(to_json(endpoint).dump()); known != listed.end()) {
        listed.erase(known);
      } else {
        entries_.push_back({endpoint});
        ++added;
      }
    }
    refresh_looks();
    save();
    on_new_players();
    ui::notify(ui::Tone::info, ui::tr("players.imported", {{"count", added}, {"file", file.name}}));
  } catch (const InputError& error) {
    ui::notify(ui::Tone::error, ui::tr("players.not-imported", {{"why", ui::translated(error.what())}}));
  }
}

void Roster::export_file() const {
  std::vector<nibbles::Endpoint> endpoints;
  for (const Entry& entry : entries_) endpoints.push_back(entry.endpoint);
  browser::save_file(endpoints_file, "application/json", endpoints_json(endpoints).dump(2) + "\n");
}

Roster& roster() {
  static Roster instance;
  return instance;
}

}  // namespace palestra::page
