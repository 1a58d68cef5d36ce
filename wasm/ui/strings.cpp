#include "wasm/ui/strings.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include <fmt/core.h>

#include "wasm/browser/page.hpp"

namespace palestra::ui {
namespace {

Language current_language = Language::english;

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), part.size() + 1));
  return part;
}

const StringTable& string_table() {
  static const std::string text = browser::asset("strings.tsv");
  static const StringTable table(text);
  return table;
}

/// What a phrase took from the start of a text.
struct PhraseMatch {
  std::size_t length = 0;
  std::vector<Filler> fillers;
};

/// Each blank of `phrase` takes as little as it can.
std::optional<PhraseMatch> match_phrase(std::string_view phrase, std::string_view text) {
  const std::string_view opening = take_until(phrase, '{');
  if (!text.starts_with(opening)) return std::nullopt;
  PhraseMatch match{opening.size()};
  while (!phrase.empty()) {
    const std::string_view blank = take_until(phrase, '}');
    const std::string_view words = take_until(phrase, '{');
    const std::size_t found = text.find(words, match.length);
    if (found == std::string_view::npos) return std::nullopt;
    match.fillers.emplace_back(blank, text.substr(match.length, found - match.length));
    match.length = found + words.size();
  }
  return match;
}

std::string with_phrases(std::string_view message, const Glossary& phrases) {
  std::string text;
  while (!message.empty()) {
    std::optional<PhraseMatch> match;
    const auto phrase = std::find_if(phrases.begin(), phrases.end(), [&](const auto& each) {
      return (match = match_phrase(each.first, message)).has_value();
    });
    if (match) {
      for (Filler& filler : match->fillers)
        filler.value = Message::verbatim(with_phrases(filler.value.english(), phrases));
    }
    text += match ? fill_blanks(phrase->second, match->fillers, current_language)
                  : std::string(1, message.front());
    message.remove_prefix(match ? match->length : 1);
  }
  return text;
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

std::string translated(std::string_view message) {
  if (current_language == Language::english) return std::string(message);
  return with_phrases(message, glossary("phrase."));
}

std::string decimal(double value, int decimals) {
  std::string text = fmt::format("{:.{}f}", value, decimals);
  if (current_language == Language::spanish) std::replace(text.begin(), text.end(), '.', ',');
  return text;
}

}  // namespace palestra::ui
