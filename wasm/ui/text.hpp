#pragma once

#include <cmath>
#include <string>
#include <string_view>
#include <vector>

#include "wasm/ui/theme.hpp"

// Text in any script, always shown as it is: never read as a format or an ImGui id. Use these, not
// ImGui::Text.
namespace palestra::ui {

/// Any size works. Latin text in the named fonts comes from an atlas; anything else is drawn by the browser
/// and cached, so keep text that changes on every frame to the named fonts.
struct Font {
  float size = 14;
  bool bold = false;

  bool operator==(const Font&) const = default;
  float line_height() const { return std::round(size * 1.36F); }
};

namespace font {
/// These two are as large as the next while the display is touch-sized.
extern const Font& small;
extern const Font& small_bold;
constexpr Font body{14, false};
constexpr Font bold{14, true};
constexpr Font heading{18, true};
constexpr Font title{28, true};
}  // namespace font

enum class Align { left, center, right };

float text_width(std::string_view text, Font font = font::body);
/// One line, from its top left corner. Screen readers are not told of it.
void draw_text(ImVec2 corner, std::string_view text, Font font = font::body, Color color = color::text);
/// One line, in the middle of the box's height. If it is too wide its middle is cut out, and a tip gives all
/// of it. While the display is touch-sized it wraps instead, if the box is tall enough.
void draw_text_in(Rect box, std::string_view text, Font font = font::body, Color color = color::text,
                  Align align = Align::left);

/// `font`, or the largest smaller one in which the text fits, but none that is too small to read.
Font fitting_font(std::string_view text, Font font, float width);
std::vector<std::string> wrap_text(std::string_view text, Font font, float width);

/// These take their place in the layout, at the full width that is left.
void label(std::string_view text, Font font = font::body, Color color = color::text);
void paragraph(std::string_view text, Font font = font::body, Color color = color::text,
               Align align = Align::left);

/// What stands for a name where there is room for little: its emoji, or its first letters.
std::string mark_of(std::string_view name);

/// Builds the atlas for the display's density. The caller renews ImGui's font texture.
void build_fonts();
/// Once a frame: drops cached text that has not been drawn for a while.
void sweep_text_cache();

}  // namespace palestra::ui
