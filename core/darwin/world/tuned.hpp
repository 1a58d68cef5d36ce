#pragma once

#include "core/darwin/world/world.hpp"

// The members of tuned_kernels() that have files of their own.
namespace palestra::darwin {

void make_room_for_looks(Scratch& scratch, std::size_t bots);
void think_compiled(World& world);
void think_interpreted(World& world);
View look_through_grid(World& world, const Bot& bot, int focus_eye);
View look_apart_through_grid(const World& world, Scratch& scratch, const Bot& bot, int focus_eye);

// MinGW does not align the stack for wide vectors.
#if defined(__x86_64__) && !defined(_WIN32)
#define PALESTRA_WIDE_SIGHT
/// The same with AVX2 and FMA, which the processor must have.
View look_widely(World& world, const Bot& bot, int focus_eye);
View look_apart_widely(const World& world, Scratch& scratch, const Bot& bot, int focus_eye);
#endif

}  // namespace palestra::darwin
