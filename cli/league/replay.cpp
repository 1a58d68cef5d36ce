#include <memory>

#include <fmt/core.h>

#include "cli/league/commands.hpp"
#include "cli/league/output.hpp"
#include "cli/series.hpp"
#include "cli/words.hpp"
#include "core/games/jobs.hpp"
#include "core/league/report.hpp"
#include "host/files.hpp"

namespace palestra::cli {
namespace {

struct MatchReplayOptions {
  std::string path;
  std::string match;
  /// From 1; 0 for all.
  int game = 0;
  std::string out;
  bool ledger = false;
  bool json = false;
};

Exit replay_match(const MatchReplayOptions& options) {
  const std::unique_ptr<host::JournalFile> journal = open_journal(options.path, host::LineFile::Access::read);
  const league::League& league = journal->league();
  const league::Match& match = league.played_match(read_match_number(options.match));
  if (match.player_count() < 2) {
    throw InputError(
        fmt::format("match {} was decided by forfeit, so there is nothing to watch.", match.number));
  }
  if (!options.out.empty())
    host::check_writable(numbered_path(options.out, std::max(1, options.game)), host::replay_file);

  const games::Game& game = games::game_of(league.settings());
  const Json record = journal->record_of(match);
  const bool is_series = record.view().find("games").has_value();
  if (!is_series && options.game != 0 && !record.view().find("deciders"))
    throw InputError("--game is only for a match of several games. Leave it out.");
  const std::vector<games::Story> stories =
      games::retell_match(game, games::setup_of(league, match), record.view(),
                          {options.json || !options.out.empty(), options.ledger});
  if (options.game > std::ssize(stories)) {
    throw InputError(fmt::format("--game: this match has {}.", counted(std::ssize(stories), "game")));
  }
  if (options.ledger && stories.front().ledger.empty()) {
    throw InputError(fmt::format("--ledger: {} keeps none. Leave it out.", game.about().title));
  }

  std::string text = match_line(league, match);
  std::vector<Json> replays;
  std::vector<Json> ledgers;
  for (int number = 1; number <= std::ssize(stories); ++number) {
    if (options.game != 0 && options.game != number) continue;
    const games::Story& story = stories[number - 1];
    const std::string path = numbered_path(options.out, number);
    if (!path.empty() && (replays.empty() || path != options.out)) write_replay(path, story.replay);
    replays.push_back(story.replay);
    ledgers.push_back(story.ledger_json);
    for (const std::string& line : story.lines)
      text += (is_series || stories.size() > 1 ? fmt::format("Game {}: ", number) : "") + line + "\n";
    text += story.ledger;
  }
  Json document = to_json(league, match).set("replays", Json::array_of(replays));
  if (options.ledger) document.set("ledgers", Json::array_of(ledgers));
  fmt::print("{}", options.json ? document.dump() + "\n" : text);
  return Exit::done;
}

}  // namespace

void add_league_replay_command(Command league) {
  Command command = league.add("replay", "Tell how a match went, and save it as a replay file",
                               "palestra league replay cup.jsonl 12 --game 2 --out game.json");
  const auto options = std::make_shared<MatchReplayOptions>();
  command.argument("FILE", options->path, "The league's journal");
  command.argument("MATCH", options->match, "Its number, from `league matches`");
  command.integer("--game", options->game, 1, INT32_MAX, "Only this game of the match");
  command.text("--out", "FILE", options->out,
               "Save the first game as a replay; with {} in the name, save each under its number");
  command.flag("--ledger", options->ledger, "Darwin: show where each species' energy came from and went");
  command.json_flag(options->json);
  command.action([options] { return replay_match(*options); });
}

}  // namespace palestra::cli
