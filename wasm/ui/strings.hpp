#pragma once

#include <array>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/common/error.hpp"

// Every word that the page shows comes from wasm/strings/*.tsv: a key, the English and the Spanish.
namespace palestra::ui {

using palestra::Language;
using palestra::language_codes;

Language language();
void set_language(Language language);

using Filler = Argument;

/// The string of that key, in the page's language. Fillers are put in as they are, never read as formats.
std::string tr(std::string_view key, std::initializer_list<Filler> fillers = {});
/// The same for a key in two parts, such as "cause." and a cause's name.
std::string tr(std::string_view prefix, std::string_view name, std::initializer_list<Filler> fillers = {});

bool has_string(std::string_view key);

/// The English of each string whose key starts with `prefix`, and the same in the page's language.
using Glossary = std::vector<std::pair<std::string_view, std::string_view>>;
Glossary glossary(std::string_view prefix);

/// A message of the core, or an error's, in the page's language.
std::string tr(const Message& message);
std::string tr(const std::exception& error);

/// A number with that many decimals, and the language's decimal mark.
std::string decimal(double value, int decimals);

}  // namespace palestra::ui
