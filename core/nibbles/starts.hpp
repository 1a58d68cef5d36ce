#pragma once

#include <vector>

#include "core/common/random.hpp"
#include "core/nibbles/geometry.hpp"
#include "core/nibbles/rules.hpp"

namespace palestra::nibbles {

struct Start {
  int id = 0;
  Cell cell;
  Direction direction = Direction::up;
};

/// Gives each snake a random cell off the border, in a region of its own, and a random direction. Ids count
/// from 1. Throws InputError if they do not fit.
std::vector<Start> deal_starts(const Rules& rules, int snake_count, Random& random);

}  // namespace palestra::nibbles
