#include "cli/league/replay.hpp"

#include <fmt/core.h>

#include "cli/files.hpp"
#include "cli/league/output.hpp"
#include "cli/nibbles/play.hpp"
#include "cli/replay_file.hpp"
#include "core/common/error.hpp"
#include "core/darwin/replay.hpp"
#include "core/fixtures/darwin_match.hpp"
#include "core/fixtures/nibbles_match.hpp"
#include "core/fixtures/nibbles_record.hpp"
#include "core/league/report.hpp"

namespace palestra::cli {
namespace {

struct Retelling {
  /// Whole replay documents.
  std::vector<Json> replays;
  std::string story;
};

Retelling retell_nibbles(JsonView rules, const std::vector<league::Entrant>& players, JsonView record,
                         int only) {
  const std::vector<nibbles::Replay> games =
      fixtures::unpack_games(record, fixtures::read_nibbles_rules(rules).game, players);
  if (only > static_cast<int>(games.size())) {
    throw InputError(fmt::format("--game: this match has {} games.", games.size()));
  }
  Retelling retelling;
  for (int game = 1; game <= static_cast<int>(games.size()); ++game) {
    if (only != 0 && only != game) continue;
    const nibbles::Replay& replay = games[game - 1];
    retelling.replays.push_back(to_json(replay));
    const nibbles::Game end = game_after(replay, replay.result.turns);
    for (const nibbles::Loss& loss : end.losses()) {
      retelling.story += fmt::format("Game {}: snake {}\n", game, describe_loss(loss, replay));
    }
  }
  return retelling;
}

/// The journal says how each round ended. A replay file needs more, and so a second playing.
Retelling retell_darwin(const darwin::MatchSetup& setup, JsonView record, bool with_replay) {
  Retelling retelling;
  int number = 0;
  for (const JsonView round : record["rounds"].items()) {
    const std::optional<JsonView> winner = round.find("winner");
    const int last = static_cast<int>(setup.entrants.size()) - 1;
    retelling.story += fmt::format(
        "Round {}: {} at cycle {}\n", ++number,
        winner
            ? fmt::format("{} wins by {}", setup.entrants[winner->integer(0, last)].name, round["by"].text())
            : "nobody survives",
        round["cycles"].integer());
  }
  if (!with_replay) return retelling;
  const darwin::MatchResult result = darwin::play_match(setup);
  if (const std::optional<int> round = fixtures::first_departure(record, result)) {
    throw InputError(fmt::format(
        "round {} does not play as it did. Version {} of the engine played it, and this is version {}.",
        *round + 1, record["engine"].integer(), darwin::engine_version));
  }
  retelling.replays.push_back(darwin::replay_to_json(setup, result));
  return retelling;
}

}  // namespace

void replay_league_match(const JournalFile& journal, const ReplayRequest& request) {
  const league::League& league = journal.league();
  const league::Match& match = league.played_match(request.match);
  const std::vector<league::Entrant> players = fixtures::players_of(league, match.seats);
  if (players.size() < 2) {
    throw InputError(
        fmt::format("match {} was decided by forfeit, so there is nothing to watch.", match.number));
  }
  if (!request.out.empty()) check_writable(request.out);
  const Json record = league::read_record(journal.line(match.line));
  const JsonView rules = league.settings().rules.view();
  const bool snakes = fixtures::game_of(league.settings()) == fixtures::Game::nibbles;
  if (!snakes && request.game != 0) throw InputError("--game is only for Nibbles. Leave it out.");
  const Retelling retelling =
      snakes ? retell_nibbles(rules, players, record.view(), request.game)
             : retell_darwin(fixtures::darwin_setup(rules, players, league.match_seed(match.number)),
                             record.view(), request.json || !request.out.empty());
  if (!request.out.empty()) write_replay(request.out, retelling.replays.at(0));
  if (request.json) {
    fmt::print("{}\n", to_json(league, match).set("replays", Json::array_of(retelling.replays)).dump());
  } else {
    fmt::print("{}{}", match_line(league, match), retelling.story);
  }
}

}  // namespace palestra::cli
