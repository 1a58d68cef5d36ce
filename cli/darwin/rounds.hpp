#pragma once

#include <functional>

#include "core/darwin/match.hpp"

namespace palestra::cli {

/// Plays up to `count` of a match's rounds on `jobs` threads, showing progress, and hands each result to
/// `take` in order, on this thread, for as long as it returns true.
void play_rounds(const darwin::MatchSetup& setup, int count, int jobs, bool keep_ledger,
                 const std::function<bool(darwin::RoundResult)>& take);

}  // namespace palestra::cli
