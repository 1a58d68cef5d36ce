#include "wasm/ui/touch.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <utility>

#include <imgui_internal.h>

#include "wasm/browser/page.hpp"

namespace palestra::ui {
namespace {

/// How far a finger may wander and still tap, and how far it goes for a swipe.
constexpr float tap_slack = 10;
constexpr float swipe_length = 24;
constexpr double long_press_ms = 500;
/// A list that is flung slows to a third in this time.
constexpr double fling_ms = 325;
constexpr float slowest_fling = 0.05F;
constexpr float wheel_step = 85;

struct TouchArea {
  ImGuiID id = 0;
  ImRect box;
  ImGuiWindow* window = nullptr;
  Takes takes = Takes::touches;
};

struct Finger {
  enum class Job { undecided, scrolling, on_area, none };

  Job job = Job::undecided;
  ImGuiWindow* window = nullptr;
  std::optional<TouchArea> area;
  double landed_ms = 0;
  double moved_ms = 0;
  ImVec2 place;
  /// Where it landed, or last swiped.
  ImVec2 anchor;
  int last_swipe = -1;
  /// In pixels of scrolling a millisecond.
  float speed = 0;
};

struct Touches {
  std::map<std::int64_t, Finger> fingers;
  /// Those of the last frame.
  std::vector<TouchArea> areas;
  std::map<ImGuiID, Gesture> gestures;
  bool long_press = false;

  ImGuiWindow* scrolled = nullptr;
  float scroll = 0;
  float fling_speed = 0;
  double flung_ms = 0;
};

Touches& touches() {
  static Touches instance;
  return instance;
}

ImGuiWindow* window_at(ImVec2 place) {
  for (int index = GImGui->Windows.Size - 1; index >= 0; --index) {
    ImGuiWindow* const window = GImGui->Windows[index];
    if (window->Active && !window->Hidden && (window->Flags & ImGuiWindowFlags_NoMouseInputs) == 0 &&
        window->OuterRectClipped.Contains(place))
      return window;
  }
  return nullptr;
}

std::optional<TouchArea> area_at(ImVec2 place, const ImGuiWindow* window) {
  for (const TouchArea& area : touches().areas) {
    if (area.window == window && area.box.Contains(place)) return area;
  }
  return std::nullopt;
}

bool takes_pinches(const std::optional<TouchArea>& area) {
  return area && (area->takes == Takes::pinches || area->takes == Takes::drags);
}

/// Scrolls the innermost pane that can go that way, but first brings the rest of that pane into view.
void scroll_from(ImGuiWindow* window, float distance) {
  ImGuiWindow* chosen = nullptr;
  for (; window != nullptr; window = window == window->RootWindow ? nullptr : window->ParentWindow) {
    if (distance > 0 ? window->Scroll.y >= window->ScrollMax.y : window->Scroll.y <= 0) continue;
    chosen = window;
    const ImRect seen = window->OuterRectClipped;
    if ((distance > 0 ? window->Rect().Max.y - seen.Max.y : seen.Min.y - window->Pos.y) < 1) break;
  }
  if (chosen != nullptr) ImGui::SetScrollY(chosen, std::max(0.0F, chosen->Scroll.y + distance));
}

void point_at(ImVec2 place) {
  ImGui::GetIO().AddMouseSourceEvent(ImGuiMouseSource_TouchScreen);
  ImGui::GetIO().AddMousePosEvent(place.x, place.y);
}

void land(std::int64_t id, ImVec2 place, double time_ms) {
  Touches& state = touches();
  Finger finger{
      .window = window_at(place), .landed_ms = time_ms, .moved_ms = time_ms, .place = place, .anchor = place};
  finger.area = area_at(place, finger.window);
  // A finger that stops a fling does not also press what was passing.
  if (std::abs(std::exchange(state.fling_speed, 0)) > 4 * slowest_fling) finger.job = Finger::Job::scrolling;
  if (std::exchange(state.long_press, false)) point_at({-FLT_MAX, -FLT_MAX});
  if (finger.area && finger.area->takes != Takes::sideways_drags) browser::call("touch:claim");
  if (finger.area && finger.area->takes == Takes::touches) {
    finger.job = Finger::Job::on_area;
    state.gestures[finger.area->id].touched = true;
  }
  for (auto& entry : state.fingers) {
    Finger& other = entry.second;
    if (finger.job == Finger::Job::on_area || (other.area && other.area->takes == Takes::touches)) continue;
    const bool pinch = takes_pinches(finger.area) && other.area && other.area->id == finger.area->id;
    finger.job = other.job = pinch ? Finger::Job::on_area : Finger::Job::none;
  }
  state.fingers[id] = finger;
}

void move_on_area(Finger& finger, ImGuiID area, ImVec2 place) {
  Gesture& gesture = touches().gestures[area];
  gesture.touched = true;
  gesture.place = place;
  ImVec2 drag = place - finger.place;
  for (const auto& entry : touches().fingers) {
    const Finger& other = entry.second;
    if (&other == &finger || !takes_pinches(other.area) || other.area->id != area) continue;
    gesture.pinch *= std::sqrt(std::max(1.0F, ImLengthSqr(place - other.place)) /
                               std::max(1.0F, ImLengthSqr(finger.place - other.place)));
    gesture.place = (place + other.place) / 2;
    drag /= 2;
    break;
  }
  gesture.drag += drag;

  const ImVec2 way = place - finger.anchor;
  if (ImLengthSqr(way) < swipe_length * swipe_length) return;
  const int swipe = std::abs(way.x) > std::abs(way.y) ? (way.x > 0 ? 1 : 3) : (way.y > 0 ? 2 : 0);
  if (std::exchange(finger.last_swipe, swipe) != swipe) gesture.swipes.push_back(swipe);
  finger.anchor = place;
}

void move(Finger& finger, ImVec2 place, double time_ms) {
  if (finger.job == Finger::Job::undecided) {
    const ImVec2 way = place - finger.anchor;
    if (ImLengthSqr(way) < tap_slack * tap_slack) return;
    const bool taken =
        finger.area && (finger.area->takes == Takes::drags ||
                        (finger.area->takes == Takes::sideways_drags && std::abs(way.x) > std::abs(way.y)));
    finger.job = taken ? Finger::Job::on_area : Finger::Job::scrolling;
  }
  if (finger.job == Finger::Job::on_area && finger.area) move_on_area(finger, finger.area->id, place);
  if (finger.job == Finger::Job::scrolling) {
    const float distance = finger.place.y - place.y;
    touches().scrolled = finger.window;
    touches().scroll += distance;
    finger.speed +=
        (distance / static_cast<float>(std::max(8.0, time_ms - finger.moved_ms)) - finger.speed) * 0.6F;
  }
  finger.place = place;
  finger.moved_ms = time_ms;
}

void lift(const Finger& finger, double time_ms) {
  constexpr double rest_ms = 80;
  if (finger.job == Finger::Job::scrolling && time_ms - finger.moved_ms < rest_ms &&
      !display().reduced_motion) {
    touches().fling_speed = finger.speed;
    touches().flung_ms = browser::now_ms();
  }
  if (finger.job != Finger::Job::undecided || time_ms - finger.landed_ms > long_press_ms) return;
  touches().long_press = false;
  point_at(finger.place);
  for (const bool down : {true, false}) ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down);
  point_at({-FLT_MAX, -FLT_MAX});
  browser::call("touch:tapped");
}

void follow_long_press() {
  for (const auto& entry : touches().fingers) {
    if (entry.second.job != Finger::Job::undecided || touches().long_press) continue;
    const double left_ms = entry.second.landed_ms + long_press_ms - browser::now_ms();
    browser::request_frame(left_ms + 1);
    touches().long_press = left_ms <= 0;
    if (left_ms <= 0) point_at(entry.second.place);
  }
}

void follow_fling() {
  Touches& state = touches();
  if (std::abs(state.fling_speed) < slowest_fling) return void(state.fling_speed = 0);
  const double now_ms = browser::now_ms();
  const auto kept = static_cast<float>(std::exp((std::exchange(state.flung_ms, now_ms) - now_ms) / fling_ms));
  state.scroll += state.fling_speed * static_cast<float>(fling_ms) * (1 - kept);
  state.fling_speed *= kept;
  browser::request_frame();
}

}  // namespace

