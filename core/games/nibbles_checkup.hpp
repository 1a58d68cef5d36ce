#pragma once

#include <memory>
#include <string>

#include "core/games/protocol.hpp"

namespace palestra::games {

/// nibbles::Checkup, and whether a browser at `origin` would be let through.
std::unique_ptr<Checkup> start_nibbles_checkup(JsonView rules, net::Url url, std::string origin);

}  // namespace palestra::games
