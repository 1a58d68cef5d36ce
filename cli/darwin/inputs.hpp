#pragma once

#include <string>

#include "cli/command.hpp"
#include "core/darwin/dna/dna.hpp"
#include "core/darwin/rules.hpp"

namespace palestra::cli {

/// Errors name the path; the Dna is named after the file, without its folder or ".txt".
darwin::Dna read_dna_file(const std::string& path);

/// The options with which every command that plays Darwin matches sets their rules.
class DarwinOptions {
 public:
  /// Adds --rules, --max-bots, --max-cycles, --cap-by-worth and --settings. This must outlive the parsing.
  void add_to(Command command);
  /// The preset, then the single options, then --settings. Throws InputError.
  darwin::MatchSettings settings() const;

 private:
  darwin::Preset preset_ = darwin::Preset::f1;
  darwin::MatchSettings settings_;
  std::string changes_;
};

}  // namespace palestra::cli
