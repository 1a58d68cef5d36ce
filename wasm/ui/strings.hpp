#pragma once

#include <array>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Every word that the page shows comes from wasm/strings/*.tsv: a key, the English and the Spanish.
namespace palestra::ui {

enum class Language { english, spanish };
constexpr std::array<std::string_view, 2> language_codes{"en", "es"};

Language language();
void set_language(Language language);

/// What stands for {name} in a string.
struct Filler {
  Filler(std::string_view placeholder, std::string_view text) : name(placeholder), value(text) {}
  Filler(std::string_view placeholder, long long number) : name(placeholder), value(std::to_string(number)) {}

  std::string_view name;
  std::string value;
};

/// The string of that key, in the page's language. Fillers are put in as they are, never read as formats.
std::string tr(std::string_view key, std::initializer_list<Filler> fillers = {});
/// The same for a key in two parts, such as "cause." and a cause's name.
std::string tr(std::string_view prefix, std::string_view name, std::initializer_list<Filler> fillers = {});

/// The English of each string whose key starts with `prefix`, and the same in the page's language.
using Glossary = std::vector<std::pair<std::string_view, std::string_view>>;
Glossary glossary(std::string_view prefix);

/// A message of the core, which writes English. Each phrase in it that wasm/strings/phrases.tsv knows is put
/// in the page's language, and the rest is kept.
std::string translated(std::string_view message);

/// A number with that many decimals, and the language's decimal mark.
std::string decimal(double value, int decimals);

}  // namespace palestra::ui
