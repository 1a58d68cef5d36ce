#include "core/games/endings.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "core/common/text.hpp"
#include "core/games/jobs.hpp"
#include "core/league/report.hpp"

namespace palestra::games {
namespace {

std::string describe_fault(JsonView fault, const Setup& game) {
  const int id = fault["id"].integer(1, 2);
  const std::optional<JsonView> detail = fault.find("detail");
  return fmt::format("{} ({}) {} on turn {}{}", id, game.players[id - 1].name,
                     league::fault_verbs[fault["cause"].choice(league::fault_names)], fault["turn"].integer(),
                     detail ? ": " + printable(detail->text(), 300) : "");
}

}  // namespace

void Endings::add(const league::League& league, const league::Match& match, JsonView record) {
  const Setup setup = setup_of(league, match);
  const std::vector<JsonView> games = record["games"].items();
  for (int game = 0; game < static_cast<int>(games.size()); ++game) {
    const std::optional<JsonView> faults = games[game].find("faults");
    if (!faults || faults->items().empty()) continue;
    if (++games_with_faults > 1 && match.number >= first_fault_match_) continue;
    first_fault_match_ = match.number;
    first_fault = describe_fault(faults->items().front(), setup_of_game(setup, game));
  }
  if (match.seats[0].entrant != 0) return;
  const std::vector<Story> stories = retell_match(game_named(league.settings().game), setup, record, {});
  for (int game = 0; game < static_cast<int>(stories.size()); ++game) {
    const Story& story = stories[game];
    const std::string& own = story.causes.at(game % 2);
    const std::string& other = story.causes.at(1 - game % 2);
    if (own.empty() == other.empty()) {
      ++drawn[own.empty() ? "limit" : own];
    } else if (own.empty()) {
      ++won[other];
    } else {
      ++lost[own];
      const Loss loss{match.number, game + 1,     match.seats[1].entrant,   setup.seed,
                      own,          story.length, match.seats[0].score == 0};
      const auto rank = [](const Loss& each) {
        return std::tuple(!each.both_games, each.length, each.match);
      };
      Loss& example = best_example_.emplace(own, loss).first->second;
      if (rank(loss) < rank(example)) example = loss;
    }
  }
}

std::vector<Endings::Loss> Endings::telling_losses() const {
  constexpr std::size_t most = 3;
  std::vector<Loss> losses;
  losses.reserve(best_example_.size());
  for (const auto& example : best_example_) losses.push_back(example.second);
  std::stable_sort(losses.begin(), losses.end(),
                   [this](const Loss& a, const Loss& b) { return lost.at(a.cause) > lost.at(b.cause); });
  losses.resize(std::min(most, losses.size()));
  return losses;
}

}  // namespace palestra::games
