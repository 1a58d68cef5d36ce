#include <utility>

#include "core/nibbles/champion/terrain.hpp"

namespace palestra::nibbles::champion {
namespace {

// One row of the board in each lane of a 128-bit vector, which SSE2, NEON and WebAssembly all have.
using NarrowRows = std::uint32_t __attribute__((vector_size(16)));
using WideRows = std::uint64_t __attribute__((vector_size(16)));

NarrowRows to_next_lane(NarrowRows rows) {
  return __builtin_shufflevector(rows, NarrowRows{}, 4, 0, 1, 2);
}
NarrowRows to_previous_lane(NarrowRows rows) {
  return __builtin_shufflevector(rows, NarrowRows{}, 1, 2, 3, 4);
}
WideRows to_next_lane(WideRows rows) {
  return __builtin_shufflevector(rows, WideRows{}, 2, 0);
}
WideRows to_previous_lane(WideRows rows) {
  return __builtin_shufflevector(rows, WideRows{}, 1, 2);
}

template <typename Rows>
bool any_bit(Rows rows) {
  const auto halves = reinterpret_cast<WideRows>(rows);
  return (halves[0] | halves[1]) != 0;
}

/// Counts bits without a popcount instruction, which plain x86-64 lacks.
class BitCounter {
 public:
  template <typename Rows>
  void add(Rows rows) {
    auto bits = reinterpret_cast<NarrowRows>(rows);
    bits -= bits >> 1 & 0x55555555;
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F;
    sums_ += (bits + (bits >> 8)) & 0x00FF00FF;
  }
  int total() const {
    const std::uint32_t sum = sums_[0] + sums_[1] + sums_[2] + sums_[3];
    return static_cast<int>((sum & 0xFFFF) + (sum >> 16));
  }

 private:
  NarrowRows sums_{};
};

/// With n vectors, row y is lane y / n of vector y % n. So the rows above and below a vector's are simply the
/// vectors before and after it, and only the first and the last need their lanes moved.
template <typename Rows, typename Row, int max_vectors>
class BitboardTerrain final : public Terrain {
 public:
  explicit BitboardTerrain(int height) : height_(height), vectors_((height + lanes - 1) / lanes) {
    for (int y = 0; y < height; ++y) {
      vector_of_[y] = static_cast<std::uint8_t>(y % vectors_);
      lane_masks_[y][y / vectors_] = 1;
    }
  }

  void set_free(Spot spot, bool free) override {
    Rows& rows = free_[vector_of_[y_of(spot)]];
    rows = free ? rows | bit_of(spot) : rows & ~bit_of(spot);
  }

  Survey survey(Spot head, std::span<const Spot> rival_heads, std::span<const Release> releases) override {
    Plane open = free_;
    Plane ever_open = free_;
    held_ = {};
    add(held_[0], head);
    for (const Spot rival : rival_heads) add(held_[1], rival);

    Survey result;
    std::array<bool, 2> alive{true, true};
    std::array<int, 2> waiting_room{};
    std::array<Corridor, 2> corridors{{{!releases.empty(), held_[0]}, {!releases.empty(), held_[1]}}};
    const Release* release = releases.data();
    const Release* const releases_end = release + releases.size();
    for (bool spreading = true; spreading || (release != releases_end && (alive[0] || alive[1]));) {
      ++result.moves;
      // Once both sides have stopped, only a tail that leaves a cell beside one can start them again.
      for (; release != releases_end && release->move == result.moves; ++release) {
        add(open, release->spot);
        add(ever_open, release->spot);
        spreading = spreading || borders_a_side(release->spot);
      }
      const std::array<bool, 2> spread = spreading ? spread_once(open) : std::array<bool, 2>{};
      for (const int side : {0, 1}) {
        if (corridors[side].goes_on) follow(corridors[side], held_[side]);
        if (spread[side]) waiting_room[side] = 0;
        if (spread[side] || !alive[side]) continue;
        if (waiting_room[side] == 0) waiting_room[side] = count_cells(held_[side]) + corridors[side].length;
        alive[side] = waiting_room[side] > result.moves;
        if (!alive[side]) leave_behind(corridors[side], held_[side]);
      }
      spreading = spread[0] || spread[1];
    }

    for (const int side : {0, 1}) {
      for (int i = 0; i < vectors_; ++i) held_[side][i] |= corridors[side].cells[i];
    }
    Rows meetings{};
    for (int i = 0; i < vectors_; ++i) {
      const Rows reached_by_both = ever_open[i] & ~(open[i] | held_[0][i] | held_[1][i]);
      meetings |= reached_by_both | (neighbours(held_[0], i) & held_[1][i]);
    }
    result.contact = any_bit(meetings);
    for (const int side : {0, 1}) {
      result.cells[side] = count_cells(held_[side]);
      result.edges[side] = count_edges(held_[side]);
    }
    return result;
  }

