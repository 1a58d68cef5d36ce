#include "wasm/ui/fields.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include <SDL_keyboard.h>
#include <fmt/core.h>
#include <imgui_internal.h>

#include "core/common/text.hpp"
#include "wasm/browser/channel.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::ui {
namespace {

/// What has been typed into a field's element.
struct Edit {
  std::optional<std::string> original;
  std::string text;
  /// How the element was left; empty while it is in use.
  std::string end;
  int last_frame = 0;
};

/// One may end and the next begin between two frames.
std::map<ImGuiID, Edit>& edits() {
  static std::map<ImGuiID, Edit> instance;
  return instance;
}

void begin_edit() {
  start_typing();
  // The key that brought the focus here will be released in the DOM input, where SDL does not see it.
  ImGui::GetIO().ClearInputKeys();
  SDL_ResetKeyboard();
}

void pass_tab_to_imgui(bool backwards) {
  ImGuiIO& io = ImGui::GetIO();
  io.AddKeyEvent(ImGuiMod_Shift, backwards);
  io.AddKeyEvent(ImGuiKey_Tab, true);
  io.AddKeyEvent(ImGuiKey_Tab, false);
  io.AddKeyEvent(ImGuiMod_Shift, false);
}

/// Edits `shown`, and gives the text when an edit ends with another.
std::optional<std::string> committed_text(std::string_view key, const std::string& shown,
                                          const FieldStyle& style) {
  std::string text = shown;
  if (!text_field(key, text, style).ended || text == shown) return std::nullopt;
  return std::string(trim(text));
}

void refuse_number(std::string_view key, const std::string& typed, const std::string& min,
                   const std::string& max) {
  notify(Tone::warning, tr("control.range",
                           {{"name", tr(key)}, {"typed", printable(typed, 30)}, {"min", min}, {"max", max}}));
}

}  // namespace

FieldEvent text_field(std::string_view key, std::string& text, const FieldStyle& style) {
  const Hit hit =
      hit_area(key, {style.width > 0 ? style.width : room(), control_height}, tr(key), text,
               {.role = Role::textbox, .max = style.max_characters, .placeholder = style.placeholder});
  if (hit.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
  fill(hit.box, color::background, corner_radius);
  ImGui::GetWindowDrawList()->AddRect(hit.box.min, hit.box.max, color::line, corner_radius);

  // The edit of a field that has gone is dropped.
  std::erase_if(edits(),
                [](const auto& entry) { return entry.second.last_frame + 1 < ImGui::GetFrameCount(); });
  const ImGuiID id = ImGui::GetItemID();
  const bool tabbed_to = GImGui->NavJustMovedToId == id &&
                         (ImGui::IsKeyDown(ImGuiKey_Tab) || ImGui::IsKeyReleased(ImGuiKey_Tab));
  FieldEvent event;
  if (const auto found = edits().find(id); found != edits().end()) {
    Edit& edit = found->second;
    if (!edit.original) edit.original = text;
    const std::string& typed = edit.end == "escape" ? *edit.original : edit.text;
    event = {typed != text, edit.end == "enter", !edit.end.empty()};
    text = typed;
    edit.last_frame = ImGui::GetFrameCount();
    if (edit.end == "tab" || edit.end == "back") pass_tab_to_imgui(edit.end == "back");
    if (event.ended) edits().erase(found);
  }
  if (hit.pressed || tabbed_to) begin_edit();
  Rect content = hit.box;
  content.cut_left(10);
  content.cut_right(8);
  draw_text_in(content, text.empty() ? style.placeholder : text, font::body,
               text.empty() ? color::muted : color::text);
  return event;
}

bool integer_field(std::string_view key, std::optional<std::int64_t>& value, std::int64_t min,
                   std::int64_t max, const FieldStyle& style) {
  const auto typed = committed_text(key, value ? std::to_string(*value) : "", style);
  if (!typed) return false;
  const std::optional<std::int64_t> number = parse_integer(*typed);
  const bool may_be_empty = !style.placeholder.empty();
  if (number ? *number < min || *number > max : !typed->empty() || !may_be_empty) {
    refuse_number(key, *typed, std::to_string(min), std::to_string(max));
    return false;
  }
  value = number;
  return true;
}

bool integer_field(std::string_view key, int& value, int min, int max, float width) {
  std::optional<std::int64_t> number = value;
  const bool changed = integer_field(key, number, min, max, {.width = width});
  value = static_cast<int>(*number);
  return changed;
}

bool number_field(std::string_view key, double& value, double min, double max, float width) {
  auto typed = committed_text(key, fmt::format("{}", value), {.width = width});
  if (!typed) return false;
  std::replace(typed->begin(), typed->end(), ',', '.');
  char* end = nullptr;
  const double number = std::strtod(typed->c_str(), &end);
  if (typed->empty() || *end != '\0' || !(number >= min && number <= max)) {
    refuse_number(key, *typed, fmt::format("{}", min), fmt::format("{}", max));
    return false;
  }
  value = number;
  return true;
}

void start_fields() {
  browser::listen("field:change", [](const browser::Message& message) {
    Edit& edit = edits()[static_cast<ImGuiID>(message.data()["key"].integer64())];
    edit.text = message.data()["text"].text();
    edit.end = message.data()["end"].text();
    edit.last_frame = ImGui::GetFrameCount();
    mirror_soon();
  }).keep();
}

}  // namespace palestra::ui
