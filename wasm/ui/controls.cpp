#include "wasm/ui/controls.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <imgui_internal.h>

#include "wasm/browser/page.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/strings.hpp"
#include "wasm/ui/touch.hpp"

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
  const ImVec2 center(row.min.x + std::max(11.0F, row.width() / 2 - 4), row.center().y);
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

Hit option_area(const Option& option, ImVec2 size, Role role, bool chosen) {
  return hit_area(option.id, size, option.label, "", {role, chosen});
}

/// The least room around an option's label.
constexpr float option_margin = 12;

float label_width(const Option& option) {
  return std::max(text_width(option.label, font::bold), target(0) - option_margin);
}

float spare_width(std::span<const Option> options, float total) {
  for (const Option& option : options) total -= label_width(option);
  return total / options.size();
}

/// Shares out a width so that each option has the same room around its label, or in equal parts if it has
/// none.
std::vector<float> option_widths(std::span<const Option> options, float total) {
  const float spare = spare_width(options, total);
  std::vector<float> widths;
  for (const Option& option : options)
    widths.push_back(spare < 0 ? total / options.size() : label_width(option) + spare);
  return widths;
}

std::string name_of_group(std::string_view id) {
  const std::string own = std::string("control.name.").append(id);
  return tr(has_string(id) ? id : has_string(own) ? own : "control.view");
}

