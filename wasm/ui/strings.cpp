#include "wasm/ui/strings.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "wasm/browser/page.hpp"

namespace palestra::ui {
namespace {

using StringTable = std::map<std::string_view, std::array<std::string_view, language_codes.size()>>;

Language current_language = Language::english;

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), part.size() + 1));
  return part;
}

const StringTable& string_table() {
  static const std::string text = browser::asset("strings.tsv");
  static const StringTable table = [] {
    StringTable rows;
    for (std::string_view rest = text; !rest.empty();) {
      std::string_view line = take_until(rest, '\n');
      for (std::string_view& version : rows[take_until(line, '\t')]) version = take_until(line, '\t');
    }
    return rows;
  }();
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
  const auto row = string_table().find(key);
  if (row == string_table().end()) {
    browser::call("log:error", fmt::format("no string has the key {}", key));
    return std::string(key);
  }
  std::string text;
  for (std::string_view rest = row->second[static_cast<int>(current_language)]; !rest.empty();) {
    text += take_until(rest, '{');
    if (rest.empty()) break;
    const std::string_view name = take_until(rest, '}');
    const auto* const filler =
        std::find_if(fillers.begin(), fillers.end(), [&](const Filler& each) { return each.name == name; });
    text += filler != fillers.end() ? filler->value : fmt::format("{{{}}}", name);
  }
  return text;
}

std::string tr(std::string_view prefix, std::string_view name, std::initializer_list<Filler> fillers) {
  return tr(std::string(prefix).append(name), fillers);
}

std::string decimal(double value, int decimals) {
  std::string text = fmt::format("{:.{}f}", value, decimals);
  if (current_language == Language::spanish) std::replace(text.begin(), text.end(), '.', ',');
  return text;
}

}  // namespace palestra::ui
