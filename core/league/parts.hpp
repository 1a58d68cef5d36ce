#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "core/league/journal.hpp"

// A part holds the results that one shard played, until they are merged into the journal.
namespace palestra::league {

constexpr std::string_view part_format = "palestra-league-part";
constexpr int part_version = 1;
constexpr int max_shards = 100'000;

struct Shard {
  /// From 1.
  int index = 1;
  int count = 1;
};

/// The shard's share of the open matches. It goes by a match's number, so it stays the same while other
/// shards' parts are merged.
std::set<int> matches_of(const Shard& shard, const League& league);

std::string part_header(const Journal& journal);

/// The results of one or more parts of a league.
class Parts {
 public:
  explicit Parts(const Journal& journal) : journal_(journal) {}

  /// What a LineReader over one part should call. It refuses a part of another league.
  LineReader::Handler reader();

  /// Whether a header that was read covers all the journal's entrants. If not, a shard must add one before it
  /// plays, or its results could be merged into a copy of the journal that has other newcomers.
  bool covers_all_entrants() const {
    return entrants_vouched_for_ == journal_.league().draw().entrant_count();
  }

  /// The numbers of the open matches that these parts have played.
  std::set<int> awaited() const;
  /// Takes out the next line that the league awaits, or gives "". Put it in the journal before asking again.
  std::string take_awaited();

  /// Of the results that are left, how many the journal holds already...
  int known_count() const;
  /// ...and how many it has no use for: voided, drawn otherwise since, or played elsewhere first.
  int stale_count() const { return static_cast<int>(results_.size()) - known_count(); }

 private:
  struct Entry {
    Result result;
    std::string line;
  };

  void check_header(std::string_view line);

  const Journal& journal_;
  std::multimap<int, Entry> results_;
  int next_number_ = 0;
  int entrants_vouched_for_ = 0;
};

}  // namespace palestra::league
