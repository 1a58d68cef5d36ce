#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/common/hash.hpp"
#include "core/league/league.hpp"
#include "core/league/lines.hpp"

// The journal is the one record of a league; docs/journal.md gives its format. Every change is made the same
// way: build its lines here, store them, and feed them to the Journal. A builder changes nothing, and throws
// InputError for what the league would refuse.
namespace palestra::league {

constexpr std::string_view journal_format = "palestra-league";
constexpr int journal_version = 1;
constexpr int max_reason_characters = 500;

/// Reads a journal, and keeps the league that it describes. The games' records are not kept.
class Journal {
 public:
  /// `source` starts every message.
  explicit Journal(std::string source) : reader_(std::move(source)) {}
  /// Reads all of one that is in memory.
  Journal(std::string source, std::string_view bytes);

  /// As LineReader's. The league is there after `finish`.
  void feed(std::string_view bytes);
  void finish();

  const League& league() const { return *league_; }  // NOLINT(bugprone-unchecked-optional-access)
  const LineReader& reader() const { return reader_; }
  /// A hash of the settings and the first `entrant_count` entrants, which tells this league from others.
  std::string fingerprint(int entrant_count) const { return fingerprints_.at(entrant_count).hex(); }

 private:
  void read_line(std::string_view line, int number);
  void read_header(std::string_view line);

  LineReader reader_;
  std::optional<League> league_;
  std::vector<Hasher> fingerprints_;
};

/// By the first bytes of a file, for where a file may be of several kinds.
bool looks_like_a_journal(std::string_view bytes);

/// The lines of a new league. The entrants come in order of seeding; those with one name are told apart.
std::string founding_lines(const Settings& settings, std::vector<Entrant> entrants);
std::string entry_lines(const League& league, std::vector<Entrant> newcomers);
/// The same, where a newcomer may take the name of the entrant that it replaces.
std::string entry_lines(const League& league, std::vector<Entrant> newcomers, int replaced);
std::string retirement_line(const League& league, int entrant, std::string_view reason);
std::string url_line(const League& league, int entrant, std::string_view url);
std::string rename_line(const League& league, int entrant, std::string_view name);
std::string void_line(const League& league, int number, std::string_view reason);
/// `record` is whatever the game needs to show the match again.
std::string result_line(const Result& result, Seed seed, Json record);

/// Reads a line that result_line made. Of its record it reads only the bots' faults.
Result read_result(std::string_view line);
Json read_record(std::string_view line);

}  // namespace palestra::league
