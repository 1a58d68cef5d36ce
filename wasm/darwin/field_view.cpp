#include "wasm/darwin/field_view.hpp"

#include <algorithm>
#include <cmath>

#include "wasm/ui/controls.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/strings.hpp"
#include "wasm/ui/touch.hpp"

namespace palestra::page::darwin_page {
namespace {

constexpr float max_zoom = 40;
/// How near, in pixels, a click must be to a bot.
constexpr float click_reach = 14;

struct ShotLook {
  std::string_view name;
  ui::Color color;
};
/// By Sprite::tint.
constexpr std::array<ShotLook, 9> shot_looks{{{"memory", ui::rgb(0x6fd6ff)},
                                              {"feeding", ui::rgb(0xff5d5d)},
                                              {"energy", ui::rgb(0xffffff)},
                                              {"venom", ui::rgb(0x7d8cff)},
                                              {"waste", ui::rgb(0x9c8a5a)},
                                              {"poison", ui::rgb(0xf5e050)},
                                              {"body", ui::rgb(0xff5de1)},
                                              {"virus", ui::rgb(0x5dffb0)},
                                              {"sperm", ui::rgb(0xffc9d9)}}};

std::string describe_field(const Picture& picture) {
  const auto count = [&](Sprite::Kind kind) {
    return std::count_if(picture.sprites.begin(), picture.sprites.end(),
                         [kind](const Sprite& sprite) { return sprite.kind == kind; });
  };
  return ui::tr("darwin.arena", {{"bots", count(Sprite::Kind::bot)},
                                 {"algae", count(Sprite::Kind::alga)},
                                 {"shots", count(Sprite::Kind::shot)}});
}

}  // namespace

ui::Color species_color(int species) {
  // The page's two greens come last.
  constexpr std::array<int, darwin::max_entrants> order{0,  1,  2,  4,  5,  6,  7,  8,  9, 11,
                                                        12, 13, 14, 15, 17, 18, 19, 16, 3, 10};
  return ui::player_color(order[species % order.size()]);
}

void draw_shot_legend(ui::Rect area) {
  const ui::Group unheard(ui::Role::hidden);
  constexpr float dot_width = 10;
  struct Entry {
    ui::Color color;
    std::string name;
    float width;
  };
  std::vector<Entry> entries;
  float spare = area.width();
  for (const ShotLook& look : shot_looks) {
    const std::string name = ui::tr("darwin.shot.", look.name);
    entries.push_back({look.color, name, dot_width + ui::text_width(name, ui::font::small) + 8});
    spare -= entries.back().width;
  }

  // In a narrow window the title gives way before any kind of shot does.
  const std::string title = ui::tr("darwin.shots");
  const float title_width = ui::text_width(title, ui::font::small_bold) + 10;
  if (title_width <= spare)
    ui::draw_text_in(area.cut_left(title_width), title, ui::font::small_bold, ui::color::muted);
  const float line_height = spare < 0 && area.height() >= 40 ? 22 : area.height();
  ui::Rect line = area.cut_top(line_height);
  for (const Entry& entry : entries) {
    if (line.width() < entry.width) {
      if (area.height() < line_height) return;
      line = area.cut_top(line_height);
    }
    ui::Rect box = line.cut_left(entry.width);
    ImGui::GetWindowDrawList()->AddCircleFilled(box.cut_left(dot_width).center() - ImVec2(2, 0), 3,
                                                entry.color);
    ui::draw_text_in(box, entry.name, ui::font::small, ui::color::muted);
  }
}

void FieldView::zoom_by(float factor) {
  zoom_ = std::clamp(zoom_ * factor, 1.0F, max_zoom);
}

void FieldView::show_all() {
  zoom_ = 1;
  following = false;
}

std::optional<darwin::BotId> FieldView::draw(ui::Rect area, const Picture& picture,
                                             const InspectedBot* selected,
                                             std::span<const ui::Color> colors) {
  if (area.width() < 1 || area.height() < 1) return std::nullopt;
  const ImVec2 field(picture.size.x, picture.size.y);
  const ImGuiIO& io = ImGui::GetIO();
  ui::place_at(area.min);
  const ui::Hit hit = ui::hit_area("darwin.arena", area.size(),
                                   ui::is_mirrored() ? describe_field(picture) : "", "", {ui::Role::img});
  // What is under the pointer, or between the fingers, stays there.
  const auto zoom_around = [&](ImVec2 place, float factor) {
    const float before = zoom_;
    zoom_by(factor);
    center_ += (place - area.center()) / scale_ * (1 - before / zoom_);
  };
  if (hit.hovered && io.MouseWheel != 0)
    zoom_around(io.MousePos, std::pow(1.25F, std::clamp(io.MouseWheel, -3.0F, 3.0F)));
  // While all of the field is in view, one finger scrolls the page.
  const ui::Gesture fingers =
      ui::touch_area(ImGui::GetItemID(), area, zoom_ > 1 ? ui::Takes::drags : ui::Takes::pinches);
  if (fingers.touched) {
    center_ -= fingers.drag / scale_;
    zoom_around(fingers.place, fingers.pinch);
    following = false;
  }
  if (hit.held && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
    center_ -= io.MouseDelta / scale_;
    dragged_ = true;
    following = false;
  }
  std::optional<darwin::BotId> clicked;
  if (hit.pressed && !dragged_) clicked = bot_at(hit.hovered ? io.MousePos : area.center(), picture);
  if (!hit.held) dragged_ = false;
  const bool centered = following && selected != nullptr && zoom_ > 1;
  if (centered) center_ = {selected->position.x, selected->position.y};
  aim_camera(area, field, centered);

  const ImVec2 far = on_screen(picture.size);
  const ui::Rect clip{{std::max(area.min.x, origin_.x), std::max(area.min.y, origin_.y)},
                      {std::min(area.max.x, far.x), std::min(area.max.y, far.y)}};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(clip.min, clip.max, true);
  draw_floor(picture);
  draw_sprites(clip, picture, colors);
  if (selected != nullptr) draw_eyes(*selected);
  list.PopClipRect();
  list.AddRect(clip.min - ImVec2(1, 1), clip.max + ImVec2(1, 1), ui::color::line, 3, 0, 2);
  return clicked;
}

void FieldView::aim_camera(ui::Rect area, ImVec2 field, bool past_edges) {
  scale_ = zoom_ * std::min(area.width() / field.x, area.height() / field.y);
  const ImVec2 half = area.size() * (0.5F / scale_);
  const auto within = [](float middle, float reach, float side) {
    return 2 * reach >= side ? side / 2 : std::clamp(middle, reach, side - reach);
  };
  if (!past_edges) center_ = {within(center_.x, half.x, field.x), within(center_.y, half.y, field.y)};
  origin_ = area.center() - center_ * scale_;
}

void FieldView::draw_floor(const Picture& picture) const {
  const darwin::Vec size = picture.size;
  ui::fill({origin_, on_screen(size)}, ui::color::panel);
  for (const float shift : {-size.x, 0.0F, size.x}) {
    ui::fill({on_screen({picture.light_left + shift, 0}), on_screen({picture.light_right + shift, size.y})},
             ui::mix(ui::color::panel, ui::color::warning, 0.045F));
  }
  constexpr int grid_step = 1000;
  const auto rule = [this](darwin::Vec from, darwin::Vec to) {
    ui::fill({on_screen(from), on_screen(to) + ImVec2(1, 1)}, ui::with_alpha(ui::color::line, 0.35F));
  };
  for (int at = grid_step; static_cast<float>(at) < std::max(size.x, size.y); at += grid_step) {
    const auto place = static_cast<float>(at);
    rule({place, 0}, {place, size.y});
    rule({0, place}, {size.x, place});
  }
}

void FieldView::draw_sprites(ui::Rect clip, const Picture& picture, std::span<const ui::Color> colors) {
  const auto color_of = [&](const Sprite& sprite) {
    return sprite.tint < colors.size() ? colors[sprite.tint] : species_color(sprite.tint);
  };
  batch_.clear();
  for (const Sprite& sprite : picture.sprites) {
    const ImVec2 place = on_screen(sprite.place);
    const ImVec2 reach(sprite.reach.x, sprite.reach.y);
    const float radius = sprite.radius * scale_;
    const ui::Rect seen = clip.inset(-radius - (std::abs(reach.x) + std::abs(reach.y)) * scale_ - 2);
    if (place.x < seen.min.x || place.x > seen.max.x || place.y < seen.min.y || place.y > seen.max.y)
      continue;
    switch (sprite.kind) {
      case Sprite::Kind::bot:
        batch_.add_disc(place, std::max(radius, 2.0F), reach, color_of(sprite), true);
        break;
      case Sprite::Kind::alga:
        batch_.add_disc(place, std::max(radius, 2.0F), reach,
                        ui::with_alpha(sprite.tint < colors.size() ? colors[sprite.tint] : alga_color, 0.7F),
                        false);
        break;
      case Sprite::Kind::corpse:
        batch_.add_disc(place, std::max(radius, 2.0F), reach, ui::with_alpha(ui::color::text, 0.3F), false);
        break;
      case Sprite::Kind::shot:
        batch_.add_stroke(place, place - reach * (scale_ * 0.4F), std::clamp(radius, 0.8F, 2.5F),
                          shot_looks[std::min<std::size_t>(sprite.tint, shot_looks.size() - 1)].color);
        break;
      case Sprite::Kind::tie:
        batch_.add_stroke(place, place + reach * scale_, std::max(radius, 0.6F), color_of(sprite));
        break;
    }
  }
  batch_.draw(clip);
}

void FieldView::draw_eyes(const InspectedBot& bot) const {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 center = on_screen(bot.position);
  const std::array<darwin::Eye, darwin::eye_count> eyes = darwin::eyes_of(bot.memory);
  for (int index = 0; index < darwin::eye_count; ++index) {
    const darwin::Eye& eye = eyes[index];
    const int value = bot.memory[darwin::cell::eye1 + index];
    // An eye that sees something is drawn only as far as that thing.
    const float gap = value > 0 ? eye.range / std::sqrt(static_cast<float>(value)) : eye.reach;
    const float length = (bot.radius + gap) * scale_;
    const auto middle = static_cast<float>(-bot.aim - eye.axis);
    const auto half = static_cast<float>(eye.half_angle);
    const auto trace = [&] {
      list.PathLineTo(center);
      list.PathArcTo(center, length, middle - half, middle + half, 2 + static_cast<int>(std::abs(half) * 10));
    };
    const ui::Color color = value > 0 ? ui::color::accent : ui::color::muted;
    trace();
    list.PathFillConvex(ui::with_alpha(color, value > 0 ? 0.22F : 0.06F));
    trace();
    list.PathStroke(ui::with_alpha(color, index == darwin::focus_eye_of(bot.memory) ? 0.9F : 0.3F),
                    ImDrawFlags_Closed);
  }
  list.AddCircle(center, bot.radius * scale_ + 4, ui::color::text, 0, 1.5F);
}

darwin::BotId FieldView::bot_at(ImVec2 point, const Picture& picture) const {
  darwin::BotId nearest;
  float least = std::max(click_reach, ui::target(0) / 2);
  for (const Sprite& sprite : picture.sprites) {
    if (sprite.bot.serial == 0) continue;
    const ImVec2 way = on_screen(sprite.place) - point;
    // A small bot on top of a large alga must still be within reach.
    const float gap = std::max(std::hypot(way.x, way.y) - sprite.radius * scale_,
                               sprite.kind == Sprite::Kind::alga ? 4.0F : -click_reach);
    if (gap >= least) continue;
    least = gap;
    nearest = sprite.bot;
  }
  return nearest;
}

}  // namespace palestra::page::darwin_page
