#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace palestra {

/// What an alpha-beta search has learnt about positions in which both sides move at once.
class Transpositions {
 public:
  struct Entry {
    std::uint64_t key = 0;
    /// The score lies between these, when searched to `depth`.
    int least = 0;
    int most = 0;
    std::int16_t depth = -1;
    /// The best move, and the best reply to each move, in the search's own numbering.
    std::uint8_t move = unknown;
    std::array<std::uint8_t, 4> replies{unknown, unknown, unknown, unknown};

    bool settles(int wanted_depth, int alpha, int beta) const {
      return depth >= wanted_depth && (least >= beta || most <= alpha || least == most);
    }
    int settled_score(int beta) const { return least >= beta ? least : most; }
    void note(int searched_depth, int score, int alpha, int beta) {
      depth = static_cast<std::int16_t>(searched_depth);
      least = score > alpha ? score : INT32_MIN;
      most = score < beta ? score : INT32_MAX;
    }
  };
  static constexpr std::uint8_t unknown = UINT8_MAX;

  /// An empty entry if the position is not known.
  Entry find(std::uint64_t key) const {
    const Entry& entry = entries_[slot(key)];
    return entry.key == key ? entry : Entry{key};
  }

  /// The table grows with the search, so that a short one does not pay for clearing a large one.
  void store(const Entry& entry) {
    Entry& place = entries_[slot(entry.key)];
    used_ += place.depth < 0 ? 1 : 0;
    place = entry;
    if (2 * used_ < entries_.size() || entries_.size() >= max_entries) return;
    for (const Entry& old : std::exchange(entries_, std::vector<Entry>(4 * entries_.size()))) {
      if (old.depth >= 0) entries_[slot(old.key)] = old;
    }
  }

 private:
  static constexpr std::size_t max_entries = std::size_t{1} << 18;

  std::size_t slot(std::uint64_t key) const { return (key >> 40) & (entries_.size() - 1); }

  std::vector<Entry> entries_ = std::vector<Entry>(256);
  std::size_t used_ = 0;
};

}  // namespace palestra
