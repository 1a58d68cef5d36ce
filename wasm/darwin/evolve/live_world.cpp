#include "wasm/darwin/evolve/live_world.hpp"

#include <algorithm>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "wasm/darwin/library.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/stored.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page::darwin_page {
namespace {

std::string stem_of_file(const std::string& path) {
  const std::string_view name = file_name_of(path);
  return printable(name.substr(0, name.rfind('.')), max_bot_name);
}

}  // namespace

std::string world_title(const std::string& name) {
  const bool is_ready = std::count(ready_world_names.begin(), ready_world_names.end(), name) > 0;
  return is_ready ? ui::tr("evolve.ready.", name) : name;
}

LiveWorld::LiveWorld()
    : list_changes_(browser::listen("worlds:changed", [this](const auto&) { read_list(); })) {}

void LiveWorld::open_ready(std::string_view name, Seed seed) {
  const std::string file = std::string(name) + ".json";
  const auto find_dna = [](const std::string& path) {
    return browser::asset(path.starts_with("../") ? path.substr(3) : "worlds/" + path);
  };
  open_scenario({file, browser::asset("worlds/" + file)}, find_dna, seed, false);
}

void LiveWorld::open_file(const browser::File& file, const std::vector<browser::File>& beside) {
  std::string borrowed;
  const auto find_dna = [&](const std::string& path) {
    for (const browser::File& other : beside) {
      if (file_name_of(other.name) != file_name_of(path)) continue;
      if (!other.error.empty()) throw InputError(other.error);
      return other.bytes;
    }
    const LibraryBot* const bot = library().find(stem_of_file(path));
    if (bot == nullptr && file_name_of(path) != "alga.txt")
      throw InputError(ui::tr("evolve.missing-file", {{"scenario", file.name}, {"file", printable(path)}}));
    borrowed += (borrowed.empty() ? "" : ", ") + printable(file_name_of(path));
    return bot != nullptr ? bot->text : browser::asset("worlds/alga.txt");
  };
  try {
    if (!file.error.empty()) throw InputError(file.error);
    if (darwin::looks_like_a_world(file.bytes)) {
      const Json order =
          Json::object({{"source", file.name}, {"name", stem_of_file(file.name)}, {"paused", true}});
      return open(order, file.bytes, browser::new_id());
    }
    open_scenario(file, find_dna, browser::draw_seed(), true);
    if (!borrowed.empty())
      ui::notify(ui::Tone::info, ui::tr("evolve.borrowed", {{"files", printable(borrowed, 300)}}));
  } catch (const InputError& error) {
    ui::notify(ui::Tone::error, ui::tr(error));
  }
}

void LiveWorld::open_scenario(const browser::File& file, const FindDna& find_dna, Seed seed, bool stops) {
  check_size(file.bytes.size(), darwin::max_scenario_bytes, file.name);
  const Json document = Json::parse_file(file.bytes, file.name);
  Json files = Json::array();
  const auto load_file = [&](const std::string& path) {
    darwin::Dna dna = darwin::load_dna(find_dna(path), stem_of_file(path));
    files.push(Json::object({{"name", dna.name}, {"text", dna.text}}));
    return dna;
  };
  const int cycles = darwin::scenario_from_json(document.view(), load_file, seed).cycles;
  stops = stops && document.view().find("cycles");
  open(Json::object({{"source", file.name},
                     {"name", stem_of_file(file.name)},
                     {"files", std::move(files)},
                     {"seed", seed},
                     {"stop_at", stops ? Json(cycles) : Json()},
                     {"paused", stops && cycles == 0}}),
       file.bytes, browser::new_id());
}

void LiveWorld::open_stored(const StoredWorld& stored) {
  if (stored.id == id_) return;
  const std::string session = browser::new_id();
  ++reads_;
  browser::call_later(
      "worlds:read", Json::object({{"id", stored.id}, {"session", session}}),
      [this, stored, session](const browser::Message& file) {
        --reads_;
        if (!file.error().empty()) return ui::report_unreadable(file.error());
        if (!file.data().find("summary")) return;
        open(Json::object({{"source", world_title(stored.name)}, {"name", stored.name}, {"paused", true}}),
             file.bytes, session, stored.id);
      })
      .keep();
}

void LiveWorld::open_latest() {
  wants_latest_ = true;
  read_list();
}

void LiveWorld::open(Json order, std::string_view bytes, const std::string& session,
                     const std::string& stored_id) {
  wants_latest_ = false;
  if (!worker_) {
    worker_.emplace(
        "world", [this](JsonView data, const std::string& sent) { receive(data, sent); },
        [this](const Message& why) {
          ui::notify(ui::Tone::error, ui::tr("evolve.failed", {{"why", why}}));
          frame_.reset();
          id_.clear();
          answered_ = order_;
          worker_.reset();
        });
    command("wish", Json::object(), pack(sent_ = controls));
  }
  const std::optional<JsonView> stop_at = order.view().find("stop_at");
  opening_ = {stored_id.empty() ? session : stored_id,
              stop_at ? std::optional(stop_at->integer64()) : std::nullopt};
  command("open", order.set("session", session).set("stored", !stored_id.empty()), bytes);
}

