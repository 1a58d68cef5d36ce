#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/common/json.hpp"
#include "core/pads/game.hpp"

namespace palestra::pads {

constexpr std::size_t top_ten_size = 10;
constexpr std::size_t max_player_name_characters = 40;

struct HighScore {
  /// May be empty.
  std::string name;
  /// YYYY-MM-DD.
  std::string date;
  int hits = 0;
  int misses = 0;
  int best_streak = 0;
  Milliseconds best_reaction = 0;
  Milliseconds mean_reaction = 0;

  bool operator==(const HighScore&) const = default;
};

/// The best games of each mode: most hits, then the lowest mean reaction time, then the earliest.
class TopTen {
 public:
  static constexpr std::string_view format = "palestra-pads-top-ten";
  static constexpr int version = 1;

  /// The lists alone: whoever stores them adds and checks the format and version. Throws InputError.
  static TopTen read(JsonView document);
  Json write() const;

  /// The place, from 0, if the game got in. A game without a hit never does.
  std::optional<int> add(Mode mode, const Tally& tally, std::string_view name, std::string_view date);
  void clear(Mode mode) { lists_[static_cast<int>(mode)].clear(); }

  /// Brings back scores that were cleared, among those that have been made since.
  void restore(Mode mode, const std::vector<HighScore>& cleared);

  const std::vector<HighScore>& of(Mode mode) const { return lists_[static_cast<int>(mode)]; }

 private:
  std::optional<int> insert(Mode mode, HighScore score);

  std::array<std::vector<HighScore>, mode_names.size()> lists_;
};

}  // namespace palestra::pads
