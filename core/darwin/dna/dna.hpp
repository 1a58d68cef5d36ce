#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/common/json.hpp"
#include "core/darwin/dna/genome.hpp"

namespace palestra::darwin {

/// The largest bots known are a twentieth of this.
constexpr std::size_t max_dna_bytes = std::size_t{1} << 20;
constexpr std::size_t max_dna_name_characters = 255;

/// A bot's file, loaded.
struct Dna {
  std::string name;
  /// As clean UTF-8.
  std::string text;
  GenomePtr genome;
  /// The line on which each gene opens; gene 1 comes first.
  std::vector<int> gene_lines;
};

/// Loads DNA as people save it, in any usual encoding. Throws InputError, starting with `name`, if it is
/// binary, blank or too large, or if the language refuses it.
Dna load_dna(std::string_view bytes, std::string_view name);

/// The same, but it takes a blank text, as the language does: a bot that does nothing.
Dna load_dna_or_blank(std::string_view bytes, std::string_view name);

/// The same for DNA within a JSON document. A message starts with its place there.
Dna load_dna_in(JsonView text, std::string_view name);

/// The plant that feeds a league match.
Dna league_alga();

}  // namespace palestra::darwin
