#include "wasm/ui/inspection.hpp"

#include <algorithm>

#include <imgui_internal.h>
#include <malloc.h>

#include "wasm/browser/channel.hpp"
#include "wasm/ui/mirror.hpp"

namespace palestra::ui {
namespace {

struct Inspection {
  bool asked = false;
  bool recording = false;
  Json texts;
  Json clipped;
  Json state;
  double total_cpu_ms = 0;
  int presses = 0;
  std::string pressed;
  std::string scope;
  float smallest_text = FLT_MAX;
};

Inspection& inspection() {
  static Inspection instance;
  return instance;
}

}  // namespace

std::string scoped_id(std::string_view id) {
  return inspection().scope + std::string(id);
}

void note_press(std::string_view id) {
  inspection().pressed = scoped_id(id);
  ++inspection().presses;
}

void note_text(std::string_view text, float size) {
  if (!inspection().recording || text.empty()) return;
  inspection().texts.push(text);
  inspection().smallest_text = std::min(inspection().smallest_text, size * display().zoom);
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

bool begin_inspected_frame() {
  Inspection& frame = inspection();
  // ImGui spreads quick input over several frames; answer when it has all been seen.
  frame.recording = frame.asked && GImGui->InputEventsQueue.empty() && GImGui->InputEventsTrail.empty() &&
                    !mirror_has_acts();
  if (frame.asked && !frame.recording) browser::call("frame:request", 0);
  if (!frame.recording) return false;
  frame.smallest_text = 1000;
  frame.texts = Json::array();
  frame.clipped = Json::array();
  frame.state = Json::object();
  return true;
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
                                                {"smallestText", frame.smallest_text},
                                                {"texts", std::move(frame.texts)},
                                                {"clipped", std::move(frame.clipped)},
                                                {"state", std::move(frame.state)}}));
}

}  // namespace palestra::ui
