#include "wasm/ui/controls.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <imgui_internal.h>

#include "wasm/browser/page.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::ui {
namespace {

constexpr float button_margin = 12;
constexpr float icon_room = 22;

bool arrows_reserved = false;

/// The second half of a double click, which has landed on whatever took the first one's place.
bool is_stray_click(ImGuiID item) {
  static ImGuiID last_item = 0;
  static ImVec2 last_place;
  const ImVec2 moved = ImGui::GetMousePos() - std::exchange(last_place, ImGui::GetMousePos());
  if (item != last_item && ImGui::IsMouseReleased(ImGuiMouseButton_Left) && ImLengthSqr(moved) < 25 &&
      browser::call("pointer:clicks").data().integer() > 1) {
    return true;
  }
  last_item = item;
  return false;
}

Color surface_color(Emphasis emphasis, const Hit& hit) {
  const float lift = hit.held ? 0.16F : hit.hovered ? 0.09F : 0;
  if (emphasis == Emphasis::quiet) return with_alpha(color::text, lift);
  return mix(emphasis == Emphasis::primary ? color::accent : color::control, color::text, lift);
}

void paint_surface(const Hit& hit, Emphasis emphasis) {
  fill(hit.box, ImGui::GetColorU32(surface_color(emphasis, hit)), corner_radius);
}

void paint_box(Rect row, bool checked, bool hovered) {
  const ImVec2 center(row.min.x + 11, row.center().y);
  const Rect box{center - ImVec2(9, 9), center + ImVec2(9, 9)};
  if (checked) {
    fill(box, ImGui::GetColorU32(color::accent), 5);
    draw_icon(Icon::check, center, color::on_accent, 13);
  } else {
    ImGui::GetWindowDrawList()->AddRect(box.min, box.max,
                                        ImGui::GetColorU32(hovered ? color::text : color::muted), 5,
                                        ImDrawFlags_None, 1.5F);
  }
}

std::string on_or_off(bool value) {
  return tr(value ? "control.on" : "control.off");
}

Hit option_area(const Option& option, ImVec2 size, bool chosen) {
  return hit_area(option.id, size, option.label, chosen ? tr("control.chosen") : "");
}

/// Shares out a width so that each option has the same room around its label.
std::vector<float> option_widths(std::span<const Option> options, float total) {
  std::vector<float> widths;
  for (const Option& option : options) total -= widths.emplace_back(text_width(option.label, font::bold));
  for (float& width : widths) width += total / options.size();
  return widths;
}

void draw_tip(Rect item, std::string_view text) {
  constexpr float widest = 300;
  const ImVec2 margin(9, 6);
  const float width = std::min(widest, std::ceil(text_width(text, font::small)) + 2);
  const ImVec2 size =
      ImVec2(width, wrap_text(text, font::small, width).size() * font::small.line_height()) + margin * 2;
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos(
      {std::clamp(item.center().x - size.x / 2, gap, std::max(gap, window.x - size.x - gap)),
       item.max.y + size.y + gap < window.y ? item.max.y + 6 : item.min.y - size.y - 6});
  ImGui::SetNextWindowSize(size);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, margin);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, corner_radius);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
  if (ImGui::BeginTooltipEx(ImGuiTooltipFlags_OverridePrevious, 0)) {
    paragraph(text, font::small);
    ImGui::EndTooltip();
  }
  ImGui::PopStyleVar(4);
}

}  // namespace

Hit hit_area(std::string_view id, ImVec2 size, std::string_view label, std::string_view value) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  Hit hit{{corner, corner + size}};
  const ImGuiID item = ImGui::GetID(id.data(), id.data() + id.size());
  const ImRect box(corner, corner + size);
  ImGui::ItemSize(size);
  if (ImGui::ItemAdd(box, item)) {
    hit.pressed = ImGui::ButtonBehavior(box, item, &hit.hovered, &hit.held) && !is_stray_click(item);
    ImGui::RenderNavHighlight(box, item);
  }
  if (hit.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (hit.pressed) note_press(id);
  note_control(id, label, value);
  return hit;
}

float button_width(std::string_view key, const ButtonStyle& style) {
  const float label_width = text_width(style.label ? *style.label : tr(key), font::bold);
  return std::ceil(label_width + (style.icon == Icon::none ? 0 : icon_room) + 2 * button_margin);
}

