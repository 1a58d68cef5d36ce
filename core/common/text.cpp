#include "core/common/text.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>
#include <vector>

#include <fmt/core.h>
#include <utf8/checked.h>
#include <utf8/unchecked.h>

#include "core/common/error.hpp"

namespace palestra {
namespace {

/// The byte of each UTF-16 unit that is the high one, if this is UTF-16. Our files start with ASCII, so
/// without a byte-order mark it shows as zeros in every other byte.
std::optional<int> utf16_high_byte(std::string_view bytes) {
  for (const int high : {0, 1}) {
    if (bytes.starts_with(high == 0 ? "\xFE\xFF" : "\xFF\xFE")) return high;
    if (bytes.size() >= 4 && bytes.size() % 2 == 0 && bytes[high] == 0 && bytes[high + 2] == 0) return high;
  }
  return std::nullopt;
}

/// Windows-1252 is the first 256 characters of Unicode but for these, from 0x80.
constexpr std::u16string_view windows_1252 = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";

std::string as_utf8(std::string_view bytes) {
  // An editor that added a UTF-8 mark may have left Windows-1252 after it.
  if (utf8::starts_with_bom(bytes)) bytes.remove_prefix(3);
  std::u16string units;
  if (const std::optional<int> high = utf16_high_byte(bytes)) {
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
      units +=
          static_cast<char16_t>(std::uint8_t(bytes[at + *high]) << 8 | std::uint8_t(bytes[at + 1 - *high]));
    }
  } else if (utf8::is_valid(bytes)) {
    return std::string(bytes);
  } else {
    for (const std::uint8_t byte : bytes) units += byte / 32 == 4 ? windows_1252[byte % 32] : char16_t{byte};
  }
  return utf8::utf16to8(units);
}

char lower_letter(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Insertions, deletions, substitutions and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> before(b.size() + 1);
  std::vector<std::size_t> above(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    before.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], before[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

std::string decode_text(std::string_view bytes, std::string_view source) {
  std::string raw;
  try {
    raw = as_utf8(bytes);
  } catch (const utf8::invalid_utf16&) {
    throw InputError(Message("text.binary").at(source));
  }
  if (raw.find('\0') != std::string::npos) throw InputError(Message("text.binary").at(source));
  // DOS marks the end of a file.
  if (raw.ends_with('\x1A')) raw.pop_back();
  std::string text;
  text.reserve(raw.size());
  for (std::string_view rest = raw; !rest.empty();) {
    const char32_t character = take_character(rest);
    if ((character == '\r' && rest.starts_with('\n')) || character == 0xFEFF || character == 0x200B) continue;
    append_utf8(text, character == '\r' ? U'\n' : character == 0xA0 ? U' ' : character);
  }
  return text;
}

std::string decode_strictly(std::string_view bytes, std::string_view source) {
  std::string text = decode_text(bytes, source);
  if (utf8::starts_with_bom(bytes)) bytes.remove_prefix(3);
  const std::size_t stray = utf8::find_invalid(bytes);
  // Each byte that is not UTF-8 counts as a character, so a shortfall shows that some of the others are.
  if (stray == std::string_view::npos || utf16_high_byte(bytes) || count_characters(bytes) == bytes.size())
    return text;
  const std::string above = decode_text(bytes.substr(0, stray), source);
  throw InputError(
      Message("text.mixed-encodings").at(source, std::count(above.begin(), above.end(), '\n') + 1));
}

char32_t take_character(std::string_view& text) {
  const char* next = text.data();
  const bool valid = std::uint8_t(*next) < 0x80 || utf8::find_invalid(text.substr(0, 4)) > 0;
  const char32_t character = valid ? utf8::unchecked::next(next) : 0xFFFD;
  text.remove_prefix(valid ? next - text.data() : 1);
  return character;
}

void append_utf8(std::string& text, char32_t character) {
  utf8::unchecked::append(character, std::back_inserter(text));
}

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_character(text);
  return count;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = lower_letter(letter);
  return lower;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return lower_letter(x) == lower_letter(y); });
}

bool made_of(std::string_view text, std::string_view alphabet) {
  return !text.empty() && text.find_first_not_of(alphabet) == std::string_view::npos;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  std::int64_t value = 0;
  const char* const end = text.data() + text.size();
  const std::from_chars_result read = std::from_chars(text.data(), end, value);
  if (read.ec != std::errc() || read.ptr != end) return std::nullopt;
  return value;
}

std::string_view file_name_of(std::string_view path) {
  return path.substr(path.find_last_of("/\\") + 1);
}

std::string printable(std::string_view bytes, std::size_t max_characters) {
  std::string text;
  for (std::size_t count = 0; !bytes.empty(); ++count) {
    if (count == max_characters) return text + "…";
    const char32_t character = take_character(bytes);
    const bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    append_utf8(text, control ? U' ' : character);
  }
  return text;
}

std::string shell_quoted(std::string_view text) {
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
  return word + "'";
}

std::optional<std::string_view> likely_spelling(std::string_view word,
                                                std::span<const std::string_view> candidates) {
  const std::string typed = lower_case(word);
  std::optional<std::string_view> best;
  std::size_t best_distance = typed.size() <= 4 ? 2 : 3;
  for (const std::string_view candidate : candidates) {
    if (typed.size() >= candidate.size() + best_distance) continue;
    const std::size_t distance = edit_distance(typed, lower_case(candidate));
    if (distance < best_distance) {
      best_distance = distance;
      best = candidate;
    }
  }
  return best;
}

std::string list_names(std::span<const std::string_view> names) {
  return Message::one_of(names).english();
}

int choose_name(std::string_view word, std::span<const std::string_view> names) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (equal_ignoring_case(trim(word), names[i])) return static_cast<int>(i);
  }
  throw InputError(
      Message("text.unknown", {{"word", printable(word, 40)}, {"names", Message::one_of(names)}}));
}

std::string describe_size(std::size_t bytes) {
  if (bytes >= 1 << 20) return fmt::format("{} MB", bytes >> 20);
  if (bytes >= 1 << 10) return fmt::format("{} kB", bytes >> 10);
  return fmt::format("{} bytes", bytes);
}

void check_size(std::size_t bytes, std::size_t max_bytes, std::string_view source) {
  if (bytes <= max_bytes) return;
  throw InputError(Message("text.too-large", {{"size", describe_size(max_bytes)}}).at(source));
}

}  // namespace palestra
