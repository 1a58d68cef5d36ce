#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/league/standings.hpp"

// A league's results for other programs and for people. The words are English.
namespace palestra::league {

/// "Round 3", "Group B", "Semi-final".
std::string describe_stage(const League& league, const Match& match);
/// "Ana 3-1 Bo", "Ana v Bo", "Ana has a bye", or for more than two "1. Ana 7, 2. Bo 4, ...".
std::string describe_match(const League& league, const Match& match);
constexpr std::array<std::string_view, fault_names.size()> fault_verbs{"timed out", "could not be reached",
                                                                       "gave a bad answer"};
/// "timed out in 2 games and gave a bad answer in 1"; empty if there are none.
std::string describe_faults(const Faults& faults);
/// One sentence for each entrant that has faulted.
std::vector<std::string> fault_lines(const League& league, const std::vector<Row>& rows);
std::string describe_act(const League& league, const Act& act);
/// "A", ... "Z", "AA", ...
std::string group_letters(int group);
/// "3", "2.5" or "0.33".
std::string score_text(double score);

Json standings_json(const League& league, const std::vector<Row>& rows);
Json to_json(const League& league, const Match& match);
Json to_json(const League& league, const Act& act);

/// RFC 4180. A field that a spreadsheet would run as a formula gets an apostrophe before it.
std::string csv_field(std::string_view text);
std::string standings_csv(const League& league, const std::vector<Row>& rows);
/// One row for each seat of each match.
std::string matches_csv(const League& league, const std::vector<const Match*>& matches);

/// Text that stays text in an element or a quoted attribute.
std::string html_text(std::string_view text);

/// Every such page has this near its start.
constexpr std::string_view report_mark = "color-scheme: light dark; --line:";
/// One page with no scripts and no links: the table, the ratings, the format's own view, and the host's acts.
std::string html_report(const League& league, const std::vector<Row>& rows);

}  // namespace palestra::league
