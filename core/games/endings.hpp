#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/games/game.hpp"
#include "core/league/league.hpp"

namespace palestra::games {

/// How the games of a comparison ended, seen from its first contender.
class Endings {
 public:
  struct Loss {
    int match = 0;
    /// From 1.
    int game = 0;
    int rival = 0;
    Seed seed = 0;
    std::string cause;
    int length = 0;
    /// It lost from both seats, so the start was not to blame.
    bool both_games = false;
  };

  /// Throws InputError if the record is malformed.
  void add(const league::League& league, const league::Match& match, JsonView record);

  /// The games, by what ended them for the one that lost. In a draw that is the contender.
  std::map<std::string, int> won;
  std::map<std::string, int> drawn;
  std::map<std::string, int> lost;
  /// Of every contender's games.
  int games_with_faults = 0;
  /// The earliest of those, in a sentence.
  std::string first_fault;

  /// A few losses worth watching: for each of the commonest causes the quickest, by preference in a pair that
  /// it lost twice.
  std::vector<Loss> telling_losses() const;

 private:
  std::map<std::string, Loss> best_example_;
  int first_fault_match_ = 0;
};

}  // namespace palestra::games
