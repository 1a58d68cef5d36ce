#include "wasm/ui/icons.hpp"

#include <initializer_list>

namespace palestra::ui {
namespace {

/// Draws on a grid from -8 to 8.
struct Pen {
  ImDrawList& list;
  ImVec2 center;
  float unit;
  Color color;

  void trace(std::initializer_list<ImVec2> points) const {
    for (const ImVec2 point : points) list.PathLineTo(center + point * unit);
  }
  void line(std::initializer_list<ImVec2> points, float width = 1.7F) const {
    trace(points);
    list.PathStroke(color, ImDrawFlags_None, width * unit);
  }
  /// Convex, and clockwise.
  void shape(std::initializer_list<ImVec2> points) const {
    trace(points);
    list.PathFillConvex(color);
  }
  void box(ImVec2 from, ImVec2 to) const {
    list.AddRectFilled(center + from * unit, center + to * unit, color, unit);
  }
  void arc(ImVec2 around, float radius, float from, float to) const {
    list.PathArcTo(center + around * unit, radius * unit, from, to, 20);
    list.PathStroke(color, ImDrawFlags_None, 1.7F * unit);
  }
};

}  // namespace

void draw_icon(Icon icon, ImVec2 center, Color color, float size) {
  const Pen pen{*ImGui::GetWindowDrawList(), center, size / 16, ImGui::GetColorU32(color)};
  switch (icon) {
    case Icon::none: return;
    case Icon::play: return pen.shape({{-4, -6}, {6, 0}, {-4, 6}});
    case Icon::pause: pen.box({-5, -6}, {-1.5F, 6}); return pen.box({1.5F, -6}, {5, 6});
    case Icon::stop: return pen.box({-5, -5}, {5, 5});
    case Icon::step: pen.shape({{-5, -5.5F}, {3, 0}, {-5, 5.5F}}); return pen.box({3, -5.5F}, {5.5F, 5.5F});
    case Icon::step_back:
      pen.shape({{5, 5.5F}, {-3, 0}, {5, -5.5F}});
      return pen.box({-5.5F, -5.5F}, {-3, 5.5F});
    case Icon::restart:
      pen.arc({0, 0}, 5.5F, -2.5F, 2.7F);
      return pen.shape({{-7, -7}, {-1.5F, -1.5F}, {-7, -1.5F}});
    case Icon::plus: pen.line({{0, -5}, {0, 5}}); return pen.line({{-5, 0}, {5, 0}});
    case Icon::minus: return pen.line({{-5, 0}, {5, 0}});
    case Icon::check: return pen.line({{-5, 0}, {-1.5F, 3.5F}, {5, -4}}, 2.2F);
    case Icon::close:
      pen.line({{-4.5F, -4.5F}, {4.5F, 4.5F}});
      return pen.line({{-4.5F, 4.5F}, {4.5F, -4.5F}});
    case Icon::edit: return pen.shape({{3, -6.5F}, {6.5F, -3}, {-2, 5.5F}, {-6.5F, 6.5F}, {-5.5F, 2}});
    case Icon::trash:
      pen.line({{-6, -4}, {6, -4}});
      pen.line({{-2, -6.5F}, {2, -6.5F}});
      return pen.line({{-4.5F, -4}, {-3.5F, 6}, {3.5F, 6}, {4.5F, -4}});
    case Icon::download:
    case Icon::upload: {
      const float tip = icon == Icon::download ? 2.0F : -6.0F;
      pen.line({{0, -6}, {0, 2}});
      pen.line({{-4, -2}, {0, tip}, {4, -2}});
      return pen.line({{-6, 3}, {-6, 6}, {6, 6}, {6, 3}});
    }
    case Icon::copy:
      pen.line({{-2, -2}, {6, -2}, {6, 6}, {-2, 6}, {-2, -2.8F}});
      return pen.line({{-6, 3}, {-6, -6}, {3, -6}});
    case Icon::search: pen.arc({-1.5F, -1.5F}, 4.5F, 0, 6.3F); return pen.line({{2, 2}, {6.5F, 6.5F}});
    case Icon::down: return pen.line({{-4, -2}, {0, 2}, {4, -2}});
    case Icon::up: return pen.line({{-4, 2}, {0, -2}, {4, 2}});
    case Icon::help:
      pen.arc({0, -3}, 3.3F, -3.1F, 1.3F);
      pen.line({{0.2F, -0.4F}, {0.2F, 2.6F}});
      return pen.box({-0.9F, 4.4F}, {1.3F, 6.6F});
    case Icon::logo:
      pen.box({-5.5F, -6.5F}, {-2.5F, 7});
      pen.box({-5.5F, -6.5F}, {5.5F, -3.5F});
      pen.box({2.5F, -6.5F}, {5.5F, 2.5F});
      return pen.box({-1, -0.5F}, {5.5F, 2.5F});
  }
}

}  // namespace palestra::ui
