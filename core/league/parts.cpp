#include "core/league/parts.hpp"

#include <algorithm>
#include <utility>

#include "core/common/error.hpp"

namespace palestra::league {

std::set<int> matches_of(const Shard& shard, const League& league) {
  std::set<int> share;
  for (const int number : league.draw().open()) {
    if ((number - 1) % shard.count == shard.index - 1) share.insert(share.end(), number);
  }
  return share;
}

std::string part_header(const Journal& journal) {
  const int entrants = journal.league().draw().entrant_count();
  return seal(Json::object({{"format", part_format},
                            {"version", part_version},
                            {"league", journal.fingerprint(entrants)},
                            {"entrants", entrants}}));
}

void Parts::check_header(std::string_view line) {
  const Json header = Json::parse(line, Message("journal.json"));
  check_format(header.view(), part_format, part_version);
  const int entrants = header.view()["entrants"].integer(2);
  if (entrants > journal_.league().draw().entrant_count() ||
      header.view()["league"].text() != journal_.fingerprint(entrants)) {
    throw InputError(Message("journal.other-league", {{"journal", journal_.reader().source()}}));
  }
  entrants_vouched_for_ = std::max(entrants_vouched_for_, entrants);
}

LineReader::Handler Parts::reader() {
  return [this, first = true](std::string_view line, int /*number*/) mutable {
    // A later header vouches for entrants that have joined since, or begins a part that was joined to this
    // one.
    if (std::exchange(first, false) || line.starts_with(R"({"format":)")) return check_header(line);
    Result result = read_result(line);
    const int number = result.number;
    results_.emplace(number, Entry{std::move(result), std::string(line) + "\n"});
  };
}

std::set<int> Parts::awaited() const {
  std::set<int> numbers;
  for (const auto& [number, entry] : results_) {
    if (journal_.league().awaits(entry.result)) numbers.insert(number);
  }
  return numbers;
}

std::string Parts::take_awaited() {
  // A match hangs only on matches with lower numbers, so one pass in order finds them all.
  for (auto entry = results_.lower_bound(next_number_); entry != results_.end(); ++entry) {
    if (!journal_.league().awaits(entry->second.result)) continue;
    next_number_ = entry->first;
    return std::move(results_.extract(entry).mapped().line);
  }
  return "";
}

int Parts::known_count() const {
  const auto same_outcome = [](const Seat& a, const Seat& b) {
    return a.entrant == b.entrant && a.place == b.place && a.score == b.score;
  };
  return static_cast<int>(std::count_if(results_.begin(), results_.end(), [&](const auto& entry) {
    const Match* const match = journal_.league().draw().find(entry.first);
    const std::vector<Seat>& seats = entry.second.result.seats;
    return match != nullptr && match->is_played() &&
           std::equal(seats.begin(), seats.end(), match->seats.begin(), match->seats.end(), same_outcome);
  }));
}

}  // namespace palestra::league
