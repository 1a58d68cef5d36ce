#pragma once

#include "core/nibbles/champion/outlook.hpp"
#include "core/nibbles/champion/search.hpp"

// How the champion plays when two snakes are left on a board of the usual size.
namespace palestra::nibbles::champion {

/// Weighted features are divided by this.
constexpr int weight_scale = 16;

/// Scores are in thousandths of the logarithm of the odds of winning.
struct DuelWeights {
  /// For positions in which the snakes can meet, and for those in which they cannot.
  Features in_contact{};
  Features apart{};
  /// What a head-on crash is worth on this turn, and on a later one.
  int head_on_now = 0;
  int head_on_later = 0;
};

DuelWeights duel_weights_for(const Board& board, Preset preset);

/// Whether `search_duel` can play this board, and does so at least as well as `search`.
bool suits_duel_search(const Board& board, Preset preset);

/// Snake 0 of the outlook is the one in `seat`.
Outlook outlook_of(const Board& board, int seat, Preset preset, Vectors vectors = Vectors::widest);

/// The budget is in the units of `work_per_ms`.
Choice search_duel(const Board& board, int seat, const Circumstances& circumstances, std::int64_t work_budget,
                   const DuelWeights& weights);

}  // namespace palestra::nibbles::champion
