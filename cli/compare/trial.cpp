#include "cli/compare/trial.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "cli/league/gather.hpp"
#include "cli/league/output.hpp"
#include "cli/league/run.hpp"
#include "core/common/text.hpp"
#include "core/games/entrants.hpp"
#include "core/games/jobs.hpp"
#include "host/files.hpp"

namespace palestra::cli {
namespace {

const games::Game& game_of_argument(const std::string& text) {
  std::error_code absent;
  const bool is_player = text.find("://") != std::string::npos || net::is_command(lower_case(text));
  for (const games::Game* game : games::all_games()) {
    if (is_player || !game->about().builtins.empty()) continue;
    if (game->is_entrant_file(text) || std::filesystem::is_regular_file(text, absent)) return *game;
  }
  return *games::all_games().front();
}

/// What keeps a stored comparison from being the one that is asked for; empty if nothing does.
std::string_view difference_from(const league::League& stored, const league::League& wanted) {
  const auto same_player = [](const games::Entrant& a, const games::Entrant& b) {
    return a.name == b.name && a.url == b.url && a.dna == b.dna;
  };
  const league::Settings& settings = stored.settings();
  if (!settings.comparison) return "a league, not a comparison";
  if (!std::equal(stored.entrants().begin(), stored.entrants().end(), wanted.entrants().begin(),
                  wanted.entrants().end(), same_player)) {
    return "a comparison of other bots, or of other versions";
  }
  if (settings.game != wanted.settings().game || !(settings.rules == wanted.settings().rules))
    return "a comparison under other rules";
  if (settings.seed != wanted.settings().seed) return "a comparison with another --seed";
  return to_json(settings) == to_json(wanted.settings()) ? "" : "a comparison with other --games or --sprt";
}

}  // namespace

void TrialOptions::add_to(Command command) {
  add_game_option(command, every_game(), game,
                  "Which game they play (default: darwin for DNA files, otherwise nibbles)");
  rules.add_to(command, every_game(), {"--games"});
  programs.add_options(command);
  command.seed_option(seed);
  command.jobs_option(jobs);
  command.json_flag(json);
}

const games::Game& TrialOptions::game_for(const std::vector<std::string>& arguments) const {
  if (game != nullptr) return *game;
  if (&game_of_argument(arguments.front()) == &game_of_argument(arguments.back()))
    return game_of_argument(arguments.front());
  throw InputError("give two snakes or two DNA files, not one of each.");
}

games::Entrant TrialOptions::read_bot(const games::Game& chosen, const std::string& text) const {
  return chosen.about().builtins.empty() ? read_entrant_file(chosen, text).at(0) : chosen.read_entrant(text);
}

std::vector<games::Entrant> TrialOptions::read_rivals(const games::Game& chosen,
                                                      const std::vector<std::string>& arguments) const {
  std::vector<games::Entrant> rivals;
  for (const std::string& argument : arguments) {
    const std::vector<games::Entrant> more = gather_entrants(chosen, {{argument}}, {}).entrants;
    if (names_a_file(chosen, argument)) programs.check_allowed(more, argument);
    rivals.insert(rivals.end(), more.begin(), more.end());
  }
  if (rivals.empty()) throw InputError("name at least one rival.");
  return rivals;
}

std::unique_ptr<host::JournalFile> open_comparison(const std::string& path, league::Settings settings,
                                                   std::vector<games::Entrant> entrants, bool seed_given) {
  using Access = host::LineFile::Access;
  games::game_of(settings);
  hide_folders(entrants);
  if (path.empty())
    return std::make_unique<host::JournalFile>("the comparison", Access::scratch,
                                               founding_lines(settings, entrants));
  if (!host::is_journal_file(path)) host::LineFile::create(path, founding_lines(settings, entrants));
  std::unique_ptr<host::JournalFile> journal = open_journal(path, Access::write);
  if (!seed_given) settings.seed = journal->league().settings().seed;
  const league::Journal wanted(path, founding_lines(settings, entrants));
  if (const std::string_view other = difference_from(journal->league(), wanted.league()); !other.empty()) {
    throw InputError(fmt::format(
        "{}: it holds {}. Choose another name, or play it on with `palestra league run`.", path, other));
  }
  return journal;
}

bool play_comparison(host::JournalFile& journal, TrialOptions& options, const std::string& resume_command) {
  const league::League& league = journal.league();
  const std::vector<games::Entrant>& bots = league.entrants();
  RunOptions run{.stop_if_down = true, .print_results = false, .resume_command = resume_command};
  // A bot that is in every match, and keeps state, leaves nothing to play side by side.
  const bool in_turn = !games::all_stateless(bots.size() == 2 ? bots : std::vector{bots.front()});
  run.plan.runs_commands = true;
  run.plan.jobs = in_turn ? 1 : options.jobs;
  const RunSummary summary = run_league(journal, run, options.programs);
  if (summary.stalled.empty()) return true;

  const games::Entrant& bot = bots[summary.stalled.front().entrant];
  const std::string& problem = summary.stalled.front().problem;
  const std::string message =
      net::is_command(bot.url)
          ? fmt::format("{}: {}", printable(bot.url, 200), problem)
          : fmt::format("{} cannot be reached: {}. Start it, or see `palestra bot check`.", bot.url, problem);
  if (summary.played == 0) throw InputError(message);
  fmt::print(stderr, "palestra: {}\nThese are the results until then.\n", message);
  return false;
}

}  // namespace palestra::cli
