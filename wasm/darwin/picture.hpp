#pragma once

#include <cstdint>
#include <vector>

#include "core/darwin/world/world.hpp"

namespace palestra::page::darwin_page {

/// One thing on the field.
struct Sprite {
  enum class Kind : std::uint8_t { bot, alga, shot, tie, corpse };

  darwin::Vec place;
  /// A bot's heading, a shot's velocity, or the way to a tie's other end.
  darwin::Vec reach;
  float radius = 0;
  /// A tie has only the slot.
  darwin::BotId bot;
  Kind kind = Kind::bot;
  /// The species; for a shot, minus its shot_kind, or 0 if it writes memory.
  std::uint8_t tint = 0;
};

/// All that is needed to draw a world.
struct Picture {
  darwin::Vec size{static_cast<float>(darwin::Rules{}.width), static_cast<float>(darwin::Rules{}.height)};
  /// The lit stretch of x, which wraps.
  float light_left = 0;
  float light_right = 0;
  /// In the order of drawing.
  std::vector<Sprite> sprites;
};

Picture picture_of(const darwin::World& world);
/// The next of that kind by slot, or else the first.
darwin::BotId bot_after(const Picture& picture, darwin::BotId last, Sprite::Kind kind = Sprite::Kind::bot);

}  // namespace palestra::page::darwin_page
