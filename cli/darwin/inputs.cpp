#include "cli/darwin/inputs.hpp"

#include "cli/files.hpp"
#include "core/common/text.hpp"
#include "core/fixtures/entries.hpp"

namespace palestra::cli {

darwin::Dna read_dna_file(const std::string& path) {
  darwin::Dna dna = darwin::load_dna(read_file(path, darwin::max_dna_bytes), path);
  dna.name = printable(fixtures::dna_name(path), darwin::max_dna_name_characters);
  return dna;
}

void add_darwin_rules_option(Command command, DarwinOptions& options) {
  command.choice("--rules", options.preset, darwin::preset_names, "The league's prices and bans");
}

void add_darwin_options(Command command, DarwinOptions& options, const std::string& label) {
  darwin::MatchSettings& settings = options.settings;
  command.integer("--max-bots", settings.max_bots, 0, darwin::max_world_bots,
                  label + "A species above this loses its poorest; 0 lifts the cap");
  command.integer("--max-cycles", settings.max_cycles, 0, darwin::max_round_cycles,
                  label + "After this cycle the best species takes the round; 0 lifts the cap");
  command.flag("--cap-by-worth", settings.cap_by_worth,
               label + "At the cycle cap, most worth (energy + 10 x body) wins instead of most bots");
  command.option("--settings", "JSON",
                 label + R"(Changes single values, such as '{"founders":10,"shot":4}' (see docs/darwin.md))",
                 [&options](const std::string& text) { options.changes.push_back(text); });
}

darwin::MatchSettings match_settings(const DarwinOptions& options) {
  darwin::MatchSettings settings = options.settings;
  settings.rules = darwin::rules_of(options.preset);
  for (const std::string& text : options.changes) {
    const Json changes = Json::parse_file(text, "--settings");
    settings = darwin::settings_from_json(changes.view(), settings);
  }
  return settings;
}

}  // namespace palestra::cli
