#include "wasm/ui/notices.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "wasm/browser/page.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::ui {
namespace {

constexpr std::size_t max_notices = 3;
constexpr std::size_t max_undos = 200;
constexpr double error_ms = 60'000;

struct Notice {
  Tone tone;
  std::string text;
  NoticeAction action;
  /// It is counted from the first frame that shows it, so that none passes in a hidden tab.
  double reading_ms;
  std::optional<double> shown_at_ms;
};

struct Undo {
  int number;
  std::string text;
  std::function<void()> run;
};

std::vector<Undo>& undos() {
  static std::vector<Undo> instance;
  return instance;
}

void undo(int number) {
  const auto found = std::find_if(undos().begin(), undos().end(),
                                  [number](const Undo& each) { return each.number == number; });
  if (found == undos().end()) return;
  const Undo chosen = std::move(*found);
  undos().erase(found);
  chosen.run();
}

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
  const float frame_width = action_width + control_height + (area.is_narrow() ? 2 : 3) * margin + padding;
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
  const Group group(Role::group, tr("control.notice"));
  note_text(notice.text);
  note_text_at(box, notice.text);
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
  notices().push_back({tone, std::move(text), std::move(action), reading_ms});
  browser::request_frame();
}

void offer_undo(std::string text, std::function<void()> run) {
  static int last_number = 0;
  if (undos().size() == max_undos) undos().erase(undos().begin());
  undos().push_back({++last_number, text, std::move(run)});
  notify(Tone::info, std::move(text), {"control.undo", [number = last_number] { undo(number); }});
}

std::string next_undo() {
  return undos().empty() ? "" : undos().back().text;
}

void undo_last() {
  if (undos().empty()) return;
  const std::string text = next_undo();
  std::erase_if(notices(), [&](const Notice& notice) { return notice.text == text; });
  notify(Tone::info, tr("control.undone", {{"act", text}}));
  undo(undos().back().number);
}

void callout(Tone tone, const std::string& text) {
  const Card card(mix(color::panel, color_of(tone), 0.13F));
  paragraph(text, font::small, mix(color::text, color_of(tone), 0.35F));
}

void draw_notices(Rect area, bool before_audience) {
  const double now = browser::now_ms();
  const auto ms_left = [&](const Notice& notice) {
    const double stay_ms =
        notice.reading_ms + (notice.tone == Tone::error && !before_audience ? error_ms : 0);
    return notice.shown_at_ms.value_or(now) + stay_ms - now;
  };
  std::erase_if(notices(), [&](const Notice& notice) { return ms_left(notice) <= 0; });
  const Scope scope("notice");
  for (std::size_t i = 0; i < notices().size(); ++i) {
    const Scope row(static_cast<int>(i), notices()[i].text);
    notices()[i].shown_at_ms = notices()[i].shown_at_ms.value_or(now);
    browser::request_frame(ms_left(notices()[i]) + 1);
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
