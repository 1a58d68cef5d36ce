#pragma once

#include <functional>
#include <string>

#include "wasm/ui/theme.hpp"

namespace palestra::ui {

enum class Tone { info, warning, error };

Color color_of(Tone tone);

/// A button on a notice, such as Undo.
struct NoticeAction {
  std::string key;
  std::function<void()> run;
};

/// Shows a message over the arena, and tells screen readers. An error stays until it is closed.
void notify(Tone tone, std::string text, NoticeAction action = {});

/// A message in the flow of a panel.
void callout(Tone tone, const std::string& text);

/// Stacks them from the foot of `area` upwards.
void draw_notices(Rect area);
/// How far up the last frame's notices reach. A DOM element would hide them, so it must stay above.
float notices_top();

}  // namespace palestra::ui
