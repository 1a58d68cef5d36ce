#pragma once

#include "core/darwin/world/world.hpp"

// The members of tuned_kernels() that have files of their own.
namespace palestra::darwin {

void think_compiled(World& world);
View look_through_grid(World& world, const Bot& bot, int focus_eye);

}  // namespace palestra::darwin
