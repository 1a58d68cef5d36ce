#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/league/draw.hpp"
#include "core/league/entrant.hpp"
#include "core/league/schedule.hpp"
#include "core/league/settings.hpp"

namespace palestra::league {

/// How a match came out.
struct Result {
  int number = 0;
  /// Match::voided when it was played, which tells a replay from the result that was struck.
  int voided = 0;
  std::vector<Seat> seats;
};

/// Something that the host did after the league was made.
struct Act {
  enum class Kind { enter, retire, change_url, make_void, rename };
  Kind kind = Kind::enter;
  /// An entrant, or for a void the number of a match.
  int subject = 0;
  /// The new URL, the old name, or the host's reason.
  std::string text;
  int line = 0;
};

/// The state of a league: what its journal's lines add up to. Each change throws InputError, and changes
/// nothing, if the rules forbid it; `line` is where the journal holds it.
class League {
 public:
  /// Nothing is drawn until `founders` entrants have entered.
  League(Settings settings, int founders);

  const Settings& settings() const { return settings_; }
  const std::vector<Entrant>& entrants() const { return entrants_; }
  const Draw& draw() const { return draw_; }
  const std::vector<Act>& acts() const { return acts_; }

  bool founded() const { return draw_.entrant_count() >= founders_; }
  bool finished() const { return draw_.open().empty(); }
  /// Played, open and yet to be drawn. For a ladder that is not finished it is a guess.
  int expected_matches() const;
  Ranking rank() const { return schedule_->rank(draw_); }
  Seed match_seed(int number) const;

  /// By name, in any letter case.
  int entrant_named(std::string_view name) const;
  const Match& played_match(int number) const;
  /// Whether this is a result of an open match, as the match is drawn now.
  bool awaits(const Result& result) const;

  void check_entry(int newcomers) const;
  void check_present(int entrant) const;

  void enter(Entrant entrant, int line);
  void retire(int entrant, std::string reason, int line);
  void change_url(int entrant, std::string url, int line);
  void rename(int entrant, std::string name, int line);
  void record(Result result, int line);
  void make_void(int number, std::string reason, int line);

 private:
  void check_size(int entrant_count) const;

  Settings settings_;
  int founders_;
  std::vector<Entrant> entrants_;
  Draw draw_;
  std::unique_ptr<Schedule> schedule_;
  std::vector<Act> acts_;
};

}  // namespace palestra::league
