#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/darwin/match.hpp"
#include "core/games/game.hpp"

namespace palestra::games {

/// One of its games is one round. In a league's match an entrant scores the rounds that it wins, and if the
/// match has no winner all share first place.
const Game& darwin_game();

/// What a bot is called: the name of its file, without the folder or an ending of .txt or .dna.
std::string dna_name(std::string_view path);

/// All that it takes to play a match, or to watch it again.
darwin::MatchSetup darwin_setup(const Setup& setup);

/// Whether a round, from 0, ended in a second playing as the record says.
bool round_agrees(JsonView record, int index, const darwin::RoundResult& played);
/// The first finished round, from 0, in which a second playing departs from the record.
std::optional<int> first_departure(JsonView record, const darwin::MatchResult& played);

}  // namespace palestra::games
