#include "wasm/ui/mirror.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <utility>
#include <vector>

#include <imgui_internal.h>

#include "wasm/browser/page.hpp"
#include "wasm/ui/inspection.hpp"

namespace palestra::ui {
namespace {

constexpr double mirror_interval_ms = 250;
/// What an act changes shows a frame later, and a list that it opens takes the focus a frame after that.
constexpr int frames_after_an_act = 3;

constexpr std::array<std::string_view, 20> role_names{
    "text",     "heading", "img",    "button",  "checkbox", "radio",       "tab",
    "combobox", "option",  "slider", "textbox", "group",    "radiogroup",  "tablist",
    "listbox",  "table",   "row",    "row",     "cell",     "columnheader"};

struct Node {
  Role role = Role::group;
  std::string name;
  ImRect box{FLT_MAX, FLT_MAX, -FLT_MAX, -FLT_MAX};
  /// A control's ImGui id. A group has that of its first control, so that it is known again when it moves.
  ImGuiID key = 0;
  std::string value;
  std::string description;
  /// All else that a control's element needs.
  Json control;
  std::vector<Node> children;
};

struct Act {
  ImGuiID key = 0;
  /// "press", "focus" or "set".
  std::string what;
  int value = 0;
};

struct Mirror {
  bool recording = false;
  /// Whether this frame would be recorded without an inspection too.
  bool scheduled = false;
  int frames_due = 1;
  double next_refresh_ms = 0;
  std::string sent;
  /// The root, and the groups that are open within it.
  std::vector<Node> open;
  ImGuiID typing = 0;
  /// One is carried out in each frame.
  std::deque<Act> acts;
  Act act;
};

Mirror& mirror() {
  static Mirror instance;
  return instance;
}

bool is_row(Role role) {
  return role == Role::row || role == Role::head_row;
}

bool takes_description(const Node& node) {
  return node.role >= Role::img && node.role <= Role::textbox;
}

void add_node(Node node) {
  Node& parent = mirror().open.back();
  parent.box.Add(node.box);
  if (parent.key == 0) parent.key = node.key;
  parent.children.push_back(std::move(node));
}

void add_description(Node& node, std::string_view text) {
  for (const std::string* const known : {&node.name, &node.value, &node.description}) {
    if (known->find(text) != std::string::npos) return;
  }
  node.description.append(node.description.empty() ? "" : ". ").append(text);
}

void arrange_cells(Node& row) {
  const Role role = row.role == Role::head_row ? Role::columnheader : Role::cell;
  for (Node& child : row.children) {
    if (takes_description(child)) child = {.box = child.box, .key = child.key, .children = {child}};
    child.role = role;
  }
  std::stable_sort(row.children.begin(), row.children.end(),
                   [](const Node& a, const Node& b) { return a.box.Min.x < b.box.Min.x; });
}

/// Its head comes first, and whatever is no row goes before the table.
void arrange_rows(Node& table) {
  std::vector<Node> rows;
  for (Node& child : table.children) {
    if (!is_row(child.role)) {
      add_node(std::move(child));
      continue;
    }
    const auto place = child.role == Role::head_row ? rows.begin() : rows.end();
    rows.insert(place, std::move(child));
  }
  table.children = std::move(rows);
  // Its first control changes whenever its rows are sorted.
  table.key = 0;
}

Json box_json(const ImRect& box) {
  Json sides = Json::array();
  for (const float side : {box.Min.x, box.Min.y, box.GetWidth(), box.GetHeight()})
    sides.push(static_cast<int>(std::lround(side * display().zoom)));
  return sides;
}

Json node_json(Node& node) {
  Json json = node.control.view().is_null() ? Json::object() : std::move(node.control);
  json.set("role", role_names[static_cast<int>(node.role)])
      .set("name", node.name)
      .set("box", box_json(node.box));
  if (node.key != 0) json.set("key", static_cast<std::int64_t>(node.key));
  if (!node.value.empty()) json.set("value", node.value);
  if (!node.description.empty()) json.set("description", node.description);
  if (node.children.empty()) return json;
  Json children = Json::array();
  for (Node& child : node.children) children.push(node_json(child));
  json.set("children", std::move(children));
  return json;
}

MirrorAct carry_out(const Act& act) {
  ImGuiContext& imgui = *GImGui;
  const bool outlined = act.what == "focus" || (imgui.NavId == act.key && !imgui.NavDisableHighlight);
  ImGui::FocusWindow(imgui.CurrentWindow);
  ImGui::SetFocusID(act.key, imgui.CurrentWindow);
  imgui.NavDisableHighlight = !outlined;
  imgui.NavDisableMouseHover = outlined;
  ImGui::ScrollToItem(ImGuiScrollFlags_KeepVisibleEdgeY);
  return {act.what == "press", act.what == "set" ? std::optional(act.value) : std::nullopt};
}

}  // namespace

MirrorAct note_control(std::string_view id, std::string_view label, std::string_view value,
                       const Traits& traits) {
  if (!is_mirrored()) return {};
  const ImGuiLastItemData& item = GImGui->LastItemData;
  const bool enabled = (item.InFlags & ImGuiItemFlags_Disabled) == 0;
  const MirrorAct act =
      enabled && mirror().act.key == item.ID ? carry_out(std::exchange(mirror().act, {})) : MirrorAct{};

  Json control = Json::object({{"id", scoped_id(id)}, {"clip", box_json(GImGui->CurrentWindow->ClipRect)}});
  if (!enabled) control.set("disabled", true);
  if (traits.on) control.set("on", *traits.on);
  if (traits.role == Role::slider)
    control.set("now", traits.now).set("min", traits.min).set("max", traits.max);
  if (traits.role == Role::textbox) control.set("placeholder", traits.placeholder).set("max", traits.max);
  // A setting's name is written just before its control, and need not be heard twice.
  std::vector<Node>& siblings = mirror().open.back().children;
  if (!siblings.empty() && siblings.back().role == Role::text && siblings.back().name == label)
    siblings.pop_back();
  add_node({traits.role, std::string(label), item.Rect, item.ID, std::string(value), "", std::move(control)});
  return act;
}

void note_text_at(Rect box, std::string_view text, Role role) {
  if (!is_mirrored()) return;
  Node& parent = mirror().open.back();
  Node* const last = parent.children.empty() ? nullptr : &parent.children.back();
  if (last != nullptr && takes_description(*last) && last->box.Contains(box.center())) {
    if (last->role != Role::textbox) add_description(*last, text);
  } else if (!text.empty() || is_row(parent.role)) {
    add_node({role, std::string(text), {box.min, box.max}});
  }
}

void note_description(std::string_view text) {
  if (!is_mirrored()) return;
  std::vector<Node>& siblings = mirror().open.back().children;
  if (!siblings.empty()) add_description(siblings.back(), text);
}

void note_picture(Rect box, const std::function<std::string()>& describe) {
  if (is_mirrored()) add_node({Role::img, describe(), {box.min, box.max}});
}

void start_typing() {
  mirror().typing = ImGui::GetItemID();
  mirror_soon();
}

Group::Group(Role role, std::string_view name) {
  if (is_mirrored()) mirror().open.push_back({role, std::string(name)});
}

Group::~Group() {  // NOLINT(bugprone-exception-escape)
  if (!is_mirrored()) return;
  Node node = std::move(mirror().open.back());
  mirror().open.pop_back();
  if (node.role == Role::table) arrange_rows(node);
  if (node.role == Role::hidden || node.children.empty()) return;
  if (is_row(node.role)) arrange_cells(node);
  if (node.role == Role::group && node.key == 0) {
    // Texts alone need no group.
    for (Node& child : node.children) add_node(std::move(child));
    return;
  }
  if (node.role == Role::group && node.name.empty()) node.name = node.children.front().name;
  add_node(std::move(node));
}

bool is_mirrored() {
  return mirror().recording;
}

void start_mirror() {
  browser::listen("mirror:act", [](const browser::Message& message) {
    const JsonView act = message.data();
    mirror().acts.push_back(
        {static_cast<ImGuiID>(act["key"].integer64()), act["what"].text(), act["value"].integer()});
  }).keep();
}

void begin_mirrored_frame(bool at_once) {
  Mirror& state = mirror();
  state.act = {};
  if (!state.acts.empty()) {
    state.act = state.acts.front();
    state.acts.pop_front();
  }
  const bool had_input =
      std::any_of(GImGui->InputEventsTrail.begin(), GImGui->InputEventsTrail.end(),
                  [](const auto& event) { return event.Type != ImGuiInputEventType_MousePos; });
  if (had_input || state.act.key != 0) mirror_soon();
  const double wait_ms = state.next_refresh_ms - browser::now_ms();
  // An inspection leaves the schedule alone. If it put a pending refresh off, steady ones would do so for
  // ever, and the page would never rest.
  state.scheduled = state.frames_due > 0 || wait_ms <= 0;
  state.recording = at_once || state.scheduled;
  if (!state.recording) return browser::request_frame(wait_ms + 1);
  state.open.assign(1, {});
}

void end_mirrored_frame() {
  Mirror& state = mirror();
  if (!std::exchange(state.recording, false)) return;
  state.frames_due = std::max(0, state.frames_due - 1);
  if (state.frames_due > 0) browser::request_frame();
  if (state.scheduled) state.next_refresh_ms = browser::now_ms() + mirror_interval_ms;
  Json nodes = Json::array();
  for (Node& node : state.open.front().children) nodes.push(node_json(node));
  const Json frame =
      Json::object({{"nodes", std::move(nodes)},
                    {"zoom", display().zoom},
                    {"focus", static_cast<std::int64_t>(GImGui->NavDisableHighlight ? 0 : GImGui->NavId)},
                    {"typing", static_cast<std::int64_t>(std::exchange(state.typing, 0))}});
  if (std::string text = frame.dump(); text != state.sent)
    browser::call("mirror:show", {}, state.sent = std::move(text));
}

void mirror_soon() {
  mirror().frames_due = frames_after_an_act;
}

bool mirror_has_acts() {
  return !mirror().acts.empty();
}

}  // namespace palestra::ui
