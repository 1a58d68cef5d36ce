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

/// Shows a message over the arena, and tells screen readers. An error stays a minute longer than others.
void notify(Tone tone, std::string text, NoticeAction action = {});

/// Says what was just done, and keeps the way back: for the notice's button, the top bar's, and Ctrl+Z.
void offer_undo(std::string text, std::function<void()> run);
/// The text of the act that `undo_last` would take back; empty if there is none.
std::string next_undo();
void undo_last();

/// A message in the flow of a panel.
void callout(Tone tone, const std::string& text);

/// Stacks them from the foot of `area` upwards. Before an audience, errors go as soon as any other.
void draw_notices(Rect area, bool before_audience);
/// How far up the last frame's notices reach. A DOM element would hide them, and they would hide a board, so
/// both stay above.
float notices_top();

}  // namespace palestra::ui
