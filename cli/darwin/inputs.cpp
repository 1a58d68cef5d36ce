#include "cli/darwin/inputs.hpp"

#include <filesystem>

#include "cli/files.hpp"
#include "core/common/text.hpp"
#include "core/darwin/world/world.hpp"

namespace palestra::cli {

darwin::Dna read_dna_file(const std::string& path) {
  darwin::Dna dna = darwin::load_dna(read_file(path, darwin::max_dna_bytes), path);
  const std::filesystem::path file(path);
  const bool is_text = equal_ignoring_case(file.extension().string(), ".txt");
  dna.name = printable((is_text ? file.stem() : file.filename()).string(), 255);
  return dna;
}

void DarwinOptions::add_to(Command command) {
  command.choice("--rules", preset_, darwin::preset_names, "The league's prices and bans");
  command.integer("--max-bots", settings_.max_bots, 0, darwin::max_world_bots,
                  "A species above this loses its poorest; 0 lifts the cap");
  command.integer("--max-cycles", settings_.max_cycles, 0, darwin::max_round_cycles,
                  "After this cycle the best species takes the round; 0 lifts the cap");
  command.flag("--cap-by-worth", settings_.cap_by_worth,
               "At the cycle cap, most worth (energy + 10 x body) wins instead of most bots");
  command.text("--settings", "JSON", changes_,
               R"(Changes single values, such as '{"founders":10,"shot":4}' (see docs/darwin.md))");
}

darwin::MatchSettings DarwinOptions::settings() const {
  darwin::MatchSettings settings = settings_;
  settings.rules = darwin::rules_of(preset_);
  if (changes_.empty()) return settings;
  const Json changes = Json::parse(changes_, "--settings");
  return darwin::settings_from_json(changes.view(), settings);
}

}  // namespace palestra::cli
