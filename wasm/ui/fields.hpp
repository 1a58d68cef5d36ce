#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Fields to type in. While one is edited, its input in the mirror shows over it. `key` is its id and the key
// of its name.
namespace palestra::ui {

struct FieldStyle {
  std::string placeholder;
  /// 0 is all that is left.
  float width = 0;
  int max_characters = 2048;
};

struct FieldEvent {
  bool changed = false;
  /// The person pressed Enter.
  bool entered = false;
  /// The edit ended, by Enter, Tab or a click elsewhere.
  bool ended = false;
};

/// `text` follows each keystroke; Escape puts it back.
FieldEvent text_field(std::string_view key, std::string& text, const FieldStyle& style = {});

/// These change `value` when the edit ends, and return whether it changed. Anything out of range is refused
/// with a notice. An empty field stands for no value, where `value` is optional.
bool integer_field(std::string_view key, int& value, int min, int max, float width = 0);
bool integer_field(std::string_view key, std::optional<std::int64_t>& value, std::int64_t min,
                   std::int64_t max, const FieldStyle& style);
bool number_field(std::string_view key, double& value, double min, double max, float width = 0);

void start_fields();

}  // namespace palestra::ui