bool button(std::string_view key, const ButtonStyle& style) {
  const std::string text = style.label ? *style.label : tr(key);
  const float fitting = button_width(key, style);
  const Hit hit = hit_area(key, {style.width > 0 ? style.width : fitting, control_height}, text);
  paint_surface(hit, style.emphasis);
  const Color ink = style.emphasis == Emphasis::primary ? color::on_accent : color::text;
  Rect content = hit.box;
  content.cut_left(std::max(4.0F, button_margin + (hit.box.width() - fitting) / 2));
  if (style.icon != Icon::none)
    draw_icon(style.icon, content.cut_left(icon_room).center() - ImVec2(3, 0), ink, 14);
  draw_text_in(content, text, font::bold, ink);
  return hit.pressed;
}

bool icon_button(std::string_view key, Icon icon, Emphasis emphasis, float side,
                 std::initializer_list<Filler> fillers) {
  const std::string text = tr(key, fillers);
  const Hit hit = hit_area(key, {side, side}, text);
  paint_surface(hit, emphasis);
  const Color resting = emphasis == Emphasis::quiet && !hit.hovered ? color::muted : color::text;
  draw_icon(icon, hit.box.center(), emphasis == Emphasis::primary ? color::on_accent : resting, 15);
  tip(text);
  return hit.pressed;
}

bool checkbox(std::string_view key, bool& value) {
  const std::string text = tr(key);
  Hit hit = hit_area(key, {std::min(room(), text_width(text) + 34), 26}, text, on_or_off(value));
  value = value != hit.pressed;
  paint_box(hit.box.cut_left(30), value, hit.hovered);
  draw_text_in(hit.box, text);
  return hit.pressed;
}

bool bare_checkbox(std::string_view id, std::string_view label, bool& value) {
  const Hit hit = hit_area(id, {22, control_height}, label, on_or_off(value));
  value = value != hit.pressed;
  paint_box(hit.box, value, hit.hovered);
  return hit.pressed;
}

std::vector<Option> options_from(std::string_view prefix, std::span<const std::string_view> names) {
  std::vector<Option> options;
  for (const std::string_view name : names) options.push_back({std::string(name), tr(prefix, name)});
  return options;
}

bool segmented(std::string_view id, int& chosen, std::span<const Option> options, float width) {
  const Scope scope(id);
  const int before = chosen;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size(width > 0 ? width : room(), control_height);
  fill({corner, corner + size}, color::background, corner_radius);
  ImGui::GetWindowDrawList()->AddRect(corner, corner + size, color::control, corner_radius);
  const std::vector<float> widths = option_widths(options, size.x);
  for (int i = 0; i < static_cast<int>(options.size()); ++i) {
    if (i > 0) ImGui::SameLine(0, 0);
    const Hit hit = option_area(options[i], {widths[i], size.y}, i == before);
    if (hit.pressed) chosen = i;
    if (i == before) fill(hit.box.inset(3), ImGui::GetColorU32(color::line), corner_radius - 2);
    draw_text_in(hit.box, options[i].label, i == before ? font::bold : font::body,
                 i == before || hit.hovered ? color::text : color::muted, Align::center);
  }
  return chosen != before;
}

bool tabs(std::string_view id, int& chosen, std::span<const Option> options, Rect area, bool stretch) {
  const Scope scope(id);
  const int before = chosen;
  if (stretch) fill(Rect(area).cut_bottom(1), color::line);
  const std::vector<float> widths = option_widths(options, area.width());
  for (int i = 0; i < static_cast<int>(options.size()); ++i) {
    const Rect box = area.cut_left(stretch ? widths[i] : text_width(options[i].label, font::bold) + 36);
    place_at(box.inset(4).min);
    const Hit hit = option_area(options[i], box.inset(4).size(), i == before);
    if (hit.pressed) chosen = i;
    if (i == before) fill(Rect(box).cut_bottom(2), color::accent);
    draw_text_in(box, options[i].label, font::bold, i == before || hit.hovered ? color::text : color::muted,
                 Align::center);
  }
  return chosen != before;
}

