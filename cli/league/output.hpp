#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/league/standings.hpp"
#include "host/line_file.hpp"

// What the league's commands print.
namespace palestra::cli {

/// Tells the user, if the file that has just been read ends in one.
void mention_torn_line(const league::LineReader& reader);
std::unique_ptr<host::JournalFile> open_journal(const std::string& path, host::LineFile::Access access);

/// "  12  Semi-final    Ana 3-1 Bo"
std::string match_line(const league::League& league, const league::Match& match);
/// "14 of 28 matches played." or "Finished after 28 matches."
std::string progress_line(const league::League& league);
void print_table(const league::League& league, const std::vector<league::Row>& rows);

/// The table, and for a comparison its figures. In JSON, `details` are added.
void print_standings(const host::JournalFile& journal, const std::vector<league::Row>& rows, bool json,
                     const Json& details = Json::object());

/// After a change: what it did, and the command that plays on if there is more to play.
void print_change(const league::League& league, const std::string& path, const std::string& what, bool json,
                  Json details = Json::object());

}  // namespace palestra::cli
