#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "core/darwin/dna/dna.hpp"
#include "core/darwin/rules.hpp"

namespace palestra::cli {

/// Errors name the path; the Dna is named after the file.
darwin::Dna read_dna_file(const std::string& path);

/// The options with which every command that plays Darwin matches sets their rules.
struct DarwinOptions {
  darwin::Preset preset = darwin::Preset::f1;
  darwin::MatchSettings settings;
  /// The text of each --settings.
  std::vector<std::string> changes;
};

/// --rules. It is apart from the others because a command for both games has one of its own.
void add_darwin_rules_option(Command command, DarwinOptions& options);
/// --max-bots, --max-cycles, --cap-by-worth and --settings. `label` starts the help of each.
void add_darwin_options(Command command, DarwinOptions& options, const std::string& label = "");

/// The preset, then the single options, then each --settings. Throws InputError.
darwin::MatchSettings match_settings(const DarwinOptions& options);

}  // namespace palestra::cli
