#include <cstdio>
#include <memory>

#include <fmt/core.h>

#include "cli/darwin/commands.hpp"
#include "cli/darwin/inputs.hpp"
#include "cli/darwin/ledger_table.hpp"
#include "cli/darwin/rounds.hpp"
#include "cli/files.hpp"
#include "cli/replay_file.hpp"
#include "core/darwin/replay.hpp"

namespace palestra::cli {
namespace {

struct DarwinMatchOptions {
  std::vector<std::string> paths;
  DarwinOptions rules;
  std::string replay_path;
  Seed seed = 0;
  int jobs = 1;
  bool ledger = false;
  bool json = false;
};

/// Two files of one name, or one file given twice, must still be told apart.
void make_names_differ(std::vector<darwin::Dna>& entrants) {
  for (std::size_t i = entrants.size(); i-- > 1;) {
    const auto is_namesake = [&](const darwin::Dna& other) { return other.name == entrants[i].name; };
    const auto before = std::count_if(entrants.begin(), entrants.begin() + static_cast<int>(i), is_namesake);
    if (before > 0) entrants[i].name += fmt::format(" ({})", before + 1);
  }
}

void print_round(const darwin::MatchSetup& setup, const darwin::RoundResult& round, int index) {
  fmt::print("Round {}: ", index + 1);
  if (!round.winner) {
    fmt::print("nobody was left at cycle {}, so it does not count", round.cycles);
  } else if (round.by_cap) {
    fmt::print("{} wins at the cycle cap", setup.entrants[*round.winner].name);
    for (std::size_t i = 0; i < round.standing.size(); ++i) {
      fmt::print("{} {} bots worth {:.0f}", i == 0 ? ":" : " against", round.standing[i].bots,
                 round.standing[i].worth());
    }
  } else {
    fmt::print("{} is alone at cycle {}, with {} bots", setup.entrants[*round.winner].name, round.cycles,
               round.standing[*round.winner].bots);
  }
  for (std::size_t i = 0; i < round.offences.size(); ++i) {
    if (const auto offence = round.offences[i]) {
      fmt::print("; {} was disqualified ({})", setup.entrants[i].name,
                 darwin::offence_names[static_cast<int>(*offence)]);
    }
  }
  fmt::print(".\n");
  std::fflush(stdout);
}

void print_outcome(const darwin::MatchSetup& setup, const darwin::MatchResult& result) {
  std::string score;
  for (const int wins : result.wins) score += fmt::format("{}{}", score.empty() ? "" : "-", wins);
  const std::string verdict =
      result.winner ? setup.entrants[*result.winner].name + " wins the match" : "The match is a draw";
  fmt::print("{}, {}, with seed {}.\n", verdict, score, setup.seed);
  const std::vector<darwin::SpeciesLedger> ledger = result.ledger();
  for (std::size_t i = 0; i < ledger.size(); ++i) print_ledger(setup.entrants[i], ledger[i]);
}

Exit play_darwin_match(const DarwinMatchOptions& options) {
  darwin::MatchSetup setup{match_settings(options.rules), std::vector<darwin::Dna>(options.paths.size()),
                           options.seed};
  darwin::check_setup(setup);
  for (std::size_t i = 0; i < options.paths.size(); ++i) setup.entrants[i] = read_dna_file(options.paths[i]);
  make_names_differ(setup.entrants);
  if (!options.replay_path.empty()) check_writable(options.replay_path);

  darwin::MatchResult result;
  play_rounds(setup, INT32_MAX, options.jobs, options.ledger, [&](darwin::RoundResult round) {
    if (!options.json) print_round(setup, round, result.next_round());
    result.add(std::move(round), setup);
    return !result.over;
  });
  if (options.json) {
    fmt::print("{}\n", darwin::result_to_json(setup, result).dump());
  } else {
    print_outcome(setup, result);
  }
  if (!options.replay_path.empty()) write_replay(options.replay_path, darwin::replay_to_json(setup, result));
  return Exit::done;
}

}  // namespace

void add_darwin_match_command(Command group) {
  Command command = group.add("match", "Play a league match between 2 to 20 bots",
                              "palestra darwin match web/bots/hunter.txt web/bots/searcher.txt --ledger");
  const auto options = std::make_shared<DarwinMatchOptions>();
  command.arguments("DNA", options->paths, "The bots' files");
  add_darwin_rules_option(command, options->rules);
  add_darwin_options(command, options->rules);
  command.flag("--ledger", options->ledger, "Show where each species' energy came from and went");
  command.text("--replay", "FILE", options->replay_path, "Save the match");
  command.seed_option(options->seed);
  command.jobs_option(options->jobs);
  command.json_flag(options->json);
  command.action([options] { return play_darwin_match(*options); });
}

}  // namespace palestra::cli
