#pragma once

#include <string>

#include "core/common/random.hpp"

namespace palestra::darwin {

/// Words in any order at all, with runs that overflow and empty the stacks.
std::string random_words(Random& random, int count);

/// Genes that give every kind of command, with sensible and with extreme values.
std::string random_bot(Random& random);

}  // namespace palestra::darwin
