#include "core/darwin/dna/parser.hpp"

#include <algorithm>
#include <map>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/darwin/dna/genome.hpp"
#include "core/darwin/dna/sysvars.hpp"

namespace palestra::darwin {
namespace {

constexpr std::size_t max_definitions = 1000;
constexpr std::string_view blanks = " \t";

struct Numeral {
  /// Rounded, halves to even. Sizes that no cell could hold are cut short.
  int value = 0;
  std::size_t length = 0;
};

/// Rounds 0.DIGITS times 10^point. Working on the digits keeps halves exact, however many there are.
int round_digits(const std::string& digits, std::int64_t point) {
  const std::size_t first = digits.find_first_not_of('0');
  if (first == std::string::npos || point < static_cast<std::int64_t>(first)) return 0;
  if (point > static_cast<std::int64_t>(first) + 6) return 1'000'000;
  const auto end = static_cast<std::size_t>(point);
  const auto digit = [&](std::size_t at) { return at < digits.size() ? digits[at] - '0' : 0; };
  int whole = 0;
  for (std::size_t at = first; at < end; ++at) whole = whole * 10 + digit(at);
  const bool more = digits.find_first_not_of('0', end + 1) != std::string::npos;
  return digit(end) > 5 || (digit(end) == 5 && (more || whole % 2 == 1)) ? whole + 1 : whole;
}

/// The longest numeral at the start of `text`.
Numeral read_numeral(std::string_view text) {
  std::size_t at = 0;
  const auto take = [&](std::string_view any_of) {
    const bool found = at < text.size() && any_of.find(text[at]) != std::string_view::npos;
    at += found ? 1 : 0;
    return found;
  };
  const auto take_sign = [&] { return take("+-") && text[at - 1] == '-' ? -1 : 1; };
  const auto take_digit = [&] { return take("0123456789"); };

  const int sign = take_sign();
  std::string digits;
  while (take_digit()) digits += text[at - 1];
  auto point = static_cast<std::int64_t>(digits.size());
  if (take(".")) {
    while (take_digit()) digits += text[at - 1];
  }
  if (digits.empty()) return {};
  std::size_t length = at;
  if (take("eE")) {
    const int exponent_sign = take_sign();
    int exponent = 0;
    for (; take_digit(); length = at) exponent = std::min(exponent * 10 + (text[at - 1] - '0'), 100'000'000);
    point += exponent_sign * exponent;
  }
  return {sign * round_digits(digits, point), length};
}

class DnaParser {
 public:
  explicit DnaParser(std::string_view source) : source_(source) {}

  ParsedDna parse(std::string_view text) {
    while (!text.empty()) {
      ++line_;
      read_line(take_line(text));
    }
    cut_to_program();
    return std::move(parsed_);
  }

 private:
  [[noreturn]] void refuse(const Message& problem) const { throw DnaError(problem, source_, line_); }

  void read_line(std::string_view line) {
    line = line.substr(0, line.find('\''));
    const std::size_t first = line.find_first_not_of(blanks);
    if (first == std::string_view::npos || line[first] == '/') return;
    line = line.substr(first, line.find_last_not_of(blanks) + 1 - first);
    if (line.starts_with("def")) return define(line);
    for (std::size_t start = 0; start != std::string_view::npos;) {
      const std::size_t end = line.find_first_of(blanks, start);
      parsed_.words.push_back(read_word(line.substr(start, end - start)));
      start = line.find_first_not_of(blanks, end);
    }
  }

  void define(std::string_view line) {
    std::string_view rest = line;
    for (int i = 0; i < 4 && !rest.empty(); ++i) take_character(rest);
    const std::size_t gap = rest.find_first_of(blanks);
    if (gap == std::string_view::npos) {
      refuse(Message("dna.bad-def", {{"line", printable(line)}}));
    }
    if (parsed_.definitions.size() == max_definitions) {
      refuse(Message("dna.too-many-defs", {{"limit", max_definitions}}));
    }
    std::string value(rest.substr(gap));
    std::erase_if(value, [](char letter) { return blanks.find(letter) != std::string_view::npos; });
    const Numeral numeral = checked_numeral(value);
    const bool tidy = blanks.find(line[3]) != std::string_view::npos && gap > 0;
    parsed_.definitions.push_back(
        {rest.substr(0, gap), numeral.value, line_, tidy && numeral.length == trim(rest.substr(gap)).size()});
    if (gap > 0) defined_[rest.substr(0, gap)] = numeral.value;
  }

  Numeral checked_numeral(std::string_view text) const {
    const Numeral numeral = read_numeral(text);
    if (numeral.value < INT16_MIN || numeral.value > INT16_MAX) {
      refuse(Message("dna.number-too-large", {{"number", printable(text, 30)}}));
    }
    return numeral;
  }

  SourceWord read_word(std::string_view text) const {
    SourceWord word{{}, line_, text};
    if (const std::optional<Op> op = find_word(text)) {
      word.token.op = *op;
      return word;
    }
    if (text.starts_with('*')) {
      word.token.op = Op::read;
      text.remove_prefix(1);
    }
    std::optional<int> value;
    if (text.starts_with('.')) {
      value = look_up(text.substr(1));
    } else if (const Numeral numeral = checked_numeral(text); numeral.length > 0) {
      value = numeral.value;
      if (numeral.length < text.size()) word.reading = SourceWord::Reading::leading_number;
    }
    if (!value) word.reading = SourceWord::Reading::unknown;
    word.token.value = static_cast<std::int16_t>(value.value_or(0));
    return word;
  }

  std::optional<int> look_up(std::string_view name) const {
    if (const auto found = defined_.find(name); found != defined_.end()) return found->second;
    if (const Sysvar* sysvar = find_sysvar(name)) return sysvar->address;
    return std::nullopt;
  }

  void cut_to_program() {
    std::vector<SourceWord>& all = parsed_.words;
    // The original loses this word, and signatures depend on it.
    if (!parsed_.definitions.empty() && !all.empty() && !is_flow(all.front().token.op))
      all.erase(all.begin());
    const auto is_end = [](const SourceWord& word) { return word.token.op == Op::end; };
    const auto last = all.begin() + std::min<std::ptrdiff_t>(std::ssize(all), max_dna_words);
    const auto end = std::find_if(all.begin(), last, is_end);
    const auto ignored = std::find_if_not(end, all.end(), is_end);
    if (ignored != all.end()) parsed_.first_ignored_line = ignored->line;
    all.erase(end, all.end());
  }

  std::string_view source_;
  int line_ = 0;
  std::map<std::string_view, int> defined_;
  ParsedDna parsed_;
};

}  // namespace

ParsedDna parse_dna(std::string_view text, std::string_view source) {
  return DnaParser(source).parse(text);
}

}  // namespace palestra::darwin