  Region region(int side) const override {
    Region rows{};
    for (int y = 0; y < height_; ++y) rows[y] = held_[side][vector_of_[y]][y / vectors_];
    return rows;
  }

 private:
  static constexpr int lanes = sizeof(Rows) / sizeof(Row);
  using Plane = std::array<Rows, max_vectors>;

  /// The way of a side that has had no choice since its head.
  struct Corridor {
    bool goes_on;
    Plane cells;
    /// Of the part that was left behind.
    int length = 0;
  };

  /// After a move that gained just one cell, the side spreads from that alone.
  void follow(Corridor& corridor, Plane& held) const {
    Plane gains;
    for (int i = 0; i < vectors_; ++i) gains[i] = held[i] & ~corridor.cells[i];
    corridor.goes_on = count_cells(gains) == 1;
    if (!corridor.goes_on) return;
    corridor.length = count_cells(corridor.cells);
    for (int i = 0; i < vectors_; ++i) {
      corridor.cells[i] |= gains[i];
      held[i] = gains[i];
    }
  }

  /// A side that has run out of room keeps its cells, and spreads from none of them.
  void leave_behind(Corridor& corridor, Plane& held) const {
    for (int i = 0; i < vectors_; ++i) corridor.cells[i] |= std::exchange(held[i], Rows{});
  }

  Rows bit_of(Spot spot) const { return lane_masks_[y_of(spot)] << x_of(spot); }
  void add(Plane& plane, Spot spot) const { plane[vector_of_[y_of(spot)]] |= bit_of(spot); }

  Rows above(const Plane& plane, int i) const {
    return i == 0 ? to_next_lane(plane[vectors_ - 1]) : plane[i - 1];
  }
  Rows neighbours(const Plane& plane, int i) const {
    const Rows below = i + 1 == vectors_ ? to_previous_lane(plane[0]) : plane[i + 1];
    return plane[i] << 1 | plane[i] >> 1 | above(plane, i) | below;
  }

  bool borders_a_side(Spot spot) const {
    const int i = vector_of_[y_of(spot)];
    return any_bit((neighbours(held_[0], i) | neighbours(held_[1], i)) & bit_of(spot));
  }

  /// One move for both sides, in place. Gives whether each reached anything.
  std::array<bool, 2> spread_once(Plane& open) {
    Plane& mine = held_[0];
    Plane& theirs = held_[1];
    Rows my_above = above(mine, 0);
    Rows their_above = above(theirs, 0);
    Rows my_gains{};
    Rows their_gains{};
    const auto spread_vector = [&](int i, Rows my_below, Rows their_below) {
      const Rows my_rows = mine[i];
      const Rows their_rows = theirs[i];
      const Rows my_reach = (my_rows << 1 | my_rows >> 1 | my_above | my_below) & open[i];
      const Rows their_reach = (their_rows << 1 | their_rows >> 1 | their_above | their_below) & open[i];
      open[i] ^= my_reach | their_reach;
      mine[i] = my_rows | (my_reach & ~their_reach);
      theirs[i] = their_rows | (their_reach & ~my_reach);
      my_gains |= my_reach;
      their_gains |= their_reach;
      my_above = my_rows;
      their_above = their_rows;
    };
    const Rows my_last_below = to_previous_lane(mine[0]);
    const Rows their_last_below = to_previous_lane(theirs[0]);
    for (int i = 0; i + 1 < vectors_; ++i) spread_vector(i, mine[i + 1], theirs[i + 1]);
    spread_vector(vectors_ - 1, my_last_below, their_last_below);
    return {any_bit(my_gains), any_bit(their_gains)};
  }

  int count_cells(const Plane& plane) const {
    BitCounter counter;
    for (int i = 0; i < vectors_; ++i) counter.add(plane[i]);
    return counter.total();
  }

  int count_edges(const Plane& plane) const {
    BitCounter counter;
    for (int i = 0; i < vectors_; ++i) {
      counter.add(plane[i] & plane[i] >> 1);
      counter.add(plane[i] & above(plane, i));
    }
    return counter.total();
  }

  int height_;
  int vectors_;
  std::array<std::uint8_t, window_side> vector_of_{};
  /// For each row, bit 0 of its lane.
  std::array<Rows, window_side> lane_masks_{};
  Plane free_{};
  std::array<Plane, 2> held_{};
};

}  // namespace

std::unique_ptr<Terrain> make_bitboard_terrain(int width, int height) {
  if (width <= 32 && height <= 32)
    return std::make_unique<BitboardTerrain<NarrowRows, std::uint32_t, 8>>(height);
  return std::make_unique<BitboardTerrain<WideRows, std::uint64_t, 32>>(height);
}

}  // namespace palestra::nibbles::champion
