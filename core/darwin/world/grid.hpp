#pragma once

#include <span>
#include <vector>

#include "core/darwin/world/bot.hpp"
#include "core/darwin/world/simd.hpp"

namespace palestra::darwin {

/// The bots' discs in flat arrays, sorted by row and column of the field, so that a stretch of a row is one
/// run of entries that can be tested four at a time.
///
/// Collisions move bots while it is in use. An entry always has its bot's true place, and keeps its position
/// in the order until the bot has drifted too far; then it joins the strays at the end, which every search
/// reads.
class Grid {
 public:
  /// By entry. One that holds no bot lies too far away to match anything.
  struct Discs {
    const float* x;
    const float* y;
    const float* radius;
    /// At least how far beyond its radius the bot's own motion lets a shot meet it.
    const float* sweep;
    const int* slot;
  };
  /// Entries from `first` up to `end`. Reading up to seven more is safe.
  struct Run {
    int first;
    int end;
  };
  struct Area {
    int first_column;
    int first_row;
    int last_column;
    int last_row;
  };

  void build(std::span<const Bot> bots, std::span<const int> living, Vec field);
  /// Until the next build, changes need not be followed.
  void close() { open_ = false; }
  /// Follows a bot that was born, moved or changed size.
  void update(const Bot& bot) {
    if (open_) follow(bot);
  }
  void remove(const Bot& bot);
  /// Follows a bot that has only changed size since the last build.
  void resize(int slot, float radius) {
    radius_[filings_[slot].entry] = radius;
    max_radius_ = std::max(max_radius_, radius);
  }
  /// Whether there are so many strays that building again would pay.
  bool is_untidy() const { return count_ - sorted_ > 24 + sorted_ / 16; }

  Discs discs() const { return {x_.data(), y_.data(), radius_.data(), sweep_.data(), slot_.data()}; }
  float max_radius() const { return max_radius_; }
  float max_sweep() const { return max_sweep_; }

  /// Where the bots are filed that lie up to so far to the left of, above, to the right of and below a point.
  Area area_around(Vec point, simd::Floats extents) const {
    const simd::Ints cells = cells_at(simd::Floats{point.x, point.y, point.x, point.y} +
                                      (extents + drift_) * simd::Floats{-1, -1, 1, 1});
    return {cells[0], cells[1], cells[2], cells[3]};
  }
  /// In scalars: clang 14's WebAssembly back end loops for ever on vector arithmetic of which one lane is
  /// used.
  int row_of(const Bot& bot) const {
    return nearest(limit(bot.position.y * cells_per_unit_[1], 0, last_cell_[1]));
  }
  Run run(int row, const Area& area) const {
    const int* const starts = &starts_[row * columns_];
    return {starts[area.first_column], starts[area.last_column + 1]};
  }
  Run strays() const { return {sorted_, count_}; }

  /// Calls `visit(entry)` for groups of four entries that hold every bot within `reach` of `centre` on both
  /// axes. A bot may be in two groups.
  template <typename Visit>
  void visit_near(Vec centre, float reach, Visit visit) const {
    const Area area = area_around(centre, simd::all(reach));
    for (int row = area.first_row; row <= area.last_row; ++row) {
      const Run entries = run(row, area);
      // Most runs fit in one group, and testing an empty one costs less than a mispredicted branch.
      int entry = entries.first;
      do visit(entry);
      while ((entry += simd::lanes) < entries.end);
    }
    for (int entry = sorted_; entry < count_; entry += simd::lanes) visit(entry);
  }

 private:
  /// Columns and rows, for (x, y, x, y).
  simd::Ints cells_at(simd::Floats places) const {
    const simd::Floats scaled = simd::raise_to(places * cells_per_unit_, simd::all(0));
    return simd::nearest(simd::lower_to(scaled, last_cell_));
  }
  void follow(const Bot& bot);
  void write(int entry, const Bot& bot);
  void pad();

  struct Filing {
    int entry = -1;
    int cell = 0;
    Vec place;
  };

  simd::Floats cells_per_unit_{};
  simd::Floats last_cell_{};
  bool open_ = false;
  int columns_ = 1;
  /// How far an entry may be from where it was filed.
  float drift_ = 0;
  float max_radius_ = 0;
  float max_sweep_ = 0;
  int sorted_ = 0;
  int count_ = 0;
  std::vector<float> x_, y_, radius_, sweep_;
  std::vector<int> slot_;
  std::vector<int> starts_;
  /// By slot.
  std::vector<Filing> filings_;
};

}  // namespace palestra::darwin
