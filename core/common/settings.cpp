#include "core/common/settings.hpp"

#include <algorithm>

#include "core/common/error.hpp"
#include "core/common/text.hpp"

namespace palestra {

Json Setting::to_json(double value) const {
  switch (kind) {
    case Kind::whole: return static_cast<int>(value);
    case Kind::flag: return value != 0;
    case Kind::choice: return choices[static_cast<std::size_t>(value)];
    case Kind::real: break;
  }
  return value;
}

double Setting::read(JsonView value) const {
  switch (kind) {
    case Kind::whole: return value.integer(static_cast<int>(min), static_cast<int>(max));
    case Kind::flag: return value.boolean() ? 1 : 0;
    case Kind::choice: return value.choice(choices);
    case Kind::real: break;
  }
  return value.number(min, max);
}

void refuse_unknown_settings(JsonView object, std::span<const Setting> known) {
  std::vector<std::string_view> keys;
  for (const Setting& setting : known) keys.push_back(setting.key);
  for (const auto& member : object.members()) {
    const std::string key = lower_case(member.first);
    if (std::find(keys.begin(), keys.end(), key) != keys.end()) continue;
    const std::string name = printable(member.first);
    const std::optional<std::string_view> guess = likely_spelling(key, keys);
    object.fail(guess ? Message("settings.misspelt", {{"name", name}, {"guess", *guess}})
                      : Message("settings.unknown", {{"name", name}}));
  }
}

}  // namespace palestra