void LiveWorld::remove(const StoredWorld& stored) {
  if (stored.id == id_) {
    // Its last save must not bring it back.
    worker_.reset();
    frame_.reset();
    id_.clear();
    answered_ = order_;
  }
  browser::call_later("worlds:delete", stored.id, [this, name = stored.name](const browser::Message& gone) {
    if (!gone.error().empty()) return ui::notify(ui::Tone::error, ui::tr(gone.error()));
    if (!gone.data().find("summary")) return;
    ui::offer_undo(ui::tr("darwin.deleted", {{"name", world_title(name)}}),
                   [this, gone] { store(browser::new_id(), gone.data()["summary"], gone.bytes); });
  }).keep();
}

void LiveWorld::set_paused(bool paused) {
  paused_ = paused;
  command("pause", Json::object({{"paused", paused}}));
}

void LiveWorld::step() {
  paused_ = true;
  command("step", Json::object({{"paused", true}}));
}

void LiveWorld::change(Json what) {
  command("change", Json::object({{"change", std::move(what)}}));
}

void LiveWorld::examine(int line, Subject subject, std::int64_t subspecies) {
  controls.line = line;
  controls.view = WorldView::genes;
  command("examine",
          Json::object({{"line", line}, {"subject", static_cast<int>(subject)}, {"subspecies", subspecies}}));
}

void LiveWorld::save_file(std::string_view kind) {
  command("file", Json::object({{"kind", kind}}));
}

void LiveWorld::drawn() {
  if (controls != sent_) command("wish", Json::object(), pack(sent_ = controls));
  if (worker_ && std::exchange(frame_is_new_, false)) worker_->post(Json::object({{"do", "seen"}}));
}

void LiveWorld::command(std::string_view name, Json details, std::string_view bytes) {
  if (worker_) worker_->post(std::move(details.set("do", name).set("order", ++order_)), bytes);
}

void LiveWorld::receive(JsonView data, const std::string& bytes) {
  if (const auto summary = data.find("saved")) return store(data["session"].text(), *summary, bytes);
  if (const auto file = data.find("file"))
    return browser::save_file(file->text(), "application/octet-stream", bytes);
  answered_ = data["order"].integer();
  if (const auto why = data.find("refusal"))
    return ui::notify(ui::Tone::error, ui::tr(Message::from_json(*why)));
  take_frame(data, bytes);
}

void LiveWorld::take_frame(JsonView data, const std::string& bytes) {
  const WorldFrame& frame = frame_.emplace(unpack_world_frame(bytes));
  frame_is_new_ = true;
  if (answered_ == order_) paused_ = frame.status.paused;
  if (std::exchange(session_, data["session"].text()) == data["session"].text()) return;
  name_ = data["name"].text();
  id_ = opening_.id;
  controls.stop_at = sent_.stop_at = opening_.stop_at;
  controls.selected = sent_.selected = {};
  const auto interest = [](const LineSummary& line) {
    const float alive = line.census[darwin::Measure::alive];
    return std::pair(alive > 0 && !line.vegetable, alive);
  };
  controls.line = std::max_element(frame.lines.begin(), frame.lines.end(),
                                   [&](const auto& a, const auto& b) { return interest(a) < interest(b); }) -
                  frame.lines.begin();
  on_opened();
}

void LiveWorld::store(const std::string& session, JsonView summary, const std::string& bytes) {
  const auto done = [this, session](const browser::Message& written) {
    --writes_;
    const bool refused = !written.error().empty();
    if (!std::exchange(warned_, refused) && refused)
      ui::notify(ui::Tone::warning, ui::tr("evolve.not-stored", {{"why", written.error()}}));
    if (refused) return;
    if (session == session_ && frame_) id_ = written.data()["id"].text();
    if (written.data()["copied"].boolean()) ui::notify(ui::Tone::info, ui::tr("evolve.copied"));
  };
  ++writes_;
  if (bytes.size() > max_page_world_bytes)
    return done({Json::object(
        {{"errorName", "QuotaExceededError"},
         {"error", ui::tr("evolve.too-large", {{"size", describe_size(max_page_world_bytes)}})}})});
  const Json order =
      Json::object({{"session", session}, {"summary", Json(summary)}, {"stamp", browser::new_id()}});
  browser::call_later("worlds:write", order, done, bytes).keep();
}

void LiveWorld::read_list() {
  ++reads_;
  browser::call_later("worlds:list", {}, [this](const browser::Message& list) {
    --reads_;
    const bool wanted = std::exchange(wants_latest_, false);
    if (!list.error().empty()) return wanted ? ui::report_unreadable(list.error()) : void();
    stored_.clear();
    for (const JsonView each : list.data()["worlds"].items()) {
      stored_.push_back({each["id"].text(), each["name"].text(), each["cycle"].integer(),
                         each["bots"].integer(), static_cast<Seed>(each["seed"].integer64())});
    }
    if (wanted && !stored_.empty()) open_stored(stored_.front());
  }).keep();
}

}  // namespace palestra::page::darwin_page
