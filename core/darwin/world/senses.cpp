#include <algorithm>
#include <cstring>

#include "core/darwin/world/cycle.hpp"
#include "core/darwin/world/sight_ahead.hpp"

namespace palestra::darwin {
namespace {

template <int first, int last>
void clear_cells(Memory& memory) {
  std::memset(&memory[first], 0, (last - first + 1) * sizeof(Cell));
}

Cell positive_cell(float value) {
  return static_cast<Cell>(nearest(limit(value, 0, max_stock)));
}

void publish_own_state(World& world, Bot& bot) {
  Memory& memory = bot.memory;
  memory[cell::sun] = bot.aim > 1.39F && bot.aim < 1.75F ? 1 : 0;
  memory[cell::totalbots] = static_cast<Cell>(std::min(world.head_count, max_value));
  memory[cell::totalmyspecies] = static_cast<Cell>(std::min(world.species[bot.species].counted, max_value));

  limit_energy(world, bot, 0);
  const int pleasure = nearest(bot.energy - bot.remembered_energy);
  const int growth = nearest(bot.body - bot.remembered_body);
  memory[cell::pleas] = static_cast<Cell>(pleasure);
  memory[cell::pain] = static_cast<Cell>(-pleasure);
  memory[cell::bodgain] = static_cast<Cell>(growth);
  memory[cell::bodloss] = static_cast<Cell>(-growth);
  memory[cell::nrg] = static_cast<Cell>(nearest(bot.energy));
  bot.remembered_energy = bot.energy;
  bot.remembered_body = bot.body;

  memory[cell::fixed] = bot.anchored ? 1 : 0;
  if (bot.position.x < 0 || bot.position.y < 0) {
    bot.position = {std::max(bot.position.x, 0.F), std::max(bot.position.y, 0.F)};
    world.scratch.grid.update(bot);
  }
  memory[cell::xpos] = to_cell(bot.position.x);
  memory[cell::ypos] = to_cell(bot.position.y);
}

}  // namespace

void clear_senses(Bot& bot) {
  Memory& memory = bot.memory;
  clear_cells<cell::hit, cell::shflav>(memory);
  clear_cells<cell::hitup, cell::edge>(memory);
  clear_cells<cell::reftype, cell::refypos>(memory);
  clear_cells<cell::refvelscalar, cell::refvelup>(memory);
  clear_cells<cell::refup, cell::refkills>(memory);
  clear_cells<cell::in1, cell::in1 + 9>(memory);
  memory[cell::memval] = memory[cell::reffixed] = 0;
  bot.last_touched = no_slot;
}

int side_of(const Bot& bot, Vec point) {
  // Clockwise from the heading, the sides meet at 0.78, 2.36, 3.92 and 5.49 radians. These are their slopes.
  constexpr float front_right = 0.9892615F, back_right = 0.9924178F, back_left = 0.9861152F,
                  front_left = 1.0156968F;
  enum Side { front, back, right, left };
  const Vec offset = point - bot.position;
  const float ahead = dot(offset, bot.forward);
  const float aside = dot(offset, right_of(bot.forward));
  const float slope =
      ahead >= 0 ? (aside >= 0 ? front_right : front_left) : (aside >= 0 ? back_right : back_left);
  if (std::abs(aside) > slope * std::abs(ahead)) return aside > 0 ? right : left;
  return ahead >= 0 ? front : back;
}

void describe(Bot& viewer, const Bot& other) {
  Memory& memory = viewer.memory;
  const Memory& theirs = other.memory;
  const Signature& signature = other.genome->signature;
  std::memcpy(&memory[cell::refup], signature.data(), (cell::refeye - cell::refup + 1) * sizeof(Cell));
  memory[cell::reftie] = signature[cell::myties - cell::myup];
  memory[cell::refnrg] = positive_cell(other.energy);
  memory[cell::refage] = static_cast<Cell>(std::min(other.age, max_value));
  memory[cell::refkills] = other.kills;
  memory[cell::refbody] = static_cast<Cell>(nearest(other.body));
  memory[cell::refshell] = static_cast<Cell>(nearest(other.shell));
  memory[cell::refmulti] = other.multibot ? 1 : 0;
  memory[cell::reffixed] = other.anchored ? 1 : 0;
  memory[cell::reftype] = 0;
  memory[cell::refaim] = theirs[cell::aim];
  memory[cell::refxpos] = theirs[cell::xpos];
  memory[cell::refypos] = theirs[cell::ypos];
  memory[cell::refpoison] = theirs[cell::poison];
  memory[cell::refvenom] = theirs[cell::venom];
  std::memcpy(&memory[cell::in1], &theirs[cell::out1], 10 * sizeof(Cell));
  if (const int address = memory[cell::memloc]; address >= 1 && address <= memory_cells) {
    memory[cell::memval] = theirs[address];
  }

  const Cell ahead = to_cell(dot(other.velocity, viewer.forward) - memory[cell::velup]);
  const Cell aside = to_cell(dot(other.velocity, right_of(viewer.forward)) - memory[cell::veldx]);
  memory[cell::refvelup] = ahead;
  memory[cell::refveldn] = static_cast<Cell>(-ahead);
  memory[cell::refveldx] = aside;
  memory[cell::refvelsx] = static_cast<Cell>(-aside);
  memory[cell::refvelscalar] = to_cell(std::sqrt(static_cast<float>(ahead * ahead + aside * aside)));
}

int sense(World& world, Bot& bot) {
  const int focus_eye = focus_eye_of(bot.memory);
  SightAhead* const ahead = world.scratch.sight_ahead;
  const View view = ahead ? ahead->look(world, bot, focus_eye) : world.kernels->look(world, bot, focus_eye);
  std::memcpy(&bot.memory[cell::eye1], view.readings.data(), sizeof view.readings);
  bot.memory[cell::eyef] = view.readings[focus_eye];
  if (view.target != no_slot) describe(bot, world.bots[view.target]);
  publish_own_state(world, bot);
  return view.target;
}

}  // namespace palestra::darwin
