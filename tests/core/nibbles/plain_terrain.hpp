#pragma once

#include <algorithm>
#include <vector>

#include "core/nibbles/champion/terrain.hpp"

namespace palestra::nibbles::champion {

/// The race for cells as a breadth-first search over plain arrays: the bitboards' oracle, and their baseline.
class PlainTerrain final : public Terrain {
 public:
  explicit PlainTerrain(int height) : free_(spot_stride * (height + 2), blocked) {}

  static std::unique_ptr<Terrain> make(int /*width*/, int height) {
    return std::make_unique<PlainTerrain>(height);
  }

  void set_free(Spot spot, bool free) override { free_[spot] = free ? open : blocked; }

  Survey survey(Spot head, std::span<const Spot> rival_heads, std::span<const Release> releases) override {
    state_ = free_;
    held_[0].assign(1, head);
    held_[1].assign(rival_heads.begin(), rival_heads.end());
    for (const int side : {0, 1}) {
      for (const Spot spot : held_[side]) state_[spot] = holder(side);
    }
    Survey result;
    std::array<bool, 2> alive{true, true};
    std::array<bool, 2> in_corridor{true, true};
    std::array<std::size_t, 2> frontier{};
    std::array<std::size_t, 2> left_behind{};
    for (bool spreading = true; spreading || (!releases.empty() && (alive[0] || alive[1]));) {
      ++result.moves;
      reached_.clear();
      for (; !releases.empty() && releases.front().move == result.moves; releases = releases.subspan(1)) {
        const Spot spot = releases.front().spot;
        state_[spot] = open;
        for (const int side : {0, 1}) {
          if (alive[side] && neighbours_held_by(spot, side) > 0) reach(spot, side);
        }
      }
      for (const int side : {0, 1}) {
        for (; frontier[side] < held_[side].size(); ++frontier[side]) {
          for (const int step : spot_steps) reach(held_[side][frontier[side]] + step, side);
        }
      }
      const int reachers = settle(result);
      for (const int side : {0, 1}) {
        in_corridor[side] = in_corridor[side] && held_[side].size() == frontier[side] + 1;
        while (in_corridor[side] && left_behind[side] < frontier[side])
          state_[held_[side][left_behind[side]++]] = blocked;
        if ((reachers >> side & 1) == 0 && static_cast<int>(held_[side].size()) <= result.moves)
          alive[side] = false;
      }
      spreading = reachers != 0;
    }
    for (const int side : {0, 1}) {
      for (std::size_t i = 0; i < left_behind[side]; ++i) state_[held_[side][i]] = holder(side);
    }
    count(result);
    return result;
  }

  Region region(int side) const override {
    Region rows{};
    for (const Spot spot : held_[side]) rows[y_of(spot)] |= std::uint64_t{1} << x_of(spot);
    return rows;
  }

 private:
  // An open cell gains bit 0 or 1 as each side reaches it during a move.
  static constexpr std::uint8_t open = 4;
  static constexpr std::uint8_t blocked = 0;
  static constexpr std::uint8_t holder(int side) { return 8 << side; }

  void reach(Spot spot, int side) {
    if ((state_[spot] & open) == 0) return;
    if (state_[spot] == open) reached_.push_back(spot);
    state_[spot] |= 1 << side;
  }

  /// Hands out the cells reached on this move, and gives a bit for each side that reached any.
  int settle(Survey& result) {
    int reachers = 0;
    for (const Spot spot : reached_) {
      const int sides = state_[spot] & 3;
      reachers |= sides;
      result.contact |= sides == 3;
      state_[spot] = sides == 3 ? blocked : holder(sides - 1);
      if (sides != 3) held_[sides - 1].push_back(spot);
    }
    return reachers;
  }

  int neighbours_held_by(Spot spot, int side) const {
    return static_cast<int>(std::count_if(spot_steps.begin(), spot_steps.end(),
                                          [&](int step) { return state_[spot + step] == holder(side); }));
  }

  void count(Survey& result) const {
    for (const int side : {0, 1}) {
      result.cells[side] = static_cast<int>(held_[side].size());
      for (const Spot spot : held_[side]) {
        result.edges[side] +=
            (state_[spot + 1] == holder(side)) + (state_[spot + spot_stride] == holder(side));
        result.contact = result.contact || (side == 0 && neighbours_held_by(spot, 1) > 0);
      }
    }
  }

  std::vector<std::uint8_t> free_;
  std::vector<std::uint8_t> state_;
  std::array<std::vector<Spot>, 2> held_;
  std::vector<Spot> reached_;
};

}  // namespace palestra::nibbles::champion
