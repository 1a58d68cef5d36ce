#pragma once

#include <vector>

#include "wasm/ui/theme.hpp"

namespace palestra::page::darwin_page {

/// Discs and strokes, smooth at any size, in one WebGL draw call. Places are in layout pixels.
class SpriteBatch {
 public:
  void clear() { vertices_.clear(); }
  /// `heading` is a unit vector, which the disc shows as a bright wedge if `pointed`.
  void add_disc(ImVec2 center, float radius, ImVec2 heading, ui::Color color, bool pointed);
  void add_stroke(ImVec2 from, ImVec2 to, float radius, ui::Color color);
  /// Takes its turn in the window's draw list, so it must stay unchanged until the frame has been painted.
  void draw(ui::Rect clip);

 private:
  struct Vertex {
    ImVec2 place;
    /// Relative to the shape's middle, with x along its heading.
    ImVec2 local;
    float radius;
    /// Half of a stroke's length; 0 for a plain disc, and -1 for a pointed one.
    float shape;
    ui::Color color;
  };

  void add_quad(ImVec2 center, ImVec2 heading, float radius, float shape, ui::Color color);
  static void paint(const ImDrawList* list, const ImDrawCmd* command);

  std::vector<Vertex> vertices_;
};

}  // namespace palestra::page::darwin_page
