#include <cstdio>
#include <memory>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/darwin/inputs.hpp"
#include "cli/darwin/rounds.hpp"
#include "cli/series.hpp"
#include "cli/words.hpp"
#include "core/darwin/bans.hpp"
#include "core/darwin/ledger_table.hpp"
#include "core/darwin/replay.hpp"
#include "core/games/darwin.hpp"
#include "host/files.hpp"

namespace palestra::cli {
namespace {

struct DarwinMatchOptions {
  std::vector<std::string> paths;
  RuleOptions rules;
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

/// A sentence that names the winner gives its figures first.
std::vector<int> winner_first(std::size_t count, std::optional<int> winner) {
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::stable_partition(order.begin(), order.end(), [&](int entrant) { return entrant == winner; });
  return order;
}

void print_round(const darwin::MatchSetup& setup, const darwin::RoundResult& round, int index) {
  fmt::print("Round {}: ", index + 1);
  if (!round.winner) {
    fmt::print("nobody was left at cycle {}, so it does not count", round.cycles);
  } else if (round.by_cap) {
    fmt::print("{} wins at the cycle cap", setup.entrants[*round.winner].name);
    const char* before = ":";
    for (const int i : winner_first(round.standing.size(), round.winner)) {
      fmt::print("{} {} worth {:.0f}", std::exchange(before, " against"),
                 counted(round.standing[i].bots, "bot"), round.standing[i].worth());
    }
  } else {
    fmt::print("{} is alone at cycle {}, with {}", setup.entrants[*round.winner].name, round.cycles,
               counted(round.standing[*round.winner].bots, "bot"));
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
  for (const int i : winner_first(result.wins.size(), result.winner)) {
    score += fmt::format("{}{}", score.empty() ? "" : "-", result.wins[i]);
  }
  const std::string verdict =
      result.winner ? setup.entrants[*result.winner].name + " wins the match" : "The match is a draw";
  fmt::print("{}, {}, with seed {}.\n", verdict, score, setup.seed);
  const std::vector<darwin::SpeciesLedger> ledger = result.ledger();
  for (std::size_t i = 0; i < ledger.size(); ++i)
    fmt::print("{}", darwin::ledger_table(setup.entrants[i], ledger[i]));
}

/// Gives whether every entrant can be disqualified.
bool warn_of_breaches(const darwin::MatchSetup& setup) {
  std::size_t offenders = 0;
  for (const darwin::Dna& dna : setup.entrants) {
    const std::vector<darwin::Breach> breaches = darwin::find_breaches(dna, setup.settings.rules.preset);
    if (breaches.empty()) continue;
    fmt::print(stderr, "{}, line {}: {}\n", dna.name, breaches[0].line, breaches[0].message.english());
    ++offenders;
  }
  if (offenders < setup.entrants.size()) return false;
  fmt::print(stderr, "Every bot here can be disqualified, and a round in which all are does not count.\n");
  return true;
}

Exit play_darwin_match(const DarwinMatchOptions& options) {
  darwin::MatchSetup setup{match_settings(options.rules), std::vector<darwin::Dna>(options.paths.size()),
                           options.seed};
  darwin::check_setup(setup);
  for (std::size_t i = 0; i < options.paths.size(); ++i) setup.entrants[i] = read_dna_file(options.paths[i]);
  make_names_differ(setup.entrants);
  if (!options.replay_path.empty()) host::check_writable(options.replay_path, host::replay_file);

  const bool all_offend = warn_of_breaches(setup);
  int times_all_disqualified = 0;
  darwin::MatchResult result;
  play_rounds(setup, INT32_MAX, options.jobs, options.ledger, [&](darwin::RoundResult round) {
    const bool all_disqualified =
        all_offend && std::count(round.offences.begin(), round.offences.end(), std::nullopt) == 0;
    const bool said_already = all_disqualified && !round.winner && times_all_disqualified++ > 0;
    if (!options.json && !said_already) print_round(setup, round, result.next_round());
    result.add(std::move(round), setup);
    return !result.over;
  });
  if (options.json) {
    fmt::print("{}\n", darwin::result_to_json(setup, result).dump());
  } else {
    if (times_all_disqualified > 1) {
      fmt::print("All were disqualified in {} too.\n", counted(times_all_disqualified - 1, "later round"));
    }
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
  options->rules.add_to(command, {&games::darwin_game()});
  command.flag("--ledger", options->ledger, "Show where each species' energy came from and went");
  command.text("--replay", "FILE", options->replay_path, "Save the match");
  command.seed_option(options->seed);
  command.jobs_option(options->jobs);
  command.json_flag(options->json);
  command.action([options] { return play_darwin_match(*options); });
}

}  // namespace palestra::cli
