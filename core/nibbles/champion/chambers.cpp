#include "core/nibbles/champion/chambers.hpp"

#include <algorithm>

namespace palestra::nibbles::champion {
namespace {

/// Tarjan's search for biconnected components, which are the chambers.
class ChamberWalk {
 public:
  explicit ChamberWalk(const Region& region) {
    for (int y = 0; y < window_side; ++y) {
      for (std::uint64_t row = region[y]; row != 0; row &= row - 1)
        order_[spot_at(__builtin_ctzll(row), y)] = unseen;
    }
  }

  /// The part of a chamber that lies under one spot of the search.
  struct Branch {
    /// The earliest spot that it touches.
    int earliest;
    std::array<int, 2> cells_by_colour{};
    /// The most moves that any choke point in it leads to.
    int beyond = 0;
  };

  Branch visit(Spot spot) {
    const int number = order_[spot] = ++visited_;
    const int colour = (spot ^ spot / spot_stride) & 1;
    Branch branch{number};
    branch.cells_by_colour[colour] = 1;
    for (const int step : spot_steps) {
      const int seen = order_[spot + step];
      if (seen != unseen) {
        if (seen != outside) branch.earliest = std::min(branch.earliest, seen);
        continue;
      }
      const Branch child = visit(spot + step);
      if (child.earliest >= number) {
        const int first = child.cells_by_colour[1 - colour];
        const int second = child.cells_by_colour[colour];
        branch.beyond = std::max(branch.beyond, std::min(2 * first, 2 * second + 1) + child.beyond);
      } else {
        branch.earliest = std::min(branch.earliest, child.earliest);
        branch.cells_by_colour[0] += child.cells_by_colour[0];
        branch.cells_by_colour[1] += child.cells_by_colour[1];
        branch.beyond = std::max(branch.beyond, child.beyond);
      }
    }
    return branch;
  }

 private:
  static constexpr std::int16_t outside = 0;
  static constexpr std::int16_t unseen = -1;

  std::array<std::int16_t, spot_count> order_{};
  std::int16_t visited_ = 0;
};

}  // namespace

int fillable_cells(const Region& region, Spot head) {
  return ChamberWalk(region).visit(head).beyond;
}

}  // namespace palestra::nibbles::champion
