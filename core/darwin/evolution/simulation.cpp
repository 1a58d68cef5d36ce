#include "core/darwin/evolution/simulation.hpp"

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/darwin/evolution/world_state.hpp"

namespace palestra::darwin {
namespace {

Json without_members(JsonView object, std::initializer_list<std::string_view> keys) {
  Json copy = Json::object();
  for (const auto& member : object.members()) {
    const auto matches = [&](std::string_view key) { return equal_ignoring_case(key, member.first); };
    if (std::none_of(keys.begin(), keys.end(), matches)) copy.set(member.first, Json(member.second));
  }
  return copy;
}

/// A copy of a scenario or a change, from which these species were read, that needs no other file.
Json with_dna_written_out(JsonView object, const std::vector<ScenarioSpecies>& species) {
  Json copy = without_members(object, {"bots", "changes", "seed", "cycles"});
  const std::optional<JsonView> entries = object.find("bots");
  if (!entries) return copy;
  Json bots = Json::array();
  std::size_t index = 0;
  for (const JsonView entry : entries->items()) {
    const Dna& dna = species[index++].dna;
    Json bot = Json::object({{"name", dna.name}});
    bots.push(bot.set_all(without_members(entry, {"name", "file", "dna"})).set("dna", dna.text));
  }
  return copy.set("bots", std::move(bots));
}

std::string checksum_of(std::string_view text) {
  Hasher hasher;
  hasher.add_text(text);
  return hasher.hex();
}

}  // namespace

Simulation::Simulation(Scenario scenario, JsonView document, bool keep_ledger)
    : scenario_(std::move(scenario)),
      start_(with_dna_written_out(document, scenario_.species)),
      world_(start_scenario(scenario_, keep_ledger)) {
  if (const auto changes = document.find("changes")) {
    for (const JsonView change : changes->items())
      changes_.push_back(with_dna_written_out(change, scenario_.changes[changes_.size()].species));
  }
  history_.follow(world_);
  make_due_changes();
}

void Simulation::step(SightAhead* sight_ahead) {
  if (world_.cycle >= max_world_cycles) return;
  sight_ahead != nullptr ? world_.step_with(*sight_ahead) : world_.step();
  history_.follow(world_);
  make_due_changes();
}

void Simulation::make_due_changes() {
  while (changes_made_ < scenario_.changes.size() && scenario_.changes[changes_made_].cycle <= world_.cycle)
    apply_change(world_, scenario_.changes[changes_made_++]);
}

void Simulation::change(JsonView what) {
  const Json dated = Json::object({{"cycle", world_.cycle}}).set_all(without_members(what, {"cycle"}));
  insert_change(scenario_, changes_made_, dated.view());
  changes_.insert(changes_.begin() + static_cast<std::ptrdiff_t>(changes_made_),
                  with_dna_written_out(dated.view(), scenario_.changes[changes_made_].species));
  make_due_changes();
}

void Simulation::keep_ledger(bool keep) {
  keep ? world_.keep_ledger() : world_.ledger.reset();
}

std::vector<std::string> Simulation::line_names() const {
  std::vector<std::string> names;
  for (const Species& kind : world_.species) {
    if (kind.fork == 0) names.push_back(scenario_.name_of(kind));
  }
  return names;
}

Json Simulation::recipe() const {
  Json document =
      Json::object({{"seed", scenario_.seed}, {"cycles", std::min(world_.cycle, max_scenario_cycles)}});
  document.set_all(start_);
  if (!changes_.empty()) document.set("changes", Json::array_of(changes_));
  return document;
}

void Simulation::transfer(Archive& archive) {
  const std::size_t made_at_the_start = changes_made_;
  archive.whole(changes_made_, archive.reading() ? made_at_the_start : 0, std::ssize(scenario_.changes));
  if (archive.reading()) {
    // The changes give the settings and the species. The state then replaces all that lives.
    for (std::size_t i = made_at_the_start; i < changes_made_; ++i)
      apply_change(world_, scenario_.changes[i]);
    world_.remove(std::vector(world_.living), Death::culled);
    world_.bots.clear();
  }
  transfer_state(archive, world_);
  int lines = 0;
  for (const Species& kind : world_.species) lines += kind.fork == 0 ? 1 : 0;
  history_.transfer(archive, lines);
}

std::string Simulation::encode() const {
  Archive archive;
  std::string text = recipe().set("cycles", scenario_.cycles).dump();
  archive.text(text);
  // An archive that writes changes nothing.
  const_cast<Simulation*>(this)->transfer(archive);
  return archive.written();
}

Simulation Simulation::decode(std::string_view bytes) {
  Archive archive(bytes);
  std::string text;
  archive.text(text);
  const Json document = Json::parse(text, "scenario");
  Simulation simulation(scenario_from_json(document.view(), refuse_file, 0), document.view());
  simulation.transfer(archive);
  archive.require(archive.exhausted());
  return simulation;
}

std::string Simulation::save() const {
  const std::string state = to_base64(encode());
  const Json document = Json::object({{"format", world_format},
                                      {"version", world_version},
                                      {"cycles", world_.cycle},
                                      {"hash", hash_text(world_.hash())},
                                      {"checksum", checksum_of(state)},
                                      {"state", state}});
  return document.dump() + "\n";
}

Simulation Simulation::load(JsonView document) {
  check_format(document, world_format, world_version);
  const std::string& state = document["state"].text();
  if (document["checksum"].text() != checksum_of(state)) document.fail(Message("world.damaged"));
  Simulation simulation = [&] {
    try {
      return decode(from_base64(state));
    } catch (const InputError&) {
      document.fail(Message("world.damaged"));
    }
  }();
  const World& world = simulation.world_;
  if (document["cycles"].integer() != world.cycle || document["hash"].text() != hash_text(world.hash()))
    document.fail(Message("world.damaged"));
  return simulation;
}

bool looks_like_a_world(std::string_view bytes) {
  const std::string_view start = bytes.substr(0, 512);
  return start.find(world_format) != std::string_view::npos ||
         start.find("\"checksum\":") != std::string_view::npos;
}

}  // namespace palestra::darwin
