#include "wasm/ui/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include <GLES3/gl3.h>
#include <fmt/core.h>

#include "core/common/text.hpp"
#include "wasm/browser/page.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/mirror.hpp"

namespace palestra::ui {
namespace {

constexpr float usual_small_size = 12;
constexpr std::array atlas_fonts{
    font::body, Font{usual_small_size, false}, Font{usual_small_size, true}, font::bold, font::heading,
    font::title};
Font small_font{usual_small_size, false};
Font small_bold_font{usual_small_size, true};
/// Inter's ascent, and its ascent plus descent, in ems. ImGui sizes a font by the second; CSS by the em.
constexpr float font_ascent = 0.969F;
constexpr float font_extent = 1.21F;
constexpr int max_texture_side = 4096;

/// A line that the browser draws.
struct Run {
  float width = -1;
  GLuint texture = 0;
  ImVec2 pixels;
  int gl_generation = 0;
  int last_frame = 0;
};

struct TextCache {
  std::array<ImFont*, atlas_fonts.size()> fonts{};
  /// By text, size in device pixels, boldness and colour.
  std::map<std::tuple<std::string, float, bool, Color>, Run> runs;
};

TextCache& text_cache() {
  static TextCache instance;
  return instance;
}

ImFont* atlas_font_for(std::string_view text, Font font) {
  const auto found = std::find(atlas_fonts.begin(), atlas_fonts.end(), font);
  if (found == atlas_fonts.end()) return nullptr;
  ImFont* const atlas = text_cache().fonts[found - atlas_fonts.begin()];
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character > 0xFFFF || atlas->FindGlyphNoFallback(static_cast<ImWchar>(character)) == nullptr)
      return nullptr;
  }
  return atlas;
}

Json describe_run(std::string_view text, Font font) {
  return Json::object({{"text", text}, {"size", font.size * display().density}, {"bold", font.bold}});
}

Run& cached_run(std::string_view text, Font font, Color color) {
  Run& run = text_cache().runs[{std::string(text), font.size * display().density, font.bold, color}];
  if (run.width < 0) {
    run.width = static_cast<float>(browser::call("text:measure", describe_run(text, font)).data().number());
  }
  run.last_frame = ImGui::GetFrameCount();
  return run;
}

/// Room around a run, in device pixels, for emoji and accents that reach outside the line.
float run_margin(Font font) {
  return std::ceil(font.size * display().density / 4);
}

void paint_run(Run& run, std::string_view text, Font font, Color color) {
  const float size = font.size * display().density;
  const float margin = run_margin(font);
  const int width = std::min(static_cast<int>(run.width + 2 * margin), max_texture_side);
  const int height = std::min(static_cast<int>(size * font_extent + 2 * margin), max_texture_side);
  Json request = describe_run(text, font);
  request.set("width", width).set("height", height).set("x", margin);
  request.set("baseline", margin + std::round(size * font_ascent));
  request.set("color", fmt::format("rgb({},{},{})", color & 0xFF, color >> 8 & 0xFF, color >> 16 & 0xFF));
  const std::string pixels = browser::call("text:draw", request).bytes;

  glGenTextures(1, &run.texture);
  glBindTexture(GL_TEXTURE_2D, run.texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
  run.pixels = {static_cast<float>(width), static_cast<float>(height)};
  run.gl_generation = display().gl_generation;
}

ImVec2 on_device_pixel(ImVec2 point) {
  const float density = display().density;
  return {std::round(point.x * density) / density, std::round(point.y * density) / density};
}

void paint_text(ImVec2 corner, std::string_view text, Font font, Color color) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const bool in_view =
      corner.y < list.GetClipRectMax().y && corner.y + font.line_height() > list.GetClipRectMin().y;
  // A size that is worked out from the room can come to nothing.
  if (text.empty() || !in_view || font.size < 1) return;
  corner = on_device_pixel(corner + ImVec2(0, (font.line_height() - font.size * font_extent) / 2));

  if (ImFont* const atlas = atlas_font_for(text, font)) {
    // ImGui rounds to layout pixels, which lie between device pixels at some densities; move the result back.
    const ImVec2 rounded(std::floor(corner.x), std::floor(corner.y));
    const int first_vertex = list.VtxBuffer.Size;
    list.AddText(atlas, atlas->FontSize / display().density, rounded, ImGui::GetColorU32(color), text.data(),
                 text.data() + text.size());
    for (int i = first_vertex; i < list.VtxBuffer.Size; ++i) list.VtxBuffer[i].pos += corner - rounded;
    return;
  }
  Run& run = cached_run(text, font, color | IM_COL32_A_MASK);
  if (run.texture == 0 || run.gl_generation != display().gl_generation) paint_run(run, text, font, color);
  corner -= ImVec2(run_margin(font), run_margin(font)) / display().density;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): ImGui's texture ids are GL names in a pointer.
  list.AddImage(reinterpret_cast<ImTextureID>(run.texture), corner, corner + run.pixels / display().density,
                {0, 0}, {1, 1}, ImGui::GetColorU32(color | ~IM_COL32_A_MASK));
}

