#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "core/battlesnake/board.hpp"

namespace palestra::battlesnake::champion {

/// What the champion counts for each snake. Its territory is the cells that it can be on first.
struct Feature {
  enum : std::uint8_t {
    cells,
    /// The same, times the share of the board that bodies fill.
    crowded_cells,
    /// About ten times the binary logarithm of the cells, since the first ones matter most.
    log_cells,
    /// How many of its next moves open up at most one cell, the sooner ones counting more.
    narrows,
    hazard_cells,
    /// Whether it can reach a cell that its own tail has left.
    own_tail,
    /// Pairs of neighbours among its cells, which open ground has and corridors lack.
    edges,
    /// Whether it runs out of room before a tail lets it out.
    shut_in,
    /// Its food, up to two.
    food,
    food_nearness,
    longest,
    /// Its length less that of its longest rival, up to 3 and up to 8 either way.
    small_lead,
    lead,
    /// The square of the health that it lacks.
    hunger,
    /// By how much its health falls short of a safe way to its nearest food.
    starving,
    in_hazard,
    on_edge,
    off_centre,
    count
  };
};
constexpr std::array<std::string_view, Feature::count> feature_names{
    "cells", "crowded_cells", "log_cells", "narrows",       "hazard_cells", "own_tail",
    "edges", "shut_in",       "food",      "food_nearness", "longest",      "small_lead",
    "lead",  "hunger",        "starving",  "in_hazard",     "on_edge",      "off_centre"};

using Features = std::array<int, Feature::count>;
/// A snake's strength is the weighted sum of its features, in thousandths of the logarithm of its odds.
using Weights = std::array<int, Feature::count>;

const Weights& weights_for(const Board& board);

/// Of the living snakes, in the order of their seats. The board has at most 128 cells.
std::vector<Features> features_of(const Board& board);

}  // namespace palestra::battlesnake::champion
