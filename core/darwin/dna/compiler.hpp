#pragma once

#include "core/darwin/dna/genome.hpp"

namespace palestra::darwin {

/// Code that does to memory and to the random numbers exactly what the genome's tokens do, in far fewer
/// steps. It needs the genome's tokens and blocks.
Program compile(const Genome& genome);

}  // namespace palestra::darwin
