#include "core/common/message.hpp"

#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/json.hpp"

namespace palestra {
namespace {

constexpr std::array<Language, language_codes.size()> languages{Language::english, Language::spanish};

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), part.size() + 1));
  return part;
}

/// The arguments with which `pattern` gives the whole of `text`. Each blank takes as little as it can.
std::optional<std::vector<Argument>> arguments_in(std::string_view text, std::string_view pattern) {
  const std::string_view opening = take_until(pattern, '{');
  if (!text.starts_with(opening)) return std::nullopt;
  text.remove_prefix(opening.size());
  std::vector<Argument> arguments;
  while (!pattern.empty()) {
    const std::string_view blank = take_until(pattern, '}');
    const std::string_view words = take_until(pattern, '{');
    const std::size_t end = pattern.empty() ? text.rfind(words) : text.find(words);
    if (end == std::string_view::npos) return std::nullopt;
    arguments.emplace_back(blank, text.substr(0, end));
    text.remove_prefix(end + words.size());
  }
  return text.empty() ? std::optional(std::move(arguments)) : std::nullopt;
}

}  // namespace

StringTable::StringTable(std::string_view tsv) {
  while (!tsv.empty()) {
    std::string_view line = take_until(tsv, '\n');
    Row& row = rows_.emplace_back(Row{take_until(line, '\t')});
    for (std::string_view& pattern : row.patterns) pattern = take_until(line, '\t');
  }
  std::sort(rows_.begin(), rows_.end(), [](const Row& a, const Row& b) { return a.key < b.key; });
}

std::span<const StringTable::Row> StringTable::starting_with(std::string_view prefix) const {
  const Row* const end = rows_.data() + rows_.size();
  const Row* first =
      std::partition_point(rows_.data(), end, [&](const Row& row) { return row.key < prefix; });
  return {first,
          std::partition_point(first, end, [&](const Row& row) { return row.key.starts_with(prefix); })};
}

const StringTable::Row* StringTable::find(std::string_view key) const {
  const std::span<const Row> rows = starting_with(key);
  return !rows.empty() && rows.front().key == key ? rows.data() : nullptr;
}

const StringTable& core_strings() {
  static const StringTable table(
#include "core_strings.inc"
  );
  return table;
}

std::string fill_blanks(std::string_view pattern, std::span<const Argument> arguments, Language language) {
  std::string text;
  for (text += take_until(pattern, '{'); !pattern.empty(); text += take_until(pattern, '{')) {
    std::string_view rest = pattern;
    std::string_view forms = take_until(rest, '}');
    const std::string_view name = take_until(forms, '|');
    const auto argument = std::find_if(arguments.begin(), arguments.end(),
                                       [&](const Argument& each) { return each.name == name; });
    if (argument == arguments.end()) {
      text += '{';
      continue;
    }
    const std::string_view value = argument->value.in(language);
    text += forms.empty() ? value : value == "1" ? take_until(forms, '|') : forms.substr(forms.find('|') + 1);
    pattern = rest;
  }
  return text;
}

Argument::Argument(std::string_view blank, double number) : name(blank) {
  const std::string digits = fmt::format("{}", number);
  const std::size_t point = digits.find('.');
  value =
      point == std::string::npos
          ? Message::verbatim(digits)
          : Message("text.decimal", {{"whole", digits.substr(0, point)}, {"part", digits.substr(point + 1)}});
}

Message::Message(std::string_view key) : Message(key, {}) {}

Message::Message(std::string_view key, std::initializer_list<Argument> arguments) {
  const StringTable::Row* const row = core_strings().find(key);
  for (std::size_t i = 0; i < texts_.size(); ++i) {
    texts_[i] = fill_blanks(row != nullptr ? row->patterns[i] : key, {arguments.begin(), arguments.size()},
                            languages[i]);
  }
}

Message Message::verbatim(std::string_view text) {
  Message message;
  message.texts_.fill(std::string(text));
  return message;
}

Message Message::one_of(std::span<const std::string_view> names) {
  if (names.size() < 2) return verbatim(names.empty() ? "" : names.front());
  std::string others(names.front());
  for (const std::string_view name : names.subspan(1, names.size() - 2)) others.append(", ").append(name);
  return Message("text.or", {{"others", others}, {"last", names.back()}});
}

Message Message::from_english(std::string_view text, std::string_view prefix) {
  Message message = verbatim(text);
  for (const StringTable::Row& row : core_strings().starting_with(prefix)) {
    std::optional<std::vector<Argument>> arguments = arguments_in(text, row.patterns[0]);
    if (!arguments) continue;
    for (Argument& argument : *arguments) {
      if (argument.name == "problem") argument.value = from_english(argument.value.english(), prefix);
    }
    for (std::size_t i = 1; i < languages.size(); ++i) {
      message.texts_[i] = fill_blanks(row.patterns[i], *arguments, languages[i]);
    }
    break;
  }
  return message;
}

Message Message::at(const Message& place) const {
  if (place.empty()) return *this;
  Message message;
  for (std::size_t i = 0; i < texts_.size(); ++i) message.texts_[i] = place.texts_[i] + ": " + texts_[i];
  return message;
}

Message Message::at(std::string_view source, long long line) const {
  return Message("text.line", {{"line", line}, {"problem", *this}}).at(source);
}

Json Message::to_json() const {
  Json json = Json::object();
  for (std::size_t i = 0; i < texts_.size(); ++i) json.set(language_codes[i], texts_[i]);
  return json;
}

Message Message::from_json(JsonView json) {
  if (json.is_text()) return verbatim(json.text());
  Message message;
  for (std::size_t i = 0; i < languages.size(); ++i) message.texts_[i] = json[language_codes[i]].text();
  return message;
}

Message message_of(const std::exception& error) {
  const auto* const refusal = dynamic_cast<const InputError*>(&error);
  return refusal != nullptr ? refusal->message() : Message::verbatim(error.what());
}

}  // namespace palestra
