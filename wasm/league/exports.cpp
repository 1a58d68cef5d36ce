#include "wasm/league/exports.hpp"

#include <cctype>

#include "core/common/text.hpp"
#include "core/league/report.hpp"
#include "wasm/browser/page.hpp"

namespace palestra::page {
namespace {

/// "Friday cup!" gives "friday-cup", which any shell and file system take. A league with no title goes by the
/// file that it came from.
std::string file_stem(const LeagueRunner& runner) {
  const std::string& title = runner.league().settings().title;
  const std::string& source = runner.stored().file_name;
  std::string stem;
  for (const char byte : lower_case(title.empty() ? source.substr(0, source.rfind('.')) : title)) {
    const auto code = static_cast<unsigned char>(byte);
    if (std::isalnum(code) != 0 || code >= 0x80) {
      stem += byte;
    } else if (!stem.empty() && stem.back() != '-') {
      stem += '-';
    }
  }
  if (stem.ends_with('-')) stem.pop_back();
  return stem.empty() ? "league" : stem;
}

void save_csv(const std::string& name, const std::string& csv) {
  // Without a byte-order mark, Excel reads accents and emoji as Windows-1252.
  browser::save_file(name, "text/csv", "\xef\xbb\xbf" + csv);
}

}  // namespace

void export_journal(const LeagueRunner& runner) {
  browser::save_file(file_stem(runner) + ".jsonl", "application/jsonl", runner.stored().text());
}

void export_standings(const LeagueRunner& runner) {
  const league::League& league = runner.league();
  save_csv(file_stem(runner) + "-standings.csv", standings_csv(league, standings(league)));
}

void export_matches(const LeagueRunner& runner) {
  const league::League& league = runner.league();
  save_csv(file_stem(runner) + "-matches.csv", matches_csv(league, listed_matches(league)));
}

void export_report(const LeagueRunner& runner) {
  const league::League& league = runner.league();
  browser::save_file(file_stem(runner) + ".html", "text/html", html_report(league, standings(league)));
}

}  // namespace palestra::page