/// Where each character ends.
std::vector<std::size_t> character_ends(std::string_view text) {
  std::vector<std::size_t> ends;
  for (std::string_view rest = text; !rest.empty();) {
    take_character(rest);
    ends.push_back(text.size() - rest.size());
  }
  return ends;
}

/// The longest start of `text` that fits, in whole characters, and at least one.
std::string_view start_that_fits(std::string_view text, Font font, float width) {
  const std::vector<std::size_t> ends = character_ends(text);
  const auto too_wide = std::partition_point(ends.begin() + 1, ends.end(), [&](std::size_t end) {
    return text_width(text.substr(0, end), font) <= width;
  });
  return text.substr(0, *(too_wide - 1));
}

std::string_view end_that_fits(std::string_view text, Font font, float width) {
  const std::vector<std::size_t> ends = character_ends(text);
  return text.substr(*std::partition_point(ends.begin(), ends.end() - 1, [&](std::size_t start) {
    return text_width(text.substr(start), font) > width;
  }));
}

void paint_aligned(Rect box, std::string_view text, Font font, Color color, Align align) {
  const float share = align == Align::left ? 0 : align == Align::center ? 0.5F : 1;
  const float x = box.min.x + (share == 0 ? 0 : (box.width() - text_width(text, font)) * share);
  paint_text({x, box.center().y - font.line_height() / 2}, text, font, color);
}

void paint_lines(Rect box, const std::vector<std::string>& lines, Font font, Color color, Align align) {
  box.cut_top((box.height() - font.line_height() * lines.size()) / 2);
  for (const std::string& line : lines)
    paint_aligned(box.cut_top(font.line_height()), line, font, color, align);
}

/// Returns whether its words could be kept whole in that box.
bool paint_wrapped(Rect box, std::string_view text, Font font, Color color, Align align) {
  if (box.height() < 2 * font.line_height()) return false;
  const std::vector<std::string> lines = wrap_text(text, font, box.width());
  std::size_t length = lines.size() - 1;
  for (const std::string& line : lines) length += line.size();
  if (length != text.size() || font.line_height() * lines.size() > box.height()) return false;
  paint_lines(box, lines, font, color, align);
  return true;
}

void note_words(Rect box, std::string_view text, Font font, Align align) {
  note_text(text, font.size);
  note_text_at(box, text, font == font::heading && align == Align::left ? Role::heading : Role::text);
}

}  // namespace

const Font& font::small = small_font;
const Font& font::small_bold = small_bold_font;

float text_width(std::string_view text, Font font) {
  if (text.empty()) return 0;
  const ImFont* const atlas = atlas_font_for(text, font);
  const float pixels =
      atlas == nullptr
          ? cached_run(text, font, 0).width
          : atlas->CalcTextSizeA(atlas->FontSize, FLT_MAX, 0, text.data(), text.data() + text.size()).x;
  return pixels / display().density;
}

void draw_text(ImVec2 corner, std::string_view text, Font font, Color color) {
  note_text(text);
  paint_text(corner, text, font, color);
}

