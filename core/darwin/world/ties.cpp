#include <algorithm>
#include <cstring>

#include "core/darwin/world/free.hpp"

namespace palestra::darwin {
namespace {

/// The widest gap across which a tie can be attempted, and at which it breaks.
constexpr float tying_gap = 480;
constexpr float breaking_gap = 1000;
constexpr int hardening_time = 19;
constexpr int birth_tie_time = 99;
/// A tie's length and angle may be out by this much before it resists.
constexpr float length_slack = 20;
constexpr float angle_slack = 0.0873F;

int index_of_partner(const Bot& bot, int partner) {
  for (int index = 0; index < bot.tie_count; ++index) {
    if (bot.tie_ends[index].partner == partner) return index;
  }
  return -1;
}

const TieEnd* first_with_port(const Bot& bot, int port) {
  for (const TieEnd& end : bot.ties()) {
    if (end.port == port) return &end;
  }
  return nullptr;
}

void add_end(Bot& bot, const TieEnd& end) {
  bot.tie_ends[bot.tie_count++] = end;
  bot.memory[cell::numties] = static_cast<Cell>(bot.tie_count);
  bot.memory[cell::tiepres] = end.port;
}

void remove_end(Bot& bot, int index) {
  if (bot.memory[cell::tiepres] == bot.tie_ends[index].port) {
    bot.memory[cell::tiepres] = index > 0 ? bot.tie_ends[index - 1].port : Cell{0};
  }
  std::copy(bot.tie_ends.begin() + index + 1, bot.tie_ends.begin() + bot.tie_count,
            bot.tie_ends.begin() + index);
  bot.memory[cell::numties] = static_cast<Cell>(--bot.tie_count);
}

void describe_partner(Bot& bot, const Bot& partner) {
  Memory& memory = bot.memory;
  const Memory& theirs = partner.memory;
  memory[cell::trefnrg] = to_cell(partner.energy);
  memory[cell::trefbody] = to_cell(partner.body);
  memory[cell::trefshell] = to_cell(partner.shell);
  memory[cell::trefage] = static_cast<Cell>(std::min(partner.age + 1, max_value));
  std::memcpy(&memory[cell::trefup], partner.genome->signature.data(),
              (cell::trefeye - cell::trefup + 1) * sizeof(Cell));
  memory[cell::treffixed] = partner.anchored ? 1 : 0;
  memory[cell::trefaim] = theirs[cell::aim];
  memory[cell::trefxpos] = theirs[cell::xpos];
  memory[cell::trefypos] = theirs[cell::ypos];
  // The speed and the four velocities lie in the same order in both places.
  std::memcpy(&memory[cell::trefvelscalar], &theirs[cell::velscalar], 5 * sizeof(Cell));
  const Cell ahead = to_cell(dot(partner.velocity, bot.forward) - memory[cell::velup]);
  const Cell aside = to_cell(dot(partner.velocity, right_of(bot.forward)) - memory[cell::veldx]);
  memory[cell::trefvelmyup] = ahead;
  memory[cell::trefvelmydn] = static_cast<Cell>(-ahead);
  memory[cell::trefvelmydx] = aside;
  memory[cell::trefvelmysx] = static_cast<Cell>(-aside);
  std::memcpy(&memory[cell::tin1], &theirs[cell::tout1], 10 * sizeof(Cell));
  if (const int address = memory[cell::tmemloc]; address >= 1 && address <= memory_cells) {
    memory[cell::tmemval] = theirs[address];
  }
}

void forget_partner(Memory& memory) {
  std::memset(&memory[cell::tin1], 0, 10 * sizeof(Cell));
  std::memset(&memory[cell::trefbody], 0, (cell::trefshell - cell::trefbody + 1) * sizeof(Cell));
  std::memset(&memory[cell::trefup], 0, (cell::trefage - cell::trefup + 1) * sizeof(Cell));
  memory[cell::tmemval] = memory[cell::treffixed] = memory[cell::trefaim] = 0;
}

int choose_tie_target(const World& world, const Bot& bot, int focus_target) {
  if (focus_target != no_slot) return focus_target;
  // The original looks a newborn's parent up by serial number in the list of slots, which count from 1.
  if (bot.age <= 1 && bot.parent >= 1 && bot.parent <= world.bots.size()) {
    const int slot = static_cast<int>(bot.parent) - 1;
    if (slot != bot.slot && world.bots[slot].alive) return slot;
  }
  return bot.last_touched != no_slot && world.bots[bot.last_touched].alive ? bot.last_touched : no_slot;
}

void harden(Bot& bot, TieEnd& end, const Bot& partner, float distance) {
  end.hard = true;
  end.stiffness = 0.05F;
  end.damping = 0.1F;
  end.rest_length = distance;
  if (end.maker) {
    end.locked = true;
    end.angle = bearing_of(bot, partner.position);
  }
  bot.multibot = true;
  bot.memory[cell::multi] = 1;
}

void pull_spring(Bot& bot, const TieEnd& end, const Bot& partner, float distance) {
  const float compression = end.rest_length - distance;
  if (std::abs(compression) <= length_slack || distance == 0) return;
  const Vec outward = (bot.position - partner.position) * (1 / distance);
  const float spring = end.stiffness * (compression - std::copysign(length_slack, compression));
  bot.impulse += outward * (spring - end.damping * dot(bot.velocity - partner.velocity, outward));
}

void twist(World& world, Bot& bot) {
  float total = 0;
  TieEnd* last_locked = nullptr;
  for (TieEnd& end : bot.ties()) {
    if (!end.locked) continue;
    last_locked = &end;
    Bot& partner = world.bots[end.partner];
    float error = bearing_of(bot, partner.position) - end.angle;
    error -= full_turn * static_cast<float>(nearest(error / full_turn));
    if (std::abs(error) <= angle_slack) continue;
    error -= std::copysign(angle_slack, error);
    total += error;
    const Vec lever = right_of(partner.position - bot.position) * (-0.01F * error);
    const Vec push{limit(lever.x, -100, 100), limit(lever.y, -100, 100)};
    bot.impulse += push;
    partner.impulse -= push;
  }
  if (std::abs(total) > full_turn) {
    last_locked->angle = bearing_of(bot, world.bots[last_locked->partner].position);
  } else if (total != 0) {
    bot.spin = limit(total, -half_turn / 4, half_turn / 4);
  }
}

}  // namespace

void attempt_tie(World& world, Bot& bot, int focus_target) {
  const int port = bot.memory[cell::tie];
  bot.memory[cell::tie] = 0;
  const int slot = choose_tie_target(world, bot, focus_target);
  if (slot == no_slot || gap_between(bot, world.bots[slot]) > tying_gap) return;
  commit(world, bot, Offence::tie);
  tie_to(world, bot, world.bots[slot], port, false);
}

void tie_to(World& world, Bot& maker, Bot& target, int port, bool birth) {
  const auto distance = static_cast<float>(nearest(length(target.position - maker.position)));
  const float longest = 1.5F * static_cast<float>(nearest(maker.radius + target.radius + tying_gap / 2));
  const auto slips = [&] {
    return target.slime > 2 && target.slime > static_cast<float>(2 + world.random.below(91));
  };
  if (birth || (distance <= longest && !slips())) {
    if (const int old = index_of_partner(maker, target.slot); old >= 0) cut_tie(world, maker, old);
    if (maker.tie_count < max_ties && target.tie_count < max_ties) {
      TieEnd end{.birth = birth, .rest_length = distance, .stiffness = 0.01F, .damping = 0.02F};
      end.partner = maker.slot;
      end.port = static_cast<Cell>(target.tie_count + 1);
      add_end(target, end);
      end.partner = target.slot;
      end.port = static_cast<Cell>(port);
      end.maker = true;
      add_end(maker, end);
      describe_partner(maker, target);
    }
  }
  add_stock(target.slime, -20);
  pay(world, maker, birth ? Cause::births : Cause::ties, world.tariff.tie / tie_share(maker));
}

void cut_tie(World& world, Bot& bot, int index) {
  Bot& partner = world.bots[bot.tie_ends[index].partner];
  remove_end(partner, index_of_partner(partner, bot.slot));
  remove_end(bot, index);
}

TieEnd& far_end(World& world, const Bot& bot, const TieEnd& end) {
  Bot& partner = world.bots[end.partner];
  return partner.tie_ends[index_of_partner(partner, bot.slot)];
}

void pull_springs(World& world, Bot& bot) {
  // As in the original, the end that takes the place of a broken one is passed over.
  for (int index = 0; index < bot.tie_count; ++index) {
    TieEnd& end = bot.tie_ends[index];
    const Bot& partner = world.bots[end.partner];
    const float distance = length(partner.position - bot.position);
    if (!end.hard) ++end.clock;
    if (distance - bot.radius - partner.radius > breaking_gap || end.clock >= birth_tie_time) {
      cut_tie(world, bot, index);
      continue;
    }
    if (!end.hard && !end.birth && end.clock >= hardening_time) harden(bot, end, partner, distance);
    pull_spring(bot, end, partner, distance);
  }
}

void pull_ties(World& world, Bot& bot) {
  pull_springs(world, bot);
  twist(world, bot);
}

void talk_through_ties(World& world, Bot& bot) {
  Memory& memory = bot.memory;
  if (const int address = memory[cell::tieloc];
      address >= 1 && address <= memory_cells && memory[cell::tienum] != 0) {
    if (const TieEnd* end = first_with_port(bot, memory[cell::tienum])) {
      world.bots[end->partner].memory[address] = memory[cell::tieval];
      memory[cell::tieloc] = memory[cell::tieval] = 0;
    }
  }
  if (bot.age <= 1) return;
  const TieEnd* end =
      first_with_port(bot, memory[memory[cell::readtie] != 0 ? cell::readtie : cell::tiepres]);
  end != nullptr ? describe_partner(bot, world.bots[end->partner]) : forget_partner(memory);
}

void publish_tie_shape(const World& world, Bot& bot) {
  Memory& memory = bot.memory;
  memory[cell::tieang] = memory[cell::tielen] = 0;
  for (int index = bot.tie_count - 1; index >= 0; --index) {
    const TieEnd& end = bot.tie_ends[index];
    if (end.port == 0 || end.port != selected_port(memory)) continue;
    const Bot& partner = world.bots[end.partner];
    memory[cell::tielen] = to_cell(gap_between(bot, partner));
    memory[cell::tieang] = to_cell(-units_per_radian * bearing_of(bot, partner.position));
    return;
  }
}

}  // namespace palestra::darwin
