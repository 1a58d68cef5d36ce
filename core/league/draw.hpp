#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <vector>

#include "core/league/match.hpp"

namespace palestra::league {

/// The matches that a schedule has drawn so far, with their results, and who is still there to play.
class Draw {
 public:
  int entrant_count() const { return static_cast<int>(presence_.size()); }
  bool is_withdrawn(int entrant) const { return presence_[entrant] != Presence::present; }
  /// Everybody, in order of entry, but those who withdrew before the league's first result.
  std::vector<int> field() const;

  const Match* find(int number) const;
  /// In order of number, from `first` to `last`.
  std::vector<const Match*> matches(int first = 1, int last = INT32_MAX) const;
  /// The matches that have a result, in order of number.
  std::vector<const Match*> played() const;
  /// The numbers of the matches that can be played now.
  const std::set<int>& open() const { return open_; }
  int played_count() const { return played_count_; }
  /// Results that a void has put out of the schedule, for now or for good.
  int set_aside_count() const { return static_cast<int>(set_aside_.size()); }
  int next_number() const { return static_cast<int>(by_number_.size()) + 1; }

  /// Draws a match, unless that number is drawn already. A result that was set aside counts again if it is of
  /// the same number and entrants.
  const Match& add(const Slot& slot, const std::vector<int>& entrants);
  /// Undraws every match from this number on, and sets their results aside.
  void take_back(int first);

  void enter() { presence_.push_back(Presence::present); }
  void withdraw(int entrant);
  void record(int number, std::vector<Seat> seats, int line);
  void make_void(int number);

 private:
  enum class Presence { present, withdrawn, never_played };

  /// Makes a match without a result open, or a walkover if it has too few entrants left.
  void review(Match& match);

  std::vector<Presence> presence_;
  /// Null where a number is not drawn.
  std::vector<std::unique_ptr<Match>> by_number_;
  std::set<int> open_;
  std::multimap<int, Match> set_aside_;
  std::map<int, int> times_voided_;
  int played_count_ = 0;
  bool begun_ = false;
};

}  // namespace palestra::league