Gesture touch_area(ImGuiID id, Rect box, Takes takes) {
  Touches& state = touches();
  state.areas.push_back({id, {box.min, box.max}, ImGui::GetCurrentWindow(), takes});
  const auto found = state.gestures.extract(id);
  Gesture gesture = found ? found.mapped() : Gesture{};
  // The next frame sees that the finger has gone.
  if (gesture.touched) browser::request_frame();
  for (const auto& entry : state.fingers) {
    const Finger& finger = entry.second;
    if (gesture.touched || finger.job != Finger::Job::on_area || !finger.area || finger.area->id != id)
      continue;
    gesture.touched = true;
    gesture.place = finger.place;
  }
  return gesture;
}

bool pointer_hovers() {
  return ImGui::GetIO().MouseSource != ImGuiMouseSource_TouchScreen || touches().long_press;
}

void start_touch() {
  browser::listen("touch", [](const browser::Message& message) {
    const JsonView touch = message.data();
    const std::int64_t id = touch["id"].integer64();
    const std::string type = touch["type"].text();
    const ImVec2 place = ImVec2(touch["x"].number(), touch["y"].number()) / display().zoom;
    const double time_ms = touch["time"].number();
    if (type == "touchstart") return land(id, place, time_ms);
    const auto found = touches().fingers.find(id);
    if (found == touches().fingers.end()) return;
    if (type == "touchmove") return move(found->second, place, time_ms);
    if (type == "touchend") lift(found->second, time_ms);
    touches().fingers.erase(found);
  }).keep();
}

void begin_touch_frame() {
  Touches& state = touches();
  follow_long_press();
  follow_fling();
  // Panes scroll by whole pixels, so the rest is kept.
  if (const float whole = std::trunc(state.scroll); whole != 0) {
    scroll_from(state.scrolled, whole);
    state.scroll -= whole;
  }
  const ImGuiIO& io = ImGui::GetIO();
  if (io.MouseWheel != 0 && !takes_pinches(area_at(io.MousePos, GImGui->HoveredWindow)))
    scroll_from(GImGui->HoveredWindow, std::round(-io.MouseWheel * wheel_step));

  std::erase_if(state.gestures, [&](const auto& entry) {
    return std::none_of(state.areas.begin(), state.areas.end(),
                        [&](const TouchArea& area) { return area.id == entry.first; });
  });
  state.areas.clear();
}

}  // namespace palestra::ui
