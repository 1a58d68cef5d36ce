#pragma once

#include "core/games/protocol.hpp"

namespace palestra::games {

const Protocol& nibbles_protocol();

}  // namespace palestra::games
