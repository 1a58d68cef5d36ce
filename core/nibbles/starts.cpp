#include "core/nibbles/starts.hpp"

#include <algorithm>
#include <numeric>

namespace palestra::nibbles {
namespace {

struct RegionGrid {
  int columns = 0;
  int rows = 0;
};

/// The grid of at least `count` regions whose narrower side is widest.
RegionGrid roomiest_grid(int width, int height, int count) {
  RegionGrid best;
  double best_side = 0;
  for (int columns = 1; columns <= count; ++columns) {
    const int rows = (count + columns - 1) / columns;
    const double side = std::min(static_cast<double>(width) / columns, static_cast<double>(height) / rows);
    if (side > best_side) {
      best_side = side;
      best = {columns, rows};
    }
  }
  return best;
}

/// A random coordinate in one of the `parts` stretches of the `length` cells inside the border.
int within_part(int part, int parts, int length, Random& random) {
  const int first = part * length / parts;
  return 1 + first + random.below((part + 1) * length / parts - first);
}

}  // namespace

std::vector<Start> deal_starts(const Rules& rules, int snake_count, Random& random) {
  check_playable(rules, snake_count);
  const int width = rules.width - 2;
  const int height = rules.height - 2;
  const RegionGrid grid = roomiest_grid(width, height, snake_count);
  std::vector<int> regions(grid.columns * grid.rows);
  std::iota(regions.begin(), regions.end(), 0);
  random.shuffle(regions);

  std::vector<Start> starts;
  for (int seat = 0; seat < snake_count; ++seat) {
    const int x = within_part(regions[seat] % grid.columns, grid.columns, width, random);
    const int y = within_part(regions[seat] / grid.columns, grid.rows, height, random);
    starts.push_back({seat + 1, {x, y}, directions[random.below(4)]});
  }
  return starts;
}

}  // namespace palestra::nibbles
