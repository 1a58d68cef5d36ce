#include "core/common/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>
#include <vector>

#include <fmt/core.h>

#include "core/common/error.hpp"

namespace palestra {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

std::optional<char32_t> take_valid_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const std::size_t following = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < following) return std::nullopt;
  char32_t character = lead & (0x3F >> following);
  for (const char byte : text.substr(0, following)) {
    if ((byte & 0xC0) != 0x80) return std::nullopt;
    character = character << 6 | (byte & 0x3F);
  }
  constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
  const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  if (character < smallest[following] || character > 0x10FFFF || surrogate) return std::nullopt;
  text.remove_prefix(following);
  return character;
}

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    if (!take_valid_character(bytes)) return false;
  }
  return true;
}

char32_t from_windows_1252(unsigned char byte) {
  constexpr std::u16string_view differing = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
  return byte >= 0x80 && byte < 0xA0 ? differing[byte - 0x80] : byte;
}

char32_t take_utf16_character(std::string_view& bytes, bool big_endian) {
  const auto peek = [&]() -> char32_t {
    return static_cast<unsigned char>(bytes[big_endian ? 0 : 1]) << 8 |
           static_cast<unsigned char>(bytes[big_endian ? 1 : 0]);
  };
  const char32_t first = peek();
  bytes.remove_prefix(2);
  if (first < 0xD800 || first > 0xDFFF) return first;
  if (first > 0xDBFF || bytes.size() < 2 || (peek() & 0xFC00) != 0xDC00) return replacement_character;
  const char32_t second = peek();
  bytes.remove_prefix(2);
  return 0x10000 + ((first - 0xD800) << 10) + (second - 0xDC00);
}

enum class Encoding { utf8, windows_1252, utf16_little, utf16_big };

Encoding detect_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return Encoding::utf16_little;
  if (bytes.starts_with("\xFE\xFF")) return Encoding::utf16_big;
  // Our files start with ASCII, so unmarked UTF-16 shows as zeros in every other byte.
  if (bytes.size() >= 4 && bytes.size() % 2 == 0) {
    if (bytes[0] != 0 && bytes[1] == 0 && bytes[2] != 0 && bytes[3] == 0) return Encoding::utf16_little;
    if (bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0 && bytes[3] != 0) return Encoding::utf16_big;
  }
  return is_utf8(bytes) ? Encoding::utf8 : Encoding::windows_1252;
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
  // An editor that added a UTF-8 mark may have left Windows-1252 after it.
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  const Encoding encoding = detect_encoding(bytes);
  const bool wide = encoding == Encoding::utf16_little || encoding == Encoding::utf16_big;
  std::string text;
  text.reserve(bytes.size());
  char32_t previous = 0;
  while (bytes.size() >= (wide ? 2U : 1U)) {
    char32_t character = 0;
    if (wide) {
      character = take_utf16_character(bytes, encoding == Encoding::utf16_big);
    } else if (encoding == Encoding::utf8) {
      character = take_character(bytes);
    } else {
      character = from_windows_1252(bytes.front());
      bytes.remove_prefix(1);
    }
    if (character == 0) {
      throw InputError(Message("text.binary").at(source));
    }
    const bool end_of_crlf = character == '\n' && previous == '\r';
    const bool dos_end_mark = character == 0x1A && bytes.empty();
    previous = character;
    if (end_of_crlf || dos_end_mark || character == 0xFEFF || character == 0x200B) continue;
    append_utf8(text, character == '\r' ? U'\n' : character == 0xA0 ? U' ' : character);
  }
  return text;
}

std::string decode_strictly(std::string_view bytes, std::string_view source) {
  return decode_text(bytes, source);
}

std::string folded_name(std::string_view name) {
  return lower_case(trim(printable(name, SIZE_MAX)));
}

char32_t take_character(std::string_view& text) {
  return take_valid_character(text).value_or(replacement_character);
}

void append_utf8(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  const int following = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  text += static_cast<char>((0xFF80 >> following & 0xFF) | character >> (6 * following));
  for (int shift = 6 * (following - 1); shift >= 0; shift -= 6) {
    text += static_cast<char>(0x80 | (character >> shift & 0x3F));
  }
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
