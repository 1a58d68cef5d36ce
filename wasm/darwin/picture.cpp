#include "wasm/darwin/picture.hpp"

namespace palestra::page::darwin_page {
namespace {

/// More than this could not be told apart, and would only slow the frame.
constexpr std::size_t max_drawn_shots = 20'000;

}  // namespace

Picture picture_of(const darwin::World& world) {
  const darwin::Vec size{static_cast<float>(world.rules.width), static_cast<float>(world.rules.height)};
  Picture picture{size, world.sun.left, world.sun.right, {}};
  if (world.rules.sun_everywhere) picture = {size, 0, size.x, {}};
  if (!world.daylight.shining) picture = {size, 0, 0, {}};
  const auto shots = std::span(world.shots).last(std::min(world.shots.size(), max_drawn_shots));
  picture.sprites.reserve(world.living.size() + shots.size());

  // Each end draws its own half, the short way round, so a tie across an edge is no streak.
  for (const int slot : world.living) {
    const darwin::Bot& bot = world.bots[slot];
    for (const darwin::TieEnd& end : bot.ties()) {
      darwin::Vec way = world.bots[end.partner].position - bot.position;
      if (!world.rules.walls || world.ecology.wrap_x) way.x = std::remainder(way.x, size.x);
      if (!world.rules.walls || world.ecology.wrap_y) way.y = std::remainder(way.y, size.y);
      picture.sprites.push_back({bot.position,
                                 way * 0.5F,
                                 end.hard ? 14.0F : 7.0F,
                                 {slot},
                                 Sprite::Kind::tie,
                                 static_cast<std::uint8_t>(bot.species)});
    }
  }
  for (const int slot : world.living) {
    const darwin::Bot& bot = world.bots[slot];
    picture.sprites.push_back({bot.position, bot.forward, bot.radius, bot.id(),
                               bot.corpse      ? Sprite::Kind::corpse
                               : bot.vegetable ? Sprite::Kind::alga
                                               : Sprite::Kind::bot,
                               static_cast<std::uint8_t>(bot.species)});
  }
  for (const darwin::Shot& shot : shots) {
    picture.sprites.push_back({shot.position,
                               shot.velocity,
                               9,
                               {},
                               Sprite::Kind::shot,
                               static_cast<std::uint8_t>(std::max(0, -shot.kind))});
  }
  return picture;
}

darwin::BotId bot_after(const Picture& picture, darwin::BotId last, Sprite::Kind kind) {
  darwin::BotId first;
  for (const Sprite& sprite : picture.sprites) {
    if (sprite.kind != kind) continue;
    if (sprite.bot.slot > last.slot) return sprite.bot;
    if (first.serial == 0) first = sprite.bot;
  }
  return first;
}

}  // namespace palestra::page::darwin_page
