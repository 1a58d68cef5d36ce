#include "wasm/ui/strings.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "wasm/browser/page.hpp"

namespace palestra::ui {
namespace {

Language current_language = Language::english;

const StringTable& string_table() {
  static const std::string text = browser::asset("strings.tsv");
  static const StringTable table(text);
  return table;
}

}  // namespace

Language language() {
  return current_language;
}

void set_language(Language language) {
  current_language = language;
  browser::call("page:language", language_codes[static_cast<int>(language)]);
}

std::string tr(std::string_view key, std::initializer_list<Filler> fillers) {
  const StringTable::Row* const row = string_table().find(key);
  if (row == nullptr) {
    browser::call("log:error", fmt::format("no string has the key {}", key));
    return std::string(key);
  }
  return fill_blanks(row->patterns[static_cast<int>(current_language)], {fillers.begin(), fillers.size()},
                     current_language);
}

std::string tr(const Message& message) {
  return message.in(current_language);
}

std::string tr(const std::exception& error) {
  return tr(message_of(error));
}

std::string tr(std::string_view prefix, std::string_view name, std::initializer_list<Filler> fillers) {
  return tr(std::string(prefix).append(name), fillers);
}

bool has_string(std::string_view key) {
  return string_table().find(key) != nullptr;
}

Glossary glossary(std::string_view prefix) {
  Glossary pairs;
  for (const StringTable::Row& row : string_table().starting_with(prefix)) {
    pairs.emplace_back(row.patterns[0], row.patterns[static_cast<int>(current_language)]);
  }
  return pairs;
}

std::string decimal(double value, int decimals) {
  std::string text = fmt::format("{:.{}f}", value, decimals);
  if (current_language == Language::spanish) std::replace(text.begin(), text.end(), '.', ',');
  return text;
}

}  // namespace palestra::ui
