#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/games/protocol.hpp"

namespace palestra::games {

/// The seed of the `index`th game of a series. The first game has the series' own, so the seed reported for
/// any game plays that game again alone.
Seed game_seed(Seed series_seed, std::int64_t index);

/// Which of a series' players has a seat in one of its games. All count from 0.
constexpr int player_in_seat(int game, int seat, int player_count) {
  return (seat + game) % player_count;
}

/// The scores of one game, from each seat's place in it.
std::vector<double> scores_of_places(const std::vector<int>& places);

/// Games in sets that share a seed, with the seats rotated within a set. It is a league's match, and with two
/// players and two games a comparison's pair.
///
/// This is the one policy for a bot that is down. A bot that faults is probed after that game. If it is
/// there, the fault stands. If not, the series ends with no result, to be played again when the bot is back.
class Series : public Match {
 public:
  /// `games` is rounded up to whole sets. The players in `repeat_offenders` have ended this series that way
  /// too often: their faults stand, and they get a few seconds to come back before the next game.
  Series(const Game& game, Setup setup, int games, std::vector<int> repeat_offenders = {});

  /// While two players are level at the end, it plays another pair of games, up to this many.
  void allow_deciders(int pairs) { deciders_ = pairs; }

  net::Step step() override;
  void answer(std::span<const net::Reply> replies) override;
  bool over() const override { return down_ >= 0 || (!playing_ && suspects_.empty()); }
  Result result() const override { return {scores_}; }
  Json record() const override { return Json::object({{"games", records_}}); }

  /// The player whose bot ended it by being down, or -1; and how it failed.
  int down() const { return down_; }
  const std::string& problem() const { return problem_; }
  /// The first player's score in each game.
  const std::vector<double>& first_scores() const { return first_scores_; }

 private:
  void go_on();

  const Game& game_;
  Setup setup_;
  int games_;
  int deciders_ = 0;
  std::vector<int> repeat_offenders_;
  std::unique_ptr<Match> playing_;
  std::vector<double> scores_;
  std::vector<double> first_scores_;
  Json records_ = Json::array();
  /// The players that faulted in the game just over. The last is being probed.
  std::vector<int> suspects_;
  std::optional<Probe> probe_;
  int probes_failed_ = 0;
  int down_ = -1;
  std::string problem_;
};

/// The setup of one of a series' games, from 0.
Setup setup_of_game(const Setup& series, int game);

/// The setup of the games that decide a drawn match, where the game played that match in its own way.
Setup setup_of_deciders(Setup match);

/// Each game of a match's record. A match that the game played in its own way is one story, and any deciding
/// games follow it.
std::vector<Story> retell_match(const Game& game, const Setup& setup, JsonView record, StoryOptions options);

}  // namespace palestra::games
