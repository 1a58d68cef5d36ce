#pragma once

#include <optional>
#include <span>

#include "wasm/darwin/frame.hpp"
#include "wasm/darwin/sprite_batch.hpp"

namespace palestra::page::darwin_page {

/// The colour of an entrant. None is green, which is the algae's.
ui::Color species_color(int species);
constexpr ui::Color alga_color = ui::rgb(0x3d8f57);

/// What the colours of shots mean, in as many lines as fit.
void draw_shot_legend(ui::Rect area);

/// The field, which the pointer and fingers zoom and pan. Draw each view at most once a frame.
class FieldView {
 public:
  /// `colors` stand in for species_color. After a click it gives the bot there, or an id that names none.
  std::optional<darwin::BotId> draw(ui::Rect area, const Picture& picture,
                                    const InspectedBot* selected = nullptr,
                                    std::span<const ui::Color> colors = {});

  /// As of the last drawing.
  ImVec2 on_screen(darwin::Vec place) const { return origin_ + ImVec2(place.x, place.y) * scale_; }
  void zoom_by(float factor);
  float zoom() const { return zoom_; }
  void show_all();
  /// Whether the selected bot stays in the middle.
  bool following = false;

 private:
  void aim_camera(ui::Rect area, ImVec2 field, bool past_edges);
  void draw_floor(const Picture& picture) const;
  void draw_sprites(ui::Rect clip, const Picture& picture, std::span<const ui::Color> colors);
  void draw_eyes(const InspectedBot& bot) const;
  darwin::BotId bot_at(ImVec2 point, const Picture& picture) const;

  float zoom_ = 1;
  /// The place on the field that is in the middle of the view.
  ImVec2 center_;
  float scale_ = 1;
  ImVec2 origin_;
  bool dragged_ = false;
  SpriteBatch batch_;
};

}  // namespace palestra::page::darwin_page
