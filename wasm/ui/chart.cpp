#include "wasm/ui/chart.hpp"

#include <algorithm>
#include <cmath>

#include "wasm/ui/mirror.hpp"
#include "wasm/ui/strings.hpp"
#include "wasm/ui/text.hpp"

namespace palestra::ui {
namespace {

/// 1, 2 or 5 times a power of ten, at least `least`.
float round_step(float least) {
  const float power = std::pow(10.0F, std::floor(std::log10(least)));
  for (const float factor : {1.0F, 2.0F, 5.0F}) {
    if (power * factor >= least) return power * factor;
  }
  return power * 10;
}

std::string axis_label(float value, float step) {
  if (value == 0) return "0";
  if (step >= 1e6F) return decimal(value / 1e6, 0) + "M";
  if (step >= 1e3F) return decimal(value / 1e3, 0) + "k";
  return decimal(value, std::max(0, static_cast<int>(std::ceil(-std::log10(step) - 0.01F))));
}

void draw_curve(const Curve& curve, Rect plot, Rect range) {
  std::vector<ImVec2> path;
  std::size_t column_start = 0;
  for (const ImVec2 point : curve.points) {
    const ImVec2 share = (point - range.min) / range.size();
    const ImVec2 at(plot.min.x + share.x * plot.width(), plot.max.y - share.y * plot.height());
    if (path.empty() || at.x - path[column_start].x >= 1) {
      column_start = path.size();
      path.push_back(at);
    } else if (path.size() == column_start + 1) {
      path.push_back(at);
    } else {
      // Keep the column's two extremes.
      ImVec2& top = path[column_start].y < path.back().y ? path[column_start] : path.back();
      ImVec2& bottom = &top == &path.back() ? path[column_start] : path.back();
      top.y = std::min(top.y, at.y);
      bottom.y = std::max(bottom.y, at.y);
    }
  }
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (path.size() == 1) list.AddCircleFilled(path[0], 2.5F, curve.color);
  // One polyline would grow spikes at its sharp corners.
  for (std::size_t i = 1; i < path.size(); ++i) list.AddLine(path[i - 1], path[i], curve.color, 1.5F);
}

std::string describe_chart(std::span<const Curve> curves, const ChartStyle& style) {
  const auto figure = [](float value) {
    return decimal(value, std::abs(value) < 10 && value != std::round(value) ? 2 : 0);
  };
  std::string lines;
  for (const Curve& curve : curves) {
    if (curve.points.empty()) continue;
    const auto extremes = std::minmax_element(curve.points.begin(), curve.points.end(),
                                              [](ImVec2 a, ImVec2 b) { return a.y < b.y; });
    lines += " " + tr("chart.line", {{"name", curve.name.empty() ? tr("chart.the-line") : curve.name},
                                     {"first", figure(curve.points.front().y)},
                                     {"last", figure(curve.points.back().y)},
                                     {"low", figure(extremes.first->y)},
                                     {"high", figure(extremes.second->y)}});
  }
  return tr("chart.titled", {{"title", style.title}}) + (lines.empty() ? " " + style.empty : lines);
}

}  // namespace

void line_chart(Rect area, std::span<const Curve> curves, const ChartStyle& style) {
  note_picture(area, [&] { return describe_chart(curves, style); });
  const Group unheard(Role::hidden);
  fill(area, color::card, corner_radius);
  Rect plot = area.inset(10);
  if (!style.title.empty()) {
    const bool wraps = display().touch_sized && text_width(style.title, font::small_bold) > plot.width();
    draw_text_in(plot.cut_top(wraps ? 2 * font::small_bold.line_height() : 16), style.title, font::small_bold,
                 color::muted);
  }
  plot.cut_top(10);

  // The range always takes in 0.
  Rect range{{FLT_MAX, 0}, {-FLT_MAX, 0}};
  for (const Curve& curve : curves) {
    for (const ImVec2 point : curve.points) {
      range = {{std::min(range.min.x, point.x), std::min(range.min.y, point.y)},
               {std::max(range.max.x, point.x), std::max(range.max.y, point.y)}};
    }
  }
  if (range.min.x > range.max.x)
    return draw_text_in(plot, style.empty, font::body, color::muted, Align::center);
  if (range.width() == 0) range.max.x += 1;
  const float step = round_step(range.height() > 0 ? range.height() / std::max(2.0F, plot.height() / 36) : 1);
  const int lowest = static_cast<int>(std::floor(range.min.y / step));
  const int highest = std::max(lowest + 1, static_cast<int>(std::ceil(range.max.y / step)));
  range.min.y = lowest * step;
  range.max.y = highest * step;

  Rect x_labels = plot.cut_bottom(16);
  plot.cut_bottom(2);
  const Rect y_labels = plot.cut_left(38);
  x_labels.cut_left(38);
  for (int tick = lowest; tick <= highest; ++tick) {
    const float y = std::round(plot.max.y - plot.height() * (tick - lowest) / (highest - lowest));
    fill({{plot.min.x, y}, {plot.max.x, y + 1}}, tick == 0 ? color::line : color::control);
    draw_text_in({{y_labels.min.x - 6, y - 8}, {y_labels.max.x - 6, y + 8}}, axis_label(tick * step, step),
                 font::small, color::muted, Align::right);
  }
  draw_text_in(x_labels, decimal(range.min.x, 0), font::small, color::muted);
  draw_text_in(x_labels, decimal(range.max.x, 0), font::small, color::muted, Align::right);
  for (const Curve& curve : curves) draw_curve(curve, plot, range);
  if (style.cursor) {
    const float x =
        plot.min.x + plot.width() * std::clamp((*style.cursor - range.min.x) / range.width(), 0.0F, 1.0F);
    fill({{x, plot.min.y}, {x + 1, plot.max.y}}, color::text);
  }
}

}  // namespace palestra::ui
