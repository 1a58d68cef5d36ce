#include "wasm/ui/notices.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "wasm/browser/page.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"

namespace palestra::ui {
namespace {

constexpr std::size_t max_notices = 3;

struct Notice {
  Tone tone;
  std::string text;
  NoticeAction action;
  double until_ms;
};

std::vector<Notice>& notices() {
  static std::vector<Notice> instance;
  return instance;
}

float& drawn_top() {
  static float top = FLT_MAX;
  return top;
}

/// Draws one at the foot of `area` and takes its room. Gives what to do if it was closed.
std::function<void()> draw_notice(const Notice& notice, Rect& area) {
  constexpr float margin = 8;
  constexpr float widest = 600;
  const float action_width = notice.action.run ? button_width(notice.action.key) + gap : 0;
  const float frame_width = action_width + control_height + 3 * margin + padding;
  const float text_room =
      std::min(std::min(area.width(), widest) - frame_width, std::ceil(text_width(notice.text)) + 2);
  const std::vector<std::string> lines = wrap_text(notice.text, font::body, text_room);
  const float text_height = lines.size() * font::body.line_height();
  Rect box = area.cut_bottom(std::max(control_height, text_height + margin) + 2 * margin);
  area.cut_bottom(gap);
  const float spare = std::floor((box.width() - text_room - frame_width) / 2);
  box.cut_left(spare);
  box.cut_right(spare);

  const Pane pane("notice", box, {0, 0});
  fill(box, color_of(notice.tone), corner_radius);
  fill(box.inset(1), color::card, corner_radius - 1);
  note_text(notice.text);
  ImVec2 corner(box.min.x + padding, box.center().y - text_height / 2);
  for (const std::string& line : lines) {
    draw_text(corner, line);
    corner.y += font::body.line_height();
  }
  place_at({box.max.x - margin - control_height - action_width, box.center().y - control_height / 2});
  if (notice.action.run) {
    if (button(notice.action.key, {.emphasis = Emphasis::primary})) return notice.action.run;
    ImGui::SameLine();
  }
  if (icon_button("control.close", Icon::close)) return [] {};
  return nullptr;
}

}  // namespace

Color color_of(Tone tone) {
  return tone == Tone::info ? color::accent : tone == Tone::warning ? color::warning : color::danger;
}

void notify(Tone tone, std::string text, NoticeAction action) {
  browser::announce(text);
  std::erase_if(notices(), [&](const Notice& notice) { return notice.text == text; });
  if (notices().size() == max_notices) {
    const auto passing = std::find_if(notices().begin(), notices().end(),
                                      [](const Notice& notice) { return notice.tone != Tone::error; });
    notices().erase(passing == notices().end() ? notices().begin() : passing);
  }
  const double reading_ms = 4000 + 50.0 * text.size() + (action.run ? 8000 : 0);
  const double until_ms = tone == Tone::error ? DBL_MAX : browser::now_ms() + reading_ms;
  notices().push_back({tone, std::move(text), std::move(action), until_ms});
  browser::request_frame();
}

void callout(Tone tone, const std::string& text) {
  const Card card(mix(color::panel, color_of(tone), 0.13F));
  paragraph(text, font::small, mix(color::text, color_of(tone), 0.35F));
}

void draw_notices(Rect area) {
  const double now = browser::now_ms();
  std::erase_if(notices(), [now](const Notice& notice) { return notice.until_ms <= now; });
  const Scope scope("notice");
  for (std::size_t i = 0; i < notices().size(); ++i) {
    const Scope row(static_cast<int>(i));
    if (notices()[i].until_ms < DBL_MAX) browser::request_frame(notices()[i].until_ms - now + 1);
    if (const std::function<void()> chosen = draw_notice(notices()[i], area)) {
      notices().erase(notices().begin() + i);
      return chosen();
    }
  }
  const float top = notices().empty() ? FLT_MAX : area.max.y;
  if (std::exchange(drawn_top(), top) != top) browser::request_frame();
}

float notices_top() {
  return drawn_top();
}

}  // namespace palestra::ui
