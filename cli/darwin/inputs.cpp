#include "cli/darwin/inputs.hpp"

#include "core/common/text.hpp"
#include "core/games/darwin.hpp"
#include "host/files.hpp"

namespace palestra::cli {

darwin::Dna read_dna_file(const std::string& path) {
  darwin::Dna dna = darwin::load_dna(host::read_file(path, darwin::max_dna_bytes), path);
  dna.name = printable(games::dna_name(path), darwin::max_dna_name_characters);
  return dna;
}

darwin::MatchSettings match_settings(const RuleOptions& options) {
  const Json rules = options.rules_for(games::darwin_game());
  return darwin::settings_from_json(rules.view());
}

}  // namespace palestra::cli
