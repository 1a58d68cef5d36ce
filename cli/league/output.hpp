#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/league/standings.hpp"

// What the league's commands print.
namespace palestra::cli {

/// Quoted only if a shell needs it, for a command that a person will read.
std::string shell_word(std::string_view word);

/// "  12  Semi-final    Ana 3-1 Bo"
std::string match_line(const league::League& league, const league::Match& match);
/// "14 of 28 matches played." or "Finished after 28 matches."
std::string progress_line(const league::League& league);
void print_table(const league::League& league, const std::vector<league::Row>& rows);

/// After a change: what it did, and the command that plays on if there is more to play.
void print_change(const league::League& league, const std::string& path, const std::string& what, bool json,
                  Json details = Json::object());

}  // namespace palestra::cli
