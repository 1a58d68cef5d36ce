#pragma once

#include <vector>

#include "core/darwin/dna/dna.hpp"
#include "core/darwin/world/world.hpp"

namespace palestra::darwin {

/// A store that disqualifies the bot's species once it takes effect.
struct Breach {
  int line = 0;
  Offence offence = Offence::virus;
  Message message;
};

/// By line. It sees only stores whose address is written out, as nearly all are.
std::vector<Breach> find_breaches(const Dna& dna, Preset preset);

}  // namespace palestra::darwin
