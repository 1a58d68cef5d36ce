#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/league/journal.hpp"
#include "core/league/report.hpp"

namespace palestra::league {

/// Decides a match by giving its seats their scores.
using Judge = std::function<void(std::vector<Seat>& seats, Seed seed)>;

/// The lower index always wins.
void seeding_holds(std::vector<Seat>& seats, Seed seed);
void all_drawn(std::vector<Seat>& seats, Seed seed);
/// Wins, draws and losses, from the match's seed alone.
void by_chance(std::vector<Seat>& seats, Seed seed);
/// The higher of these, by entrant, always wins.
Judge by_strength(std::vector<double> strengths);

/// Entrants called A, B, C and so on.
std::vector<Entrant> lettered(int count, int first = 0);

/// The lines with which the first release began such a league.
std::string founded_in_version_1(const Settings& settings, int count);

/// A league whose matches are decided on paper, with the text of its journal.
class PaperLeague {
 public:
  PaperLeague(const Settings& settings, std::vector<Entrant> entrants);
  PaperLeague(const Settings& settings, int count) : PaperLeague(settings, lettered(count)) {}
  explicit PaperLeague(std::string bytes);

  const League& operator*() const { return journal.league(); }
  const League* operator->() const { return &journal.league(); }

  void append(const std::string& lines);
  std::string line_for(int number, const Judge& judge) const;
  void play(int number, const Judge& judge) { append(line_for(number, judge)); }
  /// Plays the lowest open match, at most `count` times.
  void play_on(const Judge& judge, int count = INT32_MAX);
  void play_in_any_order(const Judge& judge, Random& random);

  /// The names, best first, with spaces between.
  std::string order() const;
  std::string table() const { return standings_json(**this, standings(**this)).dump(); }
  /// Each listed match as "stage: result".
  std::vector<std::string> story() const;

  std::string text;
  Journal journal;
};

constexpr std::array<Format, 6> all_formats = {Format::single, Format::round_robin, Format::swiss,
                                               Format::ladder, Format::hill,        Format::cup};

}  // namespace palestra::league
