#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/darwin/dna/genome.hpp"

// A mutant beside its founder. Each token knows the founder's gene that it descends from, so the two line up
// however far the mutant has drifted.
namespace palestra::darwin {

struct DiffWord {
  enum class State { kept, lost, gained };
  State state = State::kept;
  std::string text;
  bool ends_line = false;
};

struct GeneDiff {
  /// In the founder. Gene 0 is all that lay outside its genes, or came from another species.
  int gene = 0;
  bool changed = false;
  std::vector<DiffWord> words;
};

/// The tokens that descend from one gene of the founder.
std::vector<Token> tokens_from(std::span<const Token> tokens, int gene);
/// With `replacement` in the place of those.
std::vector<Token> with_gene_replaced(std::span<const Token> tokens, int gene,
                                      std::span<const Token> replacement);

/// Each of the founder's genes in order, and then gene 0 if either has any.
std::vector<GeneDiff> diff_genes(const Genome& founder, const Genome& mutant);

}  // namespace palestra::darwin
