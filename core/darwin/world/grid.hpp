#pragma once

#include <span>
#include <vector>

#include "core/darwin/world/bot.hpp"

namespace palestra::darwin {

/// The bots' discs in flat arrays, sorted by row and column of the field, so that a stretch of a row is one
/// run of entries that can be tested four at a time.
///
/// Collisions move bots while it is in use. An entry always has its bot's true place, and keeps its position
/// in the order until the bot has drifted too far; then it joins the strays at the end, which every search
/// reads.
class Grid {
 public:
  /// Entries from `first` up to `end`. Reading up to three more is safe.
  struct Run {
    int first;
    int end;
  };

  void build(std::span<const Bot> bots, std::span<const int> living, Vec field);
  /// Until the next build, changes need not be followed.
  void close() { open_ = false; }
  /// Follows a bot that was born, moved or changed size.
  void update(const Bot& bot) {
    if (open_) follow(bot);
  }
  void remove(const Bot& bot);
  /// Whether there are so many strays that building again would pay.
  bool is_untidy() const { return count_ - sorted_ > 24 + sorted_ / 16; }

  int row_at(float place) const { return index_at(place * rows_per_unit_, rows_); }
  int column_at(float place) const { return index_at(place * columns_per_unit_, columns_); }
  float row_height() const { return row_height_; }
  Run run(int row, int first_column, int last_column) const {
    return {starts_[row * columns_ + first_column], starts_[row * columns_ + last_column + 1]};
  }
  Run strays() const { return {sorted_, count_}; }
  /// How far an entry may be from the row and column in which it is filed.
  float drift() const { return drift_; }

  /// Calls `visit(entry)` for groups of four entries that hold every bot within `reach` of `centre` on both
  /// axes. A bot may be in two groups.
  template <typename Visit>
  void visit_near(Vec centre, float reach, Visit visit) const {
    reach += drift_;
    const int first_column = column_at(centre.x - reach);
    const int last_column = column_at(centre.x + reach);
    const int last_row = row_at(centre.y + reach);
    for (int row = row_at(centre.y - reach); row <= last_row; ++row) {
      const Run entries = run(row, first_column, last_column);
      for (int entry = entries.first; entry < entries.end; entry += 4) visit(entry);
    }
    for (int entry = sorted_; entry < count_; entry += 4) visit(entry);
  }

  // By entry. One that holds no bot lies too far away to match anything.
  std::vector<float> x;
  std::vector<float> y;
  std::vector<float> radius;
  /// At least how far from its centre the bot's motion lets a shot meet it, beyond its radius.
  std::vector<float> sweep;
  std::vector<int> slot;
  float max_radius = 0;
  float max_sweep = 0;

 private:
  static int index_at(float scaled, int count) {
    return static_cast<int>(limit(scaled, 0, static_cast<float>(count - 1)));
  }
  void follow(const Bot& bot);
  void write(int entry, const Bot& bot);
  void pad();

  struct Filing {
    int entry = -1;
    int cell = 0;
    Vec place;
  };

  bool open_ = false;
  int rows_ = 1;
  int columns_ = 1;
  float rows_per_unit_ = 0;
  float columns_per_unit_ = 0;
  float row_height_ = 0;
  float drift_ = 0;
  int sorted_ = 0;
  int count_ = 0;
  std::vector<int> starts_;
  /// By slot.
  std::vector<Filing> filings_;
};

}  // namespace palestra::darwin
