#include "wasm/darwin/evolve/coloring.hpp"

#include <algorithm>

#include "wasm/darwin/field_view.hpp"

namespace palestra::page::darwin_page {
namespace {

/// The next tint has no colour, and leaves an alga its usual green.
constexpr int tint_count = 255;
/// A family's colour has this many levels of red, of green and of blue.
constexpr int family_levels = 6;
constexpr int level_step = 255 / (family_levels - 1);
constexpr std::size_t max_kept_distances = 50'000;

int family_tint(const darwin::Heredity& heredity) {
  int tint = 0;
  for (const int channel : heredity.color)
    tint = tint * family_levels + (channel + level_step / 2) / level_step;
  return tint;
}

ui::Color family_color(int tint) {
  unsigned hex = 0;
  for (int shift = 0; shift < 24; shift += 8, tint /= family_levels)
    hex |= (tint % family_levels * level_step) << shift;
  // A family that has drifted to black must still show on the field.
  return ui::mix(ui::rgb(hex), ui::color::text, 0.2F);
}

}  // namespace

float Tinter::value_of(const darwin::Bot& bot, Coloring coloring, const darwin::Genome& reference) {
  if (coloring == Coloring::energy) return bot.energy;
  if (coloring == Coloring::generation) return bot.heredity.generation;
  if (coloring == Coloring::mutations) return bot.heredity.mutations;
  const auto [known, is_new] = distances_.try_emplace(bot.genome->hash);
  if (is_new) known->second = static_cast<float>(100 * darwin::genetic_distance(reference, *bot.genome));
  return known->second;
}

void Tinter::tint(WorldFrame& frame, const darwin::World& world, const darwin::Genome& reference) {
  if (std::exchange(reference_hash_, reference.hash) != reference.hash ||
      distances_.size() > max_kept_distances)
    distances_.clear();
  // Restocked algae are all of generation 0, and would squeeze the animals into one end of the scale.
  const bool by_animals =
      std::any_of(world.species.begin(), world.species.end(),
                  [](const darwin::Species& kind) { return !kind.vegetable && kind.alive > 0; });
  float low = FLT_MAX;
  float high = 0;
  for (const int slot : world.living) {
    const darwin::Bot& bot = world.bots[slot];
    if (!has_scale(frame.coloring) || bot.corpse || (by_animals && bot.vegetable)) continue;
    const float value = value_of(bot, frame.coloring, reference);
    low = std::min(low, value);
    high = std::max(high, value);
  }
  frame.status.scale = {std::min(low, high), high};
  // Shots would drown out the bots' own colours.
  if (frame.coloring != Coloring::species)
    std::erase_if(frame.picture.sprites,
                  [](const Sprite& sprite) { return sprite.kind == Sprite::Kind::shot; });
  for (Sprite& sprite : frame.picture.sprites) {
    if (sprite.kind == Sprite::Kind::shot || sprite.kind == Sprite::Kind::corpse) continue;
    const darwin::Bot& bot = world.bots[sprite.bot.slot];
    int tint = frame.coloring == Coloring::species ? bot.species % tint_count : family_tint(bot.heredity);
    if (has_scale(frame.coloring) && by_animals && bot.vegetable) {
      tint = tint_count;
    } else if (has_scale(frame.coloring)) {
      const float share = high > low ? (value_of(bot, frame.coloring, reference) - low) / (high - low) : 0;
      tint = static_cast<int>(std::clamp(share, 0.0F, 1.0F) * (tint_count - 1));
    }
    sprite.tint = static_cast<std::uint8_t>(tint);
  }
}

ui::Color scale_color(float share) {
  constexpr ui::Color middle = ui::rgb(0xd9569b);
  return share < 0.5F ? ui::mix(ui::rgb(0x4263d8), middle, 2 * share)
                      : ui::mix(middle, ui::rgb(0xffe45c), 2 * share - 1);
}

ui::Color line_color(const WorldFrame& frame, int line) {
  const bool vegetable = frame.lines[line].vegetable;
  const auto earlier = std::count_if(frame.lines.begin(), frame.lines.begin() + line,
                                     [&](const LineSummary& other) { return other.vegetable == vegetable; });
  constexpr std::array greens{ui::rgb(0x4aa868), ui::rgb(0x9ab53c), ui::rgb(0x2fa59a)};
  return vegetable ? greens[earlier % greens.size()] : species_color(earlier);
}

std::vector<ui::Color> palette_of(const WorldFrame& frame) {
  std::vector<ui::Color> palette;
  for (int tint = 0; tint < tint_count; ++tint) {
    if (has_scale(frame.coloring)) {
      palette.push_back(scale_color(static_cast<float>(tint) / (tint_count - 1)));
    } else if (frame.coloring == Coloring::family) {
      palette.push_back(family_color(tint));
    } else if (tint < std::ssize(frame.species)) {
      const auto [line, fork] = frame.species[tint];
      palette.push_back(ui::mix(line_color(frame, line), ui::player_color(fork), fork > 0 ? 0.4F : 0));
    }
  }
  return palette;
}

}  // namespace palestra::page::darwin_page
