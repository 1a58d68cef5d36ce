#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/darwin/dna/dna.hpp"

namespace palestra::darwin {

/// A slip that the language lets pass.
struct Warning {
  enum class Kind {
    unknown_word,
    unknown_variable,
    definition,
    store_to_sense,
    store_outside_memory,
    read_outside_memory,
    stack_underflow,
    gene_never_runs,
    never_runs,
    forgotten_star,
  };
  int line = 0;
  Kind kind = Kind::unknown_word;
  /// The word at fault, as written, so that an editor can find it on its line. It may be empty.
  std::string word;
  /// What was probably meant, if anything is close.
  std::string suggestion;
  std::string message;
  /// The same in every language.
  Message reason;
};
constexpr std::array<std::string_view, 10> warning_kind_names{
    "unknown-word",        "unknown-variable", "definition",      "store-to-sense", "store-outside-memory",
    "read-outside-memory", "stack-underflow",  "gene-never-runs", "never-runs",     "forgotten-star"};

constexpr std::size_t max_warnings = 1000;

/// By line.
std::vector<Warning> lint(const Dna& dna);

}  // namespace palestra::darwin
