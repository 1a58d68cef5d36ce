#pragma once

#include <span>
#include <string_view>

#include "core/games/game.hpp"

namespace palestra::page {

/// The controls for these members of `rules`, each named by the string of `prefix` and its key. A choice is
/// explained by the string "explain." and its name, if there is one. Gives the member that was changed, as an
/// object; or null.
Json draw_settings(std::string_view prefix, std::span<const Setting> settings, JsonView rules,
                   float control_share = 0.56F);

/// Returns whether there was a change, and the game took it. If it did not, the person is told why.
bool apply_change(const games::Game& game, Json& rules, const Json& change);

}  // namespace palestra::page
