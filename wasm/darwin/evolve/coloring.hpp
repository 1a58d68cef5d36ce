#pragma once

#include <unordered_map>
#include <vector>

#include "wasm/darwin/evolve/world_frame.hpp"
#include "wasm/ui/theme.hpp"

// The Worker gives each bot a tint, and the page gives each tint a colour.
namespace palestra::page::darwin_page {

class Tinter {
 public:
  /// Sets the tints of the frame's picture by its colouring, and its scale. Distances are from `reference`.
  void tint(WorldFrame& frame, const darwin::World& world, const darwin::Genome& reference);

 private:
  float value_of(const darwin::Bot& bot, Coloring coloring, const darwin::Genome& reference);

  /// By the hash of a genome.
  std::unordered_map<std::uint64_t, float> distances_;
  std::uint64_t reference_hash_ = 0;
};

constexpr bool has_scale(Coloring coloring) {
  return coloring >= Coloring::energy;
}
/// From 0 to 1.
ui::Color scale_color(float share);
ui::Color line_color(const WorldFrame& frame, int line);
/// By tint.
std::vector<ui::Color> palette_of(const WorldFrame& frame);

}  // namespace palestra::page::darwin_page
