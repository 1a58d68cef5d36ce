#include "wasm/ui/inspection.hpp"

#include <imgui_internal.h>
#include <malloc.h>

#include "wasm/browser/channel.hpp"

namespace palestra::ui {
namespace {

struct Inspection {
  bool asked = false;
  bool recording = false;
  Json controls;
  Json texts;
  Json clipped;
  Json state;
  double total_cpu_ms = 0;
  int presses = 0;
  std::string pressed;
  std::string scope;
  std::string spoken;
};

Inspection& inspection() {
  static Inspection instance;
  return instance;
}

}  // namespace

void note_control(std::string_view id, std::string_view label, std::string_view value) {
  Inspection& frame = inspection();
  const bool focused = ImGui::IsItemFocused() && !GImGui->NavDisableHighlight;
  if (focused) {
    const std::string words = std::string(label).append(value.empty() ? "" : ": ").append(value);
    if (words != frame.spoken) browser::call("speak:focus", frame.spoken = words);
  }
  if (!frame.recording) return;
  const Rect box{ImGui::GetItemRectMin() * display().zoom, ImGui::GetItemRectMax() * display().zoom};
  const ImRect clip = ImGui::GetCurrentWindowRead()->ClipRect;
  const float middle = box.center().y / display().zoom;
  frame.controls.set(frame.scope + std::string(id),
                     Json::object({{"label", label},
                                   {"value", value},
                                   {"x", box.min.x},
                                   {"y", box.min.y},
                                   {"width", box.width()},
                                   {"height", box.height()},
                                   {"enabled", (GImGui->LastItemData.InFlags & ImGuiItemFlags_Disabled) == 0},
                                   {"focused", focused},
                                   {"scroll", middle < clip.Min.y   ? -1
                                              : middle > clip.Max.y ? 1
                                                                    : 0},
                                   {"paneY", clip.GetCenter().y * display().zoom}}));
}

void note_press(std::string_view id) {
  inspection().pressed = inspection().scope + std::string(id);
  ++inspection().presses;
}

void note_text(std::string_view text) {
  if (inspection().recording && !text.empty()) inspection().texts.push(text);
}

void note_clipped(std::string_view text) {
  if (inspection().recording) inspection().clipped.push(text);
}

void note_state(std::string_view name, const std::function<Json()>& describe) {
  if (inspection().recording) inspection().state.set(name, describe());
}

Scope::Scope(std::string_view name) : outer_length_(inspection().scope.size()) {
  inspection().scope.append(name) += '/';
  ImGui::PushID(name.data(), name.data() + name.size());
}

Scope::Scope(int index, std::string_view lasting_id) : Scope(std::to_string(index)) {
  if (lasting_id.empty()) return;
  ImGui::PopID();
  ImGui::PushID(lasting_id.data(), lasting_id.data() + lasting_id.size());
}

Scope::~Scope() {
  ImGui::PopID();
  inspection().scope.resize(outer_length_);
}

void start_inspection() {
  browser::listen("inspect:ask", [](const browser::Message&) { inspection().asked = true; }).keep();
}

void begin_inspected_frame() {
  Inspection& frame = inspection();
  // ImGui spreads quick input over several frames; answer when it has all been seen.
  frame.recording = frame.asked && GImGui->InputEventsQueue.empty() && GImGui->InputEventsTrail.empty();
  if (frame.asked && !frame.recording) browser::call("frame:request", 0);
  if (!frame.recording) return;
  frame.controls = Json::object();
  frame.texts = Json::array();
  frame.clipped = Json::array();
  frame.state = Json::object();
}

void end_inspected_frame(double cpu_ms) {
  Inspection& frame = inspection();
  frame.total_cpu_ms += cpu_ms;
  if (!frame.recording) return;
  frame.asked = frame.recording = false;
  browser::call("inspect:answer", Json::object({{"frames", ImGui::GetFrameCount()},
                                                {"presses", frame.presses},
                                                {"pressed", frame.pressed},
                                                {"cpuMs", frame.total_cpu_ms},
                                                {"heapBytes", mallinfo().uordblks},
                                                {"controls", std::move(frame.controls)},
                                                {"texts", std::move(frame.texts)},
                                                {"clipped", std::move(frame.clipped)},
                                                {"state", std::move(frame.state)}}));
}

}  // namespace palestra::ui
