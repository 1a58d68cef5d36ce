#pragma once

#include "wasm/ui/theme.hpp"

namespace palestra::ui {

enum class Icon {
  none,
  play,
  pause,
  stop,
  step,
  step_back,
  restart,
  plus,
  minus,
  check,
  close,
  edit,
  trash,
  download,
  upload,
  copy,
  search,
  down,
  up,
  help,
  logo,
};

/// `size` is the side of the square that it fills.
void draw_icon(Icon icon, ImVec2 center, Color color, float size = 16);

}  // namespace palestra::ui
