#pragma once

#include <string_view>
#include <vector>

#include "core/common/error.hpp"
#include "core/darwin/dna/words.hpp"

namespace palestra::darwin {

/// Says on which line the text was refused, for an editor.
struct DnaError : InputError {
  DnaError(const Message& problem, std::string_view source, int number)
      : InputError(problem.at(source, number)), line(number) {}
  int line;
};

/// A word as its author wrote it. The views point into the text that was parsed.
struct SourceWord {
  Token token;
  int line = 0;
  std::string_view text;
  /// How it was understood: as written, as the number at its start, or as 0 for want of anything better.
  enum class Reading { exact, leading_number, unknown } reading = Reading::exact;
};

struct Definition {
  std::string_view name;
  int value = 0;
  int line = 0;
  /// Whether the line is "def", a name and a whole number, and nothing else.
  bool well_formed = true;
};

struct ParsedDna {
  /// The program.
  std::vector<SourceWord> words;
  std::vector<Definition> definitions;
  /// The line of the first word that follows the program and so never runs, or 0.
  int first_ignored_line = 0;
};

/// Reads clean text (see decode_text). Throws InputError, naming `source` and the line, in the few cases in
/// which the language refuses a file.
ParsedDna parse_dna(std::string_view text, std::string_view source);

}  // namespace palestra::darwin
