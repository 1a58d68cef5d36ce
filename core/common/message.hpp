#pragma once

#include <array>
#include <concepts>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// What the core has to say is in core/strings/*.tsv. A row has a key, the English and the Spanish. In a row,
// {name} is a blank for the argument of that name, and {name|turn|turns} is the first word if it is 1.
namespace palestra {

enum class Language { english, spanish };
constexpr std::array<std::string_view, 2> language_codes{"en", "es"};

struct Argument;
class Json;
class JsonView;

/// A row of the core's strings with its blanks filled, in every language:
/// Message("league.too-few", {{"count", 1}}). Arguments go in as they are, and are never translated.
class Message {
 public:
  Message() = default;
  explicit Message(std::string_view key);
  Message(std::string_view key, std::initializer_list<Argument> arguments);
  /// Words that are the same in every language, such as a name or what the system said.
  static Message verbatim(std::string_view text);
  /// "a, b or c"
  static Message one_of(std::span<const std::string_view> names);
  /// Reads back the English that a file has stored, if the whole of it is a row whose key starts with
  /// `prefix`. So is a blank called {problem}, in turn. Any other text is verbatim.
  static Message from_english(std::string_view text, std::string_view prefix);

  /// "place: this", and "source: line 3: this".
  Message at(const Message& place) const;
  Message at(std::string_view place) const { return at(verbatim(place)); }
  Message at(std::string_view source, long long line) const;

  const std::string& in(Language language) const { return texts_[static_cast<int>(language)]; }
  const std::string& english() const { return in(Language::english); }
  bool empty() const { return english().empty(); }
  bool operator==(const Message& other) const { return texts_ == other.texts_; }

  /// {"en": ..., "es": ...}, to cross to another thread or program. Plain text reads as verbatim.
  Json to_json() const;
  static Message from_json(JsonView json);

 private:
  std::array<std::string, language_codes.size()> texts_;
};

/// What fills a blank: text, a number or another message.
struct Argument {
  Argument(std::string_view blank, Message message) : name(blank), value(std::move(message)) {}
  Argument(std::string_view blank, std::string_view text) : Argument(blank, Message::verbatim(text)) {}
  Argument(std::string_view blank, std::integral auto number) : Argument(blank, std::to_string(number)) {}
  Argument(std::string_view blank, double number);

  std::string_view name;
  Message value;
};

/// Rows of strings. The page has a table of its own words.
class StringTable {
 public:
  struct Row {
    std::string_view key;
    std::array<std::string_view, language_codes.size()> patterns;
  };

  /// The text must outlive the table.
  explicit StringTable(std::string_view tsv);

  /// Null if no row has that key.
  const Row* find(std::string_view key) const;
  std::span<const Row> starting_with(std::string_view prefix) const;

 private:
  std::vector<Row> rows_;
};

const StringTable& core_strings();

std::string fill_blanks(std::string_view pattern, std::span<const Argument> arguments, Language language);

}  // namespace palestra
