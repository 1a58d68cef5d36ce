#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "wasm/ui/theme.hpp"

namespace palestra::ui {

struct Curve {
  Color color = color::accent;
  /// In rising x. Any number will do: each column of pixels shows its lowest and highest.
  std::vector<ImVec2> points;
  /// For screen readers, where a chart has several lines.
  std::string name;
};

struct ChartStyle {
  std::string title;
  /// Draws a vertical line there, such as at the turn in view.
  std::optional<float> cursor;
  /// Stands in for the lines while they have no points.
  std::string empty;
};

/// Lines on shared axes that fit them. Screen readers get a sentence.
void line_chart(Rect area, std::span<const Curve> curves, const ChartStyle& style);

}  // namespace palestra::ui
