#include <algorithm>

#include "core/darwin/world/cycle.hpp"
#include "core/darwin/world/simd.hpp"
#include "core/darwin/world/tuned.hpp"

// The grid only narrows each search, with a unit to spare for rounding. The rule itself then decides.
namespace palestra::darwin {
namespace {

using simd::Floats;

/// How far collisions may shove a bot before its neighbours are searched for again.
constexpr float shove_allowance = 16;

void build_grid(World& world) {
  make_room_for_looks(world.scratch, world.living.size());
  world.scratch.grid.build(world.bots, world.living, field_of(world));
}

Floats squared_distances(const Grid& grid, int entry, Vec point) {
  const Floats dx = simd::load(grid.discs().x + entry) - point.x;
  const Floats dy = simd::load(grid.discs().y + entry) - point.y;
  return dx * dx + dy * dy;
}

Hit first_hit_in_grid(World& world, const Shot& shot) {
  const Grid& grid = world.scratch.grid;
  const Vec middle = shot.position + shot.velocity * 0.5F;
  const float half_step = length(shot.velocity) / 2 + 1;
  Hit first;
  grid.visit_near(middle, half_step + grid.max_radius() + grid.max_sweep(), [&](int entry) {
    const Floats reach =
        simd::load(grid.discs().radius + entry) + simd::load(grid.discs().sweep + entry) + half_step;
    simd::for_each_lane(simd::set_lanes(squared_distances(grid, entry, middle) <= reach * reach),
                        [&](int lane) {
                          const int slot = grid.discs().slot[entry + lane];
                          const std::optional<float> time = hit_time(world, shot, world.bots[slot]);
                          if (time && (*time < first.time || (*time == first.time && slot < first.slot)))
                            first = {slot, *time};
                        });
  });
  return first;
}

/// The slots above `after` that the bot overlaps, or could after a small shove, in order.
const std::vector<int>& find_neighbours(World& world, const Bot& bot, int after) {
  const Grid& grid = world.scratch.grid;
  std::vector<int>& found = world.scratch.neighbours;
  found.clear();
  const float own_reach = bot.radius + shove_allowance + 1;
  grid.visit_near(bot.position, own_reach + grid.max_radius(), [&](int entry) {
    const Floats reach = simd::load(grid.discs().radius + entry) + own_reach;
    const simd::Ints near = squared_distances(grid, entry, bot.position) <= reach * reach;
    simd::for_each_lane(simd::set_lanes(near & (simd::load(grid.discs().slot + entry) > after)),
                        [&](int lane) { found.push_back(grid.discs().slot[entry + lane]); });
  });
  if (found.size() > 1) {
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
  }
  return found;
}

void collide_in_grid(World& world, Bot& bot) {
  if (world.scratch.grid.is_untidy()) build_grid(world);
  int last = bot.slot;
  for (bool shoved_away = true; shoved_away;) {
    shoved_away = false;
    const Vec searched_from = bot.position;
    for (const int slot : find_neighbours(world, bot, last)) {
      if (!overlap(bot, world.bots[slot])) continue;
      collide(world, bot, world.bots[slot]);
      last = slot;
      const Vec shove = bot.position - searched_from;
      shoved_away = dot(shove, shove) > shove_allowance * shove_allowance;
      if (shoved_away) break;
    }
  }
}

bool is_taken_in_grid(World& world, const Bot& parent, Vec place) {
  const Grid& grid = world.scratch.grid;
  bool taken = false;
  grid.visit_near(place, parent.radius + grid.max_radius() + 1, [&](int entry) {
    const Floats reach = simd::load(grid.discs().radius + entry) + parent.radius;
    const simd::Ints blocking = (simd::abs(simd::load(grid.discs().x + entry) - place.x) < reach) &
                                (simd::abs(simd::load(grid.discs().y + entry) - place.y) < reach) &
                                (simd::load(grid.discs().slot + entry) != parent.slot);
    taken |= simd::set_lanes(blocking) != 0;
  });
  return taken;
}

}  // namespace

const Kernels& portable_kernels() {
  static constexpr Kernels kernels{think_interpreted,      build_grid,        first_hit_in_grid,
                                   collide_in_grid,        look_through_grid, is_taken_in_grid,
                                   look_apart_through_grid};
  return kernels;
}

const Kernels& tuned_kernels() {
  static const Kernels kernels = [] {
    Kernels fastest = portable_kernels();
    fastest.think = think_compiled;
#ifdef PALESTRA_WIDE_SIGHT
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
      fastest.look = look_widely;
      fastest.look_apart = look_apart_widely;
    }
#endif
    return fastest;
  }();
  return kernels;
}

}  // namespace palestra::darwin
