#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace palestra {

/// Turns a text file, as people really save one, into clean UTF-8. It reads UTF-16 (with or without a
/// byte-order mark), UTF-8, and otherwise Windows-1252. Line ends become LF and no-break spaces become
/// spaces; byte-order marks and zero-width spaces go. Throws InputError, naming `source`, on a binary file.
std::string decode_text(std::string_view bytes, std::string_view source);
/// The same for a file that holds names. It also refuses, with the line, a file that is partly UTF-8 and
/// partly not, since either reading would garble some of them.
std::string decode_strictly(std::string_view bytes, std::string_view source);

/// Takes the first character off `text`. A byte that is not valid UTF-8 gives U+FFFD.
char32_t take_character(std::string_view& text);
void append_utf8(std::string& text, char32_t character);
std::size_t count_characters(std::string_view text);

/// Takes the first line off `text`, and gives it without its LF.
std::string_view take_line(std::string_view& text);

std::string_view trim(std::string_view text);
/// ASCII letters only, whatever the locale.
std::string lower_case(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);
/// A form in which names that people would call the same are equal, whatever their letter case, the blanks
/// and control characters around them, and the way in which their accents are encoded.
std::string folded_name(std::string_view name);
/// Whether `text` has one or more bytes, all of them in `alphabet`.
bool made_of(std::string_view text, std::string_view alphabet);

/// The whole of `text` as a decimal integer.
std::optional<std::int64_t> parse_integer(std::string_view text);

/// Somebody else's bytes, made safe for one line of a message or a terminal: valid UTF-8, no control
/// characters, and cut with an ellipsis after `max_characters`.
std::string printable(std::string_view bytes, std::size_t max_characters = 80);

/// The last part of a path from any system.
std::string_view file_name_of(std::string_view path);

/// One word for a POSIX shell, in which nothing is expanded or run.
std::string shell_quoted(std::string_view text);

/// The candidate that `word` is most likely a misspelling of, if any is close.
std::optional<std::string_view> likely_spelling(std::string_view word,
                                                std::span<const std::string_view> candidates);

/// "a, b or c"
std::string list_names(std::span<const std::string_view> names);

/// The index of `word` among `names`, in any letter case. Throws InputError, listing the names, if absent.
int choose_name(std::string_view word, std::span<const std::string_view> names);

/// "64 kB", "16 MB": a limit as messages state it, in powers of 1024.
std::string describe_size(std::size_t bytes);
/// Throws InputError, naming `source` and the limit, if a file is too large.
void check_size(std::size_t bytes, std::size_t max_bytes, std::string_view source);

}  // namespace palestra
