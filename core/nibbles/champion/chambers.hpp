#pragma once

#include "core/nibbles/champion/terrain.hpp"

namespace palestra::nibbles::champion {

/// How many moves a snake can make, at most, inside a region that holds its head and does not change.
///
/// The region is split into chambers at its choke points, which can be passed only once, so of the chambers
/// beyond one only the best counts. Within a chamber a path alternates between the colours of a chessboard,
/// so a surplus of either is lost.
int fillable_cells(const Region& region, Spot head);

}  // namespace palestra::nibbles::champion
