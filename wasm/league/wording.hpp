#pragma once

#include <string>

#include "core/league/league.hpp"

// A league in the page's language.
namespace palestra::page {

/// "Nibbles · Cup"
std::string league_kind(const league::Settings& settings);
/// Its title, or failing that its kind.
std::string league_title(const league::Settings& settings);
std::string stage_in_words(const league::League& league, const league::Match& match);
/// The name of a knockout round with room for that many.
std::string knockout_in_words(int size);
/// "Ana wins", or "A draw".
std::string verdict_in_words(const league::League& league, const league::Match& match);
std::string match_in_words(const league::League& league, const league::Match& match);
/// "Ana is the champion", for a league that is finished.
std::string ending_in_words(const league::League& league);
/// "no answer in time: 3; unreachable: 1", or empty.
std::string faults_in_words(const league::Faults& faults);
/// A line for each entrant that had any.
std::string faults_of_match(const league::League& league, const league::Match& match);
std::string act_in_words(const league::League& league, const league::Act& act);

/// "3", "2½" or "½"; and "1.33" where more than two share a match.
std::string points_text(double points);
/// "40 s", "12 min", "3 h 20 min": never more exact than an estimate can be.
std::string duration_text(double seconds);

}  // namespace palestra::page
