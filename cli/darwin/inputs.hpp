#pragma once

#include <string>

#include "cli/rule_options.hpp"
#include "core/darwin/dna/dna.hpp"
#include "core/darwin/rules.hpp"

namespace palestra::cli {

/// Errors name the path; the Dna is named after the file.
darwin::Dna read_dna_file(const std::string& path);

/// Throws InputError.
darwin::MatchSettings match_settings(const RuleOptions& options);

}  // namespace palestra::cli
