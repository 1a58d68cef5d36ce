#pragma once

#include "core/darwin/world/world.hpp"

// The rules written plainly. The tuned engine must give the same bits, and its speed is measured against
// this.
namespace palestra::darwin::plain {

/// All pairs for sight, collisions, shots and birthplaces; one token at a time for DNA.
const Kernels& kernels();

/// Runs the tokens in order, and subtracts each one's price from `energy` as it goes.
void interpret(std::span<const Token> tokens, const Thinker& thinker, const Tariff& tariff, float& energy);

}  // namespace palestra::darwin::plain
