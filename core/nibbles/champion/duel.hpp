#pragma once

#include "core/nibbles/champion/judge.hpp"
#include "core/nibbles/champion/search.hpp"

// How the champion plays when two snakes are left on a board of the usual size.
namespace palestra::nibbles::champion {

bool suits_duel_search(const Board& board);

/// Snake 0 of the outlook is the one in `seat`.
Outlook outlook_of(const Board& board, int seat, Preset preset, Vectors vectors = Vectors::widest);
Measures measures_of(const Board& board, int seat, Preset preset);

/// The budget is in the units of `work_per_ms`. Scores are in thousandths of the logarithm of the odds of
/// winning.
Choice search_duel(const Board& board, int seat, const Circumstances& circumstances, std::int64_t work_budget,
                   const Judge& judge);

}  // namespace palestra::nibbles::champion
