#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/darwin/dna/words.hpp"

// DNA as text again, in the form in which DarwinBots saves a bot.
namespace palestra::darwin {

/// What a saved bot's comments say of its past.
struct Pedigree {
  int generation = 0;
  int mutations = 0;
  std::string tag;
};

/// The token at this position, which may depend on the one after it.
std::string spell_token(std::span<const Token> tokens, std::size_t at);
/// Whether a line ends after this word.
bool ends_line(Op op);

/// A whole file, which loads to the same tokens and the same pedigree.
std::string write_genome(std::span<const Token> tokens, const Pedigree& pedigree);

/// Of clean text. If the file has a hash that does not match it, the two counts are 0.
Pedigree read_pedigree(std::string_view text);

/// The twenty characters that vouch for the lines above them.
std::string pedigree_hash(std::string_view lines);

}  // namespace palestra::darwin
