// The page's entry point: SDL's window, ImGui's context, and the drawing of one frame.
#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string>

#include <GLES3/gl3.h>
#include <SDL.h>
#include <emscripten.h>
#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl2.h>
#include <imgui_internal.h>

#include "wasm/app/app.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/mirror.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"
#include "wasm/ui/text.hpp"
#include "wasm/ui/touch.hpp"

namespace palestra::page {
namespace {

/// A larger window magnifies the layout.
constexpr ImVec2 largest_layout(1440, 810);
/// A narrower one has no room for the side panel beside the arena.
constexpr float least_unstacked_width = 1000;

void report_failure(const Message& why) {
  browser::call("log:error", why.english());
  ui::notify(ui::Tone::error, ui::tr("app.failure", {{"why", why}}));
}

class Window {
 public:
  Window() {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) throw std::runtime_error(SDL_GetError());
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    window_ = SDL_CreateWindow("Palestra", 0, 0, 1280, 720,
                               SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    SDL_GLContext context = window_ == nullptr ? nullptr : SDL_GL_CreateContext(window_);
    if (context == nullptr) throw std::runtime_error(SDL_GetError());

    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
    ImGui_ImplSDL2_InitForOpenGL(window_, context);
    ImGui_ImplOpenGL3_Init("#version 300 es");
    ui::start_fields();
    ui::start_inspection();
    ui::start_mirror();
    ui::start_touch();
    read_media();
    fit_display();
    app_ = std::make_unique<App>();
  }

  void read_media() {
    const browser::Message media = browser::call("page:media");
    touch_screen_ = media.data()["touch"].boolean();
    ui::display().reduced_motion = media.data()["reducedMotion"].boolean();
  }

  void on_canvas_cleared() { painted_.clear(); }

  void on_context(bool present) {
    on_canvas_cleared();
    has_context_ = present;
    if (!present) return ImGui_ImplOpenGL3_DestroyDeviceObjects();
    ++ui::display().gl_generation;
  }

  void draw_frame() {
    const double started = browser::now_ms();
    const bool had_input = take_input();
    if (!has_context_) return;
    const ImVec2 size = fit_display();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = size;
    io.DisplayFramebufferScale = {ui::display().density, ui::display().density};
    // After a rest, or a slow frame, a key that has just gone down must not count as held.
    io.DeltaTime = std::min(io.DeltaTime, 0.034F);
    ImGui::NewFrame();
    ui::begin_touch_frame();
    ui::begin_mirrored_frame(ui::begin_inspected_frame());
    draw_app(size);
    ui::hide_unplaced_elements();
    ui::end_mirrored_frame();
    ImGui::Render();
    paint();
    ui::sweep_text_cache();
    ui::end_inspected_frame(browser::now_ms() - started);

    // What a click or a key changes shows a frame later, and ImGui needs another to settle its layout.
    if (had_input || !GImGui->InputEventsTrail.empty() || ImGui::GetFrameCount() == 1) settling_frames_ = 3;
    if (settling_frames_ > 0 || GImGui->ActiveId != 0) browser::request_frame();
    settling_frames_ = std::max(0, settling_frames_ - 1);
  }

 private:
  static bool take_input() {
    bool any = false;
    for (SDL_Event event; SDL_PollEvent(&event) != 0; any = true) {
      if (event.type == SDL_MOUSEMOTION) {
        event.motion.x = static_cast<int>(event.motion.x / ui::display().zoom);
        event.motion.y = static_cast<int>(event.motion.y / ui::display().zoom);
      }
      // SDL reports no motion when a field that lay under a resting pointer goes, so ImGui would have no
      // place.
      if (event.type == SDL_MOUSEBUTTONDOWN)
        ImGui::GetIO().AddMousePosEvent(event.button.x / ui::display().zoom,
                                        event.button.y / ui::display().zoom);
      ImGui_ImplSDL2_ProcessEvent(&event);
    }
    return any;
  }

  /// Follows the window's size and pixel ratio, and gives its size in layout pixels.
  ImVec2 fit_display() {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window_, &width, &height);
    const ImVec2 size(std::max(width, 1), std::max(height, 1));
    const float spare = std::min(size.x / largest_layout.x, size.y / largest_layout.y);
    const float zoom = std::max(1.0F, std::floor(spare * 16) / 16);
    const float density = zoom * static_cast<float>(emscripten_get_device_pixel_ratio());
    ui::Display& display = ui::display();
    display.zoom = zoom;
    display.stacked = size.x < least_unstacked_width;
    const bool touch_sized = touch_screen_ || display.stacked;
    if (density != display.density || touch_sized != display.touch_sized ||
        ImGui::GetIO().Fonts->Fonts.empty()) {
      display.density = density;
      display.touch_sized = touch_sized;
      on_canvas_cleared();
      ui::apply_theme();
      ui::build_fonts();
      ImGui_ImplOpenGL3_DestroyDeviceObjects();
    }
    return size / zoom;
  }

  void draw_app(ImVec2 size) {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(size);
    ImGui::Begin("Palestra", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoScrollWithMouse);
    try {
      app_->draw({{0, 0}, size});
    } catch (const std::exception& error) {
      ImGui::ErrorCheckEndWindowRecover(nullptr);
      report_failure(message_of(error));
    }
    ImGui::End();
  }

  /// Many frames only let ImGui settle, or bring the mirror up to date. The canvas keeps its picture through
  /// those.
  void paint() {
    drawing_.clear();
    const auto add = [this](const auto& items) {
      drawing_.append(reinterpret_cast<const char*>(items.Data), items.size_in_bytes());
    };
    for (const ImDrawList* const list : ImGui::GetDrawData()->CmdLists) {
      add(list->CmdBuffer);
      add(list->VtxBuffer);
    }
    if (drawing_ == painted_) return;
    painted_.swap(drawing_);
    const ImVec4 background = ImGui::ColorConvertU32ToFloat4(ui::color::background);
    glClearColor(background.x, background.y, background.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  }

  SDL_Window* window_ = nullptr;
  std::unique_ptr<App> app_;
  /// What ImGui has drawn in this frame, and in the one that the canvas shows.
  std::string drawing_;
  std::string painted_;
  bool has_context_ = true;
  bool touch_screen_ = false;
  int settling_frames_ = 0;
};

}  // namespace

extern "C" EMSCRIPTEN_KEEPALIVE void palestra_start_page() {
  browser::set_delivery_hooks(
      [](std::string_view topic) {
        if (topic != "frame:draw") browser::request_frame();
      },
      report_failure);
  static Window window;
  browser::listen("frame:draw", [](const browser::Message&) { window.draw_frame(); }).keep();
  browser::listen("frame:cleared", [](const browser::Message&) { window.on_canvas_cleared(); }).keep();
  browser::listen("page:media", [](const browser::Message&) { window.read_media(); }).keep();
  browser::listen("frame:context", [](const browser::Message& present) {
    window.on_context(present.data().boolean());
  }).keep();
}

}  // namespace palestra::page