bool dropdown(std::string_view key, int& chosen, std::span<const Option> options, float width) {
  const int before = chosen;
  const int count = static_cast<int>(options.size());
  const std::string_view shown = chosen >= 0 && chosen < count ? options[chosen].label : std::string_view();
  const std::string name = tr(key);
  const Hit hit = hit_area(key, {width > 0 ? width : room(), control_height}, name, shown);
  paint_surface(hit, Emphasis::normal);
  Rect content = hit.box;
  content.cut_left(10);
  draw_icon(Icon::down, content.cut_right(28).center(), color::muted);
  draw_text_in(content, chosen < 0 ? name : shown);

  const Scope scope(key);
  if (hit.pressed) ImGui::OpenPopup("list");
  if (!ImGui::IsPopupOpen("list")) return false;
  constexpr float row_height = 30;
  constexpr float margin = 5;
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  ImVec2 size(hit.box.width(), std::min(count, 9) * row_height + 2 * margin);
  for (const Option& option : options)
    size.x = std::clamp(text_width(option.label) + 44, size.x, std::max(size.x, 420.0F));
  const bool fits_below = hit.box.max.y + size.y + gap < window.y;
  ImGui::SetNextWindowPos({std::min(hit.box.min.x, window.x - size.x - gap),
                           fits_below ? hit.box.max.y + 4 : hit.box.min.y - size.y - 4});
  ImGui::SetNextWindowSize(size);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {margin, margin});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  if (ImGui::BeginPopup("list", ImGuiWindowFlags_NoMove)) {
    for (int i = 0; i < count; ++i) {
      Hit row = option_area(options[i], {room(), row_height}, i == before);
      if (i == before) ImGui::SetItemDefaultFocus();
      if (row.pressed) {
        chosen = i;
        ImGui::CloseCurrentPopup();
      }
      paint_surface(row, Emphasis::quiet);
      row.box.cut_left(8);
      draw_text_in(row.box, options[i].label, font::body, i == before ? color::accent : color::text);
    }
    ImGui::EndPopup();
  }
  ImGui::PopStyleVar(2);
  return chosen != before;
}

bool slider(std::string_view key, int& value, int min, int max, std::string_view shown, float width) {
  constexpr float knob = 8;
  const int before = value;
  const Hit hit = hit_area(key, {width > 0 ? width : room(), control_height}, tr(key), shown);
  const float left = hit.box.min.x + knob;
  const float length = hit.box.width() - 2 * knob;
  if ((hit.held || hit.pressed) && GImGui->NavDisableHighlight) {
    value = min + static_cast<int>(std::round((ImGui::GetMousePos().x - left) / length * (max - min)));
  }
  if (ImGui::IsItemFocused() && !GImGui->NavDisableHighlight && !arrows_reserved) {
    for (const ImGuiKey arrow : {ImGuiKey_LeftArrow, ImGuiKey_RightArrow}) {
      ImGui::SetKeyOwner(arrow, ImGui::GetItemID());
      if (ImGui::IsKeyPressed(arrow)) value += arrow == ImGuiKey_LeftArrow ? -1 : 1;
    }
  }
  value = std::clamp(value, min, max);
  const float x = left + (max > min ? length * (value - min) / (max - min) : 0);
  const float y = hit.box.center().y;
  fill({{left, y - 2}, {left + length, y + 2}}, color::line, 2);
  fill({{left, y - 2}, {x, y + 2}}, ImGui::GetColorU32(color::accent), 2);
  ImGui::GetWindowDrawList()->AddCircleFilled({x, y}, hit.hovered || hit.held ? knob : knob - 1,
                                              ImGui::GetColorU32(color::text));
  return value != before;
}

void reserve_arrow_keys(bool reserved) {
  arrows_reserved = reserved;
  for (const ImGuiKey arrow :
       {ImGuiKey_UpArrow, ImGuiKey_RightArrow, ImGuiKey_DownArrow, ImGuiKey_LeftArrow}) {
    if (reserved) ImGui::SetKeyOwner(arrow, ImGui::GetID("game"));
  }
}

bool pointer_aims_at(Rect area) {
  constexpr double aiming_ms = 700;
  static ImVec2 place;
  static double moved_ms = 0;
  const ImVec2 now = ImGui::GetMousePos();
  if (now.x != place.x || now.y != place.y) moved_ms = browser::now_ms();
  place = now;
  // A click ends the aim, so that what it does shows at once.
  if (ImGui::IsMouseReleased(ImGuiMouseButton_Left)) moved_ms = 0;
  const double left_ms = moved_ms + aiming_ms - browser::now_ms();
  if (!ImRect(area.min, area.max).Contains(now)) return false;
  if (left_ms > 0) browser::request_frame(left_ms + 1);
  return left_ms > 0 || ImGui::IsMouseDown(ImGuiMouseButton_Left);
}

void tip_over(Rect box, std::string_view text) {
  const bool over = ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(box.min, box.max);
  if (over && !text.empty()) draw_tip(box, text);
}

void tip(std::string_view text) {
  const bool focused = ImGui::IsItemFocused() && !GImGui->NavDisableHighlight;
  if (text.empty() || (!focused && !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled))) return;
  draw_tip({ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}, text);
}

}  // namespace palestra::ui
