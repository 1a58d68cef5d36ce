#include "tests/core/league/paper_league.hpp"

namespace palestra::league {

void seeding_holds(std::vector<Seat>& seats, Seed /*seed*/) {
  for (Seat& seat : seats) {
    for (const Seat& other : seats) seat.score += other.entrant > seat.entrant ? 1 : 0;
  }
}

void all_drawn(std::vector<Seat>& seats, Seed /*seed*/) {
  for (Seat& seat : seats) seat.score = 1;
}

void by_chance(std::vector<Seat>& seats, Seed seed) {
  Random random(seed);
  for (Seat& seat : seats) seat.score = random.below(4) / 2.0;
}

Judge by_strength(std::vector<double> strengths) {
  return [strengths = std::move(strengths)](std::vector<Seat>& seats, Seed /*seed*/) {
    for (Seat& seat : seats) seat.score = strengths[seat.entrant];
  };
}

std::vector<Entrant> lettered(int count, int first) {
  std::vector<Entrant> entrants;
  for (int i = first; i < first + count; ++i) {
    entrants.push_back({.name = group_letters(i), .dna = "' " + group_letters(i)});
  }
  return entrants;
}

std::string founded_in_version_1(const Settings& settings, int count) {
  const League league(settings, count);
  Json header = Json::object({{"format", journal_format}, {"version", 1}});
  return seal(header.set_all(to_json(league.settings())).set("entrants", count)) +
         entry_lines(league, lettered(count));
}

PaperLeague::PaperLeague(const Settings& settings, std::vector<Entrant> entrants)
    : PaperLeague(founding_lines(settings, std::move(entrants))) {}

PaperLeague::PaperLeague(std::string bytes) : text(std::move(bytes)), journal("paper.jsonl", text) {}

void PaperLeague::append(const std::string& lines) {
  journal.feed(lines);
  text += lines;
}

std::string PaperLeague::line_for(int number, const Judge& judge) const {
  const Match& match = *journal.league().draw().find(number);
  Result result{number, match.voided, match.seats};
  const Seed seed = journal.league().match_seed(number);
  judge(result.seats, seed);
  place_by_score(result.seats);
  return result_line(result, seed, Json::object({{"moves", "UDLR"}}));
}

void PaperLeague::play_on(const Judge& judge, int count) {
  for (; count > 0 && !journal.league().finished(); --count)
    play(*journal.league().draw().open().begin(), judge);
}

void PaperLeague::play_in_any_order(const Judge& judge, Random& random) {
  for (const std::set<int>& open = journal.league().draw().open(); !open.empty();) {
    play(*std::next(open.begin(), random.below(static_cast<int>(open.size()))), judge);
  }
}

std::string PaperLeague::order() const {
  std::string names;
  for (const Row& row : standings(**this)) {
    names += (names.empty() ? "" : " ") + journal.league().entrants()[row.entrant].name;
  }
  return names;
}

std::vector<std::string> PaperLeague::story() const {
  std::vector<std::string> lines;
  for (const Match* match : listed_matches(**this)) {
    lines.push_back(describe_stage(**this, *match) + ": " + describe_match(**this, *match));
  }
  return lines;
}

}  // namespace palestra::league
