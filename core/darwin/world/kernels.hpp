#pragma once

#include <array>

#include "core/darwin/world/bot.hpp"
#include "core/darwin/world/eyes.hpp"

namespace palestra::darwin {

struct Scratch;
struct World;

struct View {
  std::array<Cell, eye_count> readings{};
  /// The bot behind the focus eye's reading.
  int target = no_slot;
};

struct Hit {
  int slot = no_slot;
  /// The fraction of the shot's step at which it lands.
  float time = 1;
};

/// The parts of a cycle that are tuned for speed. The tests hold a plain form of each, which tries every pair
/// of bots and runs one token at a time, and require the same bits from both.
struct Kernels {
  /// Runs every bot's DNA and charges for it.
  void (*think)(World& world);
  /// The searches below are about to be used, and bots have moved since they last were.
  void (*index)(World& world);
  /// The bot that this shot meets first in this cycle; the lowest slot in a draw.
  Hit (*first_hit)(World& world, const Shot& shot);
  /// Collides the bot with each bot of a higher slot that it overlaps, in slot order.
  void (*collide_with_later)(World& world, Bot& bot);
  View (*look)(World& world, const Bot& bot, int focus_eye);
  /// Whether another bot blocks this birthplace.
  bool (*is_taken)(World& world, const Bot& parent, Vec place);
  /// `look` with another grid and buffers, for another thread. Of the world it reads only the settings and
  /// the hour. Kernels without it use one thread.
  View (*look_apart)(const World& world, Scratch& scratch, const Bot& bot, int focus_eye) = nullptr;
};

/// The fastest that this processor can run.
const Kernels& tuned_kernels();
/// The same with neither native code for DNA nor vectors that some processors lack.
const Kernels& portable_kernels();

}  // namespace palestra::darwin
