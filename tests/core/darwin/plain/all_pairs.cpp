#include <algorithm>

#include "core/darwin/world/free.hpp"
#include "tests/core/darwin/plain/plain.hpp"

namespace palestra::darwin::plain {
namespace {

void think(World& world) {
  for (const int slot : world.living) {
    Bot& bot = world.bots[slot];
    interpret(bot.genome->tokens, {bot.memory, bot.tie_marks, bot.position, world.random}, world.tariff,
              bot.energy);
  }
}

Hit first_hit(World& world, const Shot& shot) {
  Hit first;
  for (const int slot : world.living) {
    // hit_time refuses these too, but a call for each pair would flatter the tuned search.
    if (std::abs(world.bots[slot].position.x - shot.previous.x) > world.shot_reach) continue;
    const std::optional<float> time = hit_time(world, shot, world.bots[slot]);
    if (time && *time < first.time) first = {slot, *time};
  }
  return first;
}

void collide_with_later(World& world, Bot& bot) {
  const std::vector<int>& living = world.living;
  for (auto slot = std::upper_bound(living.begin(), living.end(), bot.slot); slot != living.end(); ++slot) {
    if (overlap(bot, world.bots[*slot])) collide(world, bot, world.bots[*slot]);
  }
}

View look(World& world, const Bot& bot, int focus_eye) {
  std::array<Eye, eye_count> eyes = eyes_of(bot.memory);
  const float visibility = visibility_at(world, bot.position.y);
  for (Eye& eye : eyes) {
    eye.range *= visibility;
    eye.reach *= visibility;
  }
  float longest_reach = 0;
  for (const Eye& eye : eyes) longest_reach = std::max(longest_reach, eye.reach);
  View view;
  for (const int slot : world.living) {
    const float gap = gap_between(bot, world.bots[slot]);
    if (gap > longest_reach || slot == bot.slot || !world.bots[slot].alive) continue;
    const Arc arc = arc_of(bot, world.bots[slot]);
    for (int i = 0; i < eye_count; ++i) {
      if (gap > eyes[i].reach || !covers(eyes[i], arc)) continue;
      const float value = eye_value(eyes[i].range, gap);
      if (value <= view.readings[i]) continue;
      view.readings[i] = to_cell(value);
      if (i == focus_eye) view.target = slot;
    }
  }
  return view;
}

bool is_taken(World& world, const Bot& parent, Vec place) {
  return std::any_of(world.living.begin(), world.living.end(), [&](int slot) {
    return world.bots[slot].alive && blocks_birth(world.bots[slot], parent, place);
  });
}

}  // namespace

const Kernels& kernels() {
  static constexpr Kernels all_pairs{think, [](World&) {}, first_hit, collide_with_later, look, is_taken};
  return all_pairs;
}

}  // namespace palestra::darwin::plain
