#include "wasm/darwin/sprite_batch.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string_view>

#include <GLES3/gl3.h>

namespace palestra::page::darwin_page {
namespace {

constexpr const char* vertex_shader = R"(#version 300 es
uniform vec2 display;
layout(location = 0) in vec2 place;
layout(location = 1) in vec4 geometry;
layout(location = 2) in vec4 color;
out vec4 form;
out vec4 tint;
void main() {
  form = geometry;
  tint = color;
  gl_Position = vec4((place / display * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
})";

constexpr const char* fragment_shader = R"(#version 300 es
precision highp float;
uniform float density;
in vec4 form;
in vec4 tint;
out vec4 pixel;
float inside(float gap) { return clamp(0.5 - gap * density, 0.0, 1.0); }
void main() {
  float radius = form.z;
  float gap = length(vec2(max(abs(form.x) - max(form.w, 0.0), 0.0), form.y)) - radius;
  float core = form.w < 0.0 ? inside(gap + max(0.8, radius * 0.14)) : 0.0;
  float wedge = inside(abs(form.y) * 0.87 - form.x * 0.5);
  vec3 body = mix(tint.rgb * 0.5, mix(tint.rgb, vec3(1.0), 0.55), wedge);
  pixel = vec4(mix(tint.rgb, body, core), tint.a * inside(gap));
})";

/// What all batches share.
struct Pipeline {
  int generation = -1;
  GLuint program = 0;
  GLuint layout = 0;
  GLuint buffer = 0;
  GLint display = 0;
  GLint density = 0;
};

Pipeline make_pipeline() {
  Pipeline pipeline{ui::display().gl_generation, glCreateProgram()};
  const auto attach = [&](GLenum kind, const char* source) {
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(pipeline.program, shader);
  };
  attach(GL_VERTEX_SHADER, vertex_shader);
  attach(GL_FRAGMENT_SHADER, fragment_shader);
  glLinkProgram(pipeline.program);
  pipeline.display = glGetUniformLocation(pipeline.program, "display");
  pipeline.density = glGetUniformLocation(pipeline.program, "density");
  glGenVertexArrays(1, &pipeline.layout);
  glGenBuffers(1, &pipeline.buffer);
  return pipeline;
}

}  // namespace

void SpriteBatch::add_disc(ImVec2 center, float radius, ImVec2 heading, ui::Color color, bool pointed) {
  add_quad(center, heading, radius, pointed ? -1 : 0, color);
}

void SpriteBatch::add_stroke(ImVec2 from, ImVec2 to, float radius, ui::Color color) {
  const ImVec2 way = to - from;
  const float length = std::sqrt(way.x * way.x + way.y * way.y);
  add_quad((from + to) * 0.5F, length > 0 ? way / length : ImVec2(1, 0), radius, length / 2, color);
}

void SpriteBatch::add_quad(ImVec2 center, ImVec2 heading, float radius, float shape, ui::Color color) {
  const float half_width = radius + 1;
  const float half_length = half_width + std::max(shape, 0.0F);
  const auto corner = [&](float x, float y) {
    return Vertex{{center.x + heading.x * x - heading.y * y, center.y + heading.y * x + heading.x * y},
                  {x, y},
                  radius,
                  shape,
                  color};
  };
  // Plain triangles, because instancing is very slow where WebGL runs in software.
  const Vertex back = corner(-half_length, -half_width);
  const Vertex front = corner(half_length, half_width);
  vertices_.insert(vertices_.end(), {back, corner(half_length, -half_width), front, back, front,
                                     corner(-half_length, half_width)});
}

void SpriteBatch::draw(ui::Rect clip) {
  if (vertices_.empty()) return;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(clip.min, clip.max, true);
  list.AddCallback(paint, this);
  // A frame is painted only if its draw list differs from the last one's, so the list must change with the
  // sprites.
  const std::size_t digest = std::hash<std::string_view>()(
      {reinterpret_cast<const char*>(vertices_.data()), vertices_.size() * sizeof(Vertex)});
  // NOLINTNEXTLINE(performance-no-int-to-ptr): this callback never reads its data.
  list.AddCallback(ImDrawCallback_ResetRenderState, reinterpret_cast<void*>(digest));
  list.PopClipRect();
}

void SpriteBatch::paint(const ImDrawList* /*list*/, const ImDrawCmd* command) {
  static Pipeline pipeline;
  if (pipeline.generation != ui::display().gl_generation) pipeline = make_pipeline();
  const std::vector<Vertex>& vertices = static_cast<const SpriteBatch*>(command->UserCallbackData)->vertices_;
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  const float density = ui::display().density;
  const ImVec4 clip = command->ClipRect;
  const auto pixels = [&](float length) { return static_cast<int>(std::max(0.0F, length) * density); };
  glScissor(pixels(clip.x), pixels(display.y - clip.w), pixels(clip.z - clip.x), pixels(clip.w - clip.y));
  glUseProgram(pipeline.program);
  glUniform2f(pipeline.display, display.x, display.y);
  glUniform1f(pipeline.density, density);
  glBindVertexArray(pipeline.layout);
  glBindBuffer(GL_ARRAY_BUFFER, pipeline.buffer);
  glBufferData(GL_ARRAY_BUFFER, vertices.size() * sizeof(Vertex), vertices.data(), GL_STREAM_DRAW);
  const auto attribute = [](GLuint index, int count, GLenum type, std::size_t offset) {
    glEnableVertexAttribArray(index);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset as a pointer.
    const void* const start = reinterpret_cast<void*>(offset);
    glVertexAttribPointer(index, count, type, type != GL_FLOAT, sizeof(Vertex), start);
  };
  attribute(0, 2, GL_FLOAT, offsetof(Vertex, place));
  attribute(1, 4, GL_FLOAT, offsetof(Vertex, local));
  attribute(2, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, color));
  glDrawArrays(GL_TRIANGLES, 0, vertices.size());
}

}  // namespace palestra::page::darwin_page