void draw_text_in(Rect box, std::string_view text, Font font, Color color, Align align) {
  if (display().touch_sized) font.size = std::max(font.size, legible_size);
  note_words(box, text, font, align);
  if (text.empty() || text_width(text, font) <= box.width() + 0.5F) {
    return paint_aligned(box, text, font, color, align);
  }
  if (display().touch_sized && paint_wrapped(box, text, font, color, align)) return;
  note_clipped(text);
  // Names often differ only at the end, so the cut is in the middle.
  const std::string end = "…" + std::string(end_that_fits(text, font, box.width() * 0.4F));
  const std::string_view start = start_that_fits(text, font, box.width() - text_width(end, font));
  paint_aligned(box, std::string(start) + end, font, color, align);
  tip_over(box, text);
}

Font fitting_font(std::string_view text, Font font, float width) {
  const float needed = text_width(text, font);
  if (needed > width) font.size = std::max(legible_size, std::floor(font.size * width / needed) - 1);
  return font;
}

std::vector<std::string> wrap_text(std::string_view text, Font font, float width) {
  std::vector<std::string> lines(1);
  float used = 0;
  const float space = text_width(" ", font);
  const auto new_line = [&] {
    lines.emplace_back();
    used = 0;
  };
  while (!text.empty()) {
    std::string_view word = text.substr(0, text.find_first_of(" \n"));
    float needed = text_width(word, font);
    if (used > 0 && used + space + needed > width) new_line();
    if (needed > width && !word.empty()) {
      word = start_that_fits(word, font, width);
      needed = width;
    }
    lines.back().append(used > 0 ? " " : "").append(word);
    used += (used > 0 ? space : 0) + needed;
    text.remove_prefix(word.size());
    if (text.starts_with('\n')) new_line();
    if (text.starts_with('\n') || text.starts_with(' ')) text.remove_prefix(1);
  }
  return lines;
}

void label(std::string_view text, Font font, Color color) {
  // A finger cannot hover to read the rest.
  if (display().touch_sized && text_width(text, font) > room() && text_width(text, font) < 1.7F * room())
    return paragraph(text, font, color);
  draw_text_in(take_row(font.line_height()), text, font, color);
}

void paragraph(std::string_view text, Font font, Color color, Align align) {
  const std::vector<std::string> lines = wrap_text(text, font, room());
  const Rect box = take_row(font.line_height() * lines.size());
  note_words(box, text, font, align);
  paint_lines(box, lines, font, color, align);
}

std::string mark_of(std::string_view name) {
  const browser::Message message = browser::call("text:graphemes", trim(name));
  const std::vector<JsonView> characters = message.data().items();
  if (characters.empty()) return "";
  // Latin letters take one or two bytes, and two of them are as wide as an emoji.
  std::string mark = characters[0].text();
  if (characters.size() > 1 && mark.size() <= 2 && characters[1].text().size() <= 2)
    mark += characters[1].text();
  return mark;
}

void build_fonts() {
  static std::array<std::string, 2> files{browser::asset("regular.otf"), browser::asset("bold.otf")};
  // Latin with its accents, and the punctuation, arrows and signs of our strings.
  static constexpr std::array<ImWchar, 13> ranges{0x20,   0x17F,  0x2013, 0x2026, 0x2190, 0x2193, 0x2212,
                                                  0x2212, 0x221E, 0x221E, 0x2264, 0x2265, 0};
  small_font.size = small_bold_font.size = display().touch_sized ? legible_size : usual_small_size;
  ImGuiIO& io = ImGui::GetIO();
  io.Fonts->Clear();
  for (std::size_t i = 0; i < atlas_fonts.size(); ++i) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    const float size = std::round(atlas_fonts[i].size * font_extent * display().density);
    std::string& file = files[atlas_fonts[i].bold ? 1 : 0];
    text_cache().fonts[i] =
        io.Fonts->AddFontFromMemoryTTF(file.data(), file.size(), size, &config, ranges.data());
  }
  io.FontGlobalScale = 1 / display().density;
}

void sweep_text_cache() {
  constexpr int kept_frames = 120;
  std::erase_if(text_cache().runs, [](const auto& entry) {
    const Run& run = entry.second;
    const bool stale = ImGui::GetFrameCount() - run.last_frame > kept_frames;
    if (stale && run.texture != 0 && run.gl_generation == display().gl_generation)
      glDeleteTextures(1, &run.texture);
    return stale;
  });
}

}  // namespace palestra::ui