void draw_tip(Rect item, std::string_view text) {
  const Group unheard(Role::hidden);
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

Hit hit_area(std::string_view id, ImVec2 size, std::string_view label, std::string_view value,
             const Traits& traits) {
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
  const MirrorAct act = note_control(id, label, value, traits);
  if (act.pressed) hit.pressed = hit.held = true;
  hit.value = act.value;
  if (hit.pressed || hit.value) note_press(id);
  return hit;
}

float button_width(std::string_view key, const ButtonStyle& style) {
  const float label_width = text_width(style.label ? *style.label : tr(key), font::bold);
  return target(std::ceil(label_width + (style.icon == Icon::none ? 0 : icon_room) + 2 * button_margin));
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
  const Hit hit = hit_area(key, {target(side), target(side)}, text);
  paint_surface(hit, emphasis);
  const Color resting = emphasis == Emphasis::quiet && !hit.hovered ? color::muted : color::text;
  draw_icon(icon, hit.box.center(), emphasis == Emphasis::primary ? color::on_accent : resting, 15);
  tip(text);
  return hit.pressed;
}

bool checkbox(std::string_view key, bool& value, float most_width) {
  const std::string text = tr(key);
  Hit hit = hit_area(key, {std::min(most_width > 0 ? most_width : room(), text_width(text) + 34), target(26)},
                     text, "", {Role::checkbox, value});
  value = value != hit.pressed;
  paint_box(hit.box.cut_left(30), value, hit.hovered);
  draw_text_in(hit.box, text);
  return hit.pressed;
}

bool bare_checkbox(std::string_view id, std::string_view label, bool& value) {
  const Hit hit = hit_area(id, {target(22), control_height}, label, "", {Role::checkbox, value});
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
  const Group group(Role::radiogroup, name_of_group(id));
  const int before = chosen;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size(width > 0 ? width : room(), control_height);
  fill({corner, corner + size}, color::background, corner_radius);
  ImGui::GetWindowDrawList()->AddRect(corner, corner + size, color::control, corner_radius);
  const std::vector<float> widths = option_widths(options, size.x);
  for (int i = 0; i < static_cast<int>(options.size()); ++i) {
    if (i > 0) ImGui::SameLine(0, 0);
    const Hit hit = option_area(options[i], {widths[i], size.y}, Role::radio, i == before);
    if (hit.pressed) chosen = i;
    if (i == before) fill(hit.box.inset(3), ImGui::GetColorU32(color::line), corner_radius - 2);
    draw_text_in(hit.box, options[i].label, i == before ? font::bold : font::body,
                 i == before || hit.hovered ? color::text : color::muted, Align::center);
  }
  return chosen != before;
}

bool tabs(std::string_view id, int& chosen, std::span<const Option> options, Rect area, bool stretch) {
  const float spare = spare_width(options, area.width());
  if (spare < option_margin) {
    place_at({area.min.x + (stretch ? padding : 0), area.center().y - control_height / 2});
    return dropdown(id, chosen, options,
                    stretch ? area.width() - 2 * padding : std::min(area.width(), 220.0F));
  }
  const Scope scope(id);
  const Group group(Role::tablist, name_of_group(id));
  const int before = chosen;
  if (stretch) fill(Rect(area).cut_bottom(1), color::line);
  for (int i = 0; i < static_cast<int>(options.size()); ++i) {
    const Rect box = area.cut_left(label_width(options[i]) + (stretch ? spare : std::min(spare, 36.0F)));
    const Rect inner = box.inset(display().touch_sized ? 0 : 4);
    place_at(inner.min);
    const Hit hit = option_area(options[i], inner.size(), Role::tab, i == before);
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
  const std::string name = name_of_group(key);
  const ImGuiID list = ImHashStr("list", 0, ImGui::GetID(key.data(), key.data() + key.size()));
  const bool was_open = ImGui::IsPopupOpen(list, ImGuiPopupFlags_None);
  const Hit hit =
      hit_area(key, {width > 0 ? width : room(), control_height}, name, shown, {Role::combobox, was_open});
  paint_surface(hit, Emphasis::normal);
  Rect content = hit.box;
  content.cut_left(10);
  draw_icon(Icon::down, content.cut_right(28).center(), color::muted);
  draw_text_in(content, chosen < 0 ? name : shown);

  const Scope scope(key);
  if (hit.pressed && !was_open) ImGui::OpenPopup("list");
  if (!ImGui::IsPopupOpen("list")) return false;
  const float row_height = target(30);
  constexpr float margin = 5;
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  ImVec2 size(hit.box.width(), std::min(count, 9) * row_height + 2 * margin);
  for (const Option& option : options)
    size.x = std::clamp(text_width(option.label) + 44, size.x, std::max(size.x, 420.0F));
  size = ImMin(size, window - ImVec2(2 * gap, 2 * gap));
  const bool fits_below = hit.box.max.y + size.y + gap < window.y;
  const ImVec2 corner(hit.box.min.x, fits_below ? hit.box.max.y + 4 : hit.box.min.y - size.y - 4);
  ImGui::SetNextWindowPos(ImClamp(corner, {gap, gap}, window - size - ImVec2(gap, gap)));
  ImGui::SetNextWindowSize(size);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {margin, margin});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  if (ImGui::BeginPopup("list", ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse)) {
    const Group group(Role::listbox, name);
    for (int i = 0; i < count; ++i) {
      Hit row = option_area(options[i], {room(), row_height}, Role::option, i == before);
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
  const Hit hit = hit_area(key, {width > 0 ? width : room(), control_height}, tr(key), shown,
                           {.role = Role::slider, .now = value, .min = min, .max = max});
  const bool enabled = (ImGui::GetItemFlags() & ImGuiItemFlags_Disabled) == 0;
  const Gesture finger = enabled ? touch_area(ImGui::GetItemID(), hit.box, Takes::sideways_drags) : Gesture{};
  const float left = hit.box.min.x + knob;
  const float length = hit.box.width() - 2 * knob;
  if (finger.touched || ((hit.held || hit.pressed) && GImGui->NavDisableHighlight)) {
    const float x = finger.touched ? finger.place.x : ImGui::GetMousePos().x;
    value = min + static_cast<int>(std::round(ImSaturate((x - left) / length) * (max - min)));
  }
  value = hit.value.value_or(value);
  if (ImGui::IsItemFocused() && !GImGui->NavDisableHighlight && !arrows_reserved) {
    for (const ImGuiKey arrow : {ImGuiKey_LeftArrow, ImGuiKey_RightArrow}) {
      ImGui::SetKeyOwner(arrow, ImGui::GetItemID());
      if (ImGui::IsKeyPressed(arrow)) value += arrow == ImGuiKey_LeftArrow ? -1 : 1;
    }
    for (const ImGuiKey end : {ImGuiKey_Home, ImGuiKey_End}) {
      ImGui::SetKeyOwner(end, ImGui::GetItemID());
      if (ImGui::IsKeyPressed(end)) value = end == ImGuiKey_Home ? min : max;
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
  const bool over =
      pointer_hovers() && ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(box.min, box.max);
  if (over && !text.empty()) draw_tip(box, text);
}

void tip(std::string_view text) {
  const bool focused = ImGui::IsItemFocused() && !GImGui->NavDisableHighlight;
  const bool hovered = pointer_hovers() && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled);
  note_description(text);
  if (text.empty() || (!focused && !hovered)) return;
  draw_tip({ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}, text);
}

}  // namespace palestra::ui
