#include "wasm/ui/fields.hpp"

#include <algorithm>
#include <cstdlib>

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

/// The one edit in progress.
struct Edit {
  ImGuiID field = 0;
  int number = 0;
  std::string original;
  std::string text;
  /// How the DOM input was left; empty while it is in use.
  std::string end;
  int last_frame = 0;
};

Edit& current_edit() {
  static Edit instance;
  return instance;
}

void begin_edit(std::string_view key, const std::string& text, const FieldStyle& style, Rect box) {
  Edit& edit = current_edit();
  edit = {ImGui::GetItemID(), edit.number + 1, text, text, "", ImGui::GetFrameCount()};
  place_element("field", box);
  browser::call("field:edit", Json::object({{"number", edit.number},
                                            {"text", text},
                                            {"label", tr(key)},
                                            {"placeholder", style.placeholder},
                                            {"limit", style.max_characters}}));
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
  const Hit hit = hit_area(key, {style.width > 0 ? style.width : room(), control_height}, tr(key), text);
  if (hit.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
  fill(hit.box, color::background, corner_radius);
  ImGui::GetWindowDrawList()->AddRect(hit.box.min, hit.box.max, color::line, corner_radius);

  Edit& edit = current_edit();
  const ImGuiID id = ImGui::GetItemID();
  const bool editing = edit.field == id && edit.last_frame + 1 == ImGui::GetFrameCount();
  const bool tabbed_to = GImGui->NavJustMovedToId == id &&
                         (ImGui::IsKeyDown(ImGuiKey_Tab) || ImGui::IsKeyReleased(ImGuiKey_Tab));
  FieldEvent event;
  if (editing) {
    const std::string& typed = edit.end == "escape" ? edit.original : edit.text;
    event = {typed != text, edit.end == "enter", !edit.end.empty()};
    text = typed;
    edit.last_frame = event.ended ? 0 : ImGui::GetFrameCount();
    if (edit.end == "tab" || edit.end == "back") pass_tab_to_imgui(edit.end == "back");
    if (!event.ended) place_element("field", hit.box);
  } else if (hit.pressed || tabbed_to) {
    begin_edit(key, text, style, hit.box);
  }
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
    Edit& edit = current_edit();
    if (message.data()["edit"].integer() != edit.number) return;
    edit.text = message.data()["text"].text();
    if (const auto end = message.data().find("end")) edit.end = end->text();
  }).keep();
}

}  // namespace palestra::ui
