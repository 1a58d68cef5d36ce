#include <algorithm>
#include <memory>

#include <fmt/core.h>

#include "cli/game_options.hpp"
#include "cli/league/commands.hpp"
#include "cli/league/gather.hpp"
#include "cli/league/line_file.hpp"
#include "cli/league/output.hpp"
#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/darwin/match.hpp"
#include "core/fixtures/entries.hpp"
#include "core/fixtures/nibbles_match.hpp"
#include "core/league/seeding.hpp"

namespace palestra::cli {
namespace {

struct NewLeagueOptions {
  std::string path;
  league::Settings settings;
  int seats = 0;
  fixtures::Game game = fixtures::Game::nibbles;
  GameOptions rules;
  int games_a_match = fixtures::NibblesRules().games;
  EntrantSources sources;
  std::string seeding;
  bool json = false;
};

struct AddOptions {
  std::string path;
  EntrantSources sources;
  std::string name;
  std::string replaces;
  bool json = false;
};

void check_format_options(const Command& command, league::Format format) {
  using league::Format;
  const auto only_if = [&](const char* option, bool fits, const char* formats) {
    if (command.given(option) && !fits)
      throw InputError(fmt::format("{} is only for {}. Leave it out.", option, formats));
  };
  only_if("--rounds", format == Format::swiss, "--format swiss; a round-robin has --meetings");
  only_if("--meetings", format == Format::round_robin || format == Format::cup,
          "--format round-robin or cup");
  only_if("--group-size", format == Format::cup, "--format cup");
  only_if("--seats", format == Format::single, "--format single");
}

league::Settings league_settings(const Command& command, const NewLeagueOptions& options) {
  league::Settings settings = options.settings;
  settings.game = fixtures::game_names[static_cast<int>(options.game)];
  if (options.game == fixtures::Game::darwin) {
    refuse_options(command, {"--games", "--stateless", "--endpoints"}, "Nibbles");
    settings.rules = darwin::settings_to_json(choose_darwin(command, options.rules));
    settings.seats = darwin::max_entrants;
  } else {
    const NibblesOptions chosen = choose_nibbles(command, options.rules);
    settings.rules = to_json(fixtures::NibblesRules{chosen.rules, chosen.timeout_ms, options.games_a_match});
    settings.seats = nibbles::seats_on(chosen.rules);
  }
  if (options.seats > settings.seats) {
    throw InputError(fmt::format("--seats: a match of this game has room for {} at most.", settings.seats));
  }
  if (options.seats > 0) settings.seats = options.seats;
  return settings;
}

void seed_entrants(const NewLeagueOptions& options, std::vector<league::Entrant>& entrants) {
  std::vector<league::Entrant> seeds = read_seeding(options.seeding);
  if (!options.sources.arguments.empty()) {
    for (const std::string& name : league::apply_seeding(entrants, seeds)) {
      fmt::print(stderr, "{}: \"{}\" is not among the entrants.\n", options.seeding, printable(name));
    }
    return;
  }
  const bool darwin = options.game == fixtures::Game::darwin;
  if (std::any_of(seeds.begin(), seeds.end(),
                  [&](const auto& seed) { return (darwin ? seed.dna : seed.url).empty(); })) {
    throw InputError(
        fmt::format("{}: it is not a journal of this game, so give the entrants too.", options.seeding));
  }
  entrants = std::move(seeds);
  for (league::Entrant& entrant : entrants) entrant.stateless |= options.sources.stateless;
}

Json entry_details(const league::League& league, std::size_t first, const Gathered& gathered) {
  Json names = Json::array();
  for (std::size_t entrant = first; entrant < league.entrants().size(); ++entrant) {
    names.push(league.entrants()[entrant].name);
  }
  return Json::object({{"seed", league.settings().seed},
                       {"entrants", std::move(names)},
                       {"skipped", Json::array_of(gathered.skipped)}});
}

Exit found_league(const Command& command, const NewLeagueOptions& options) {
  check_format_options(command, options.settings.format);
  const league::Settings settings = league_settings(command, options);
  Gathered gathered = gather_entrants(options.game, options.sources, {});
  if (!options.seeding.empty()) seed_entrants(options, gathered.entrants);

  const std::string lines = league::founding_lines(settings, std::move(gathered.entrants));
  const league::Journal journal(options.path, lines);
  const league::League& league = journal.league();
  fixtures::game_of(league.settings());
  LineFile::create(options.path, lines);
  print_change(league, options.path,
               fmt::format("{}: a {} league of {} entrants, with seed {}.", options.path,
                           name_of(settings.format), league.entrants().size(), settings.seed),
               options.json, entry_details(league, 0, gathered));
  return Exit::done;
}

Exit add_newcomers(const AddOptions& options) {
  JournalFile journal(options.path, LineFile::Access::write);
  const league::League& league = journal.league();
  league.check_entry(1);
  Gathered gathered = gather_entrants(fixtures::game_of(league.settings()), options.sources,
                                      fixtures::present_entrants(league));
  if (options.sources.arguments.empty()) throw InputError("name at least one entrant to add.");
  if (gathered.entrants.size() != 1 && !(options.name.empty() && options.replaces.empty())) {
    throw InputError(
        fmt::format("--name and --replaces need one newcomer, and there are {}.", gathered.entrants.size()));
  }
  if (!options.name.empty()) gathered.entrants[0].name = options.name;

  std::string what;
  std::string lines;
  if (!options.replaces.empty()) {
    const int old = league.entrant_named(options.replaces);
    lines = league::retirement_line(league, old, "replaced by a revision");
    what = league.entrants()[old].name + " retired.\n";
  }
  const std::size_t first = league.entrants().size();
  journal.append(lines + league::entry_lines(league, std::move(gathered.entrants)));
  journal.file().sync();
  for (std::size_t entrant = first; entrant < league.entrants().size(); ++entrant) {
    what += league.entrants()[entrant].name + " entered.\n";
  }
  print_change(league, options.path, what.empty() ? "Nobody is new." : std::string(trim(what)), options.json,
               entry_details(league, first, gathered));
  return Exit::done;
}

void add_league_new(Command league) {
  Command command = league.add("new", "Make a league's journal, with its entrants frozen in it",
                               "palestra league new cup.jsonl --game darwin --format cup bots/");
  const auto options = std::make_shared<NewLeagueOptions>();
  league::Settings& settings = options->settings;
  command.argument("FILE", options->path, "The journal to make");
  add_entrant_options(command, options->sources);
  command.option("--game", "nibbles|darwin", "Which game the entrants play",
                 [options](const std::string& text) {
                   options->game = static_cast<fixtures::Game>(choose_name(text, fixtures::game_names));
                 });
  command.require("--game");
  command.choice("--format", settings.format, league::format_names, "Who meets whom");
  command.integer("--meetings", settings.meetings, 1, league::max_meetings,
                  "Round-robin and cup: how often a pair meets");
  command.integer("--rounds", settings.rounds, 1, league::max_rounds,
                  "Swiss: how many (default: two more than a knockout needs)");
  command.integer("--group-size", settings.group_size, league::min_group_size, league::max_group_size,
                  "Cup: the most in a group");
  command.integer("--seats", options->seats, 2, league::max_seats,
                  "Single: the most in one match (default: as many as the game takes)");
  command.text("--seeding", "FILE", options->seeding,
               "Order the entrants by an earlier journal's table, or by a list of names. With no ENTRANT, "
               "the journal's own entrants play");
  command.text("--title", "TEXT", settings.title, "Shown over the table");
  command.integer("--games", options->games_a_match, 1, fixtures::max_games_a_match,
                  "Nibbles: Games a match, rounded up so that each entrant has each seat equally often");
  add_game_options(command, options->rules);
  command.seed_option(settings.seed);
  command.json_flag(options->json);
  command.action([command, options] { return found_league(command, *options); });
}

}  // namespace

void add_league_entry_commands(Command league) {
  add_league_new(league);
  Command command = league.add("add", "Enter newcomers into a ladder, hill or round-robin",
                               "palestra league add ladder.jsonl hunter-v2.txt --replaces hunter");
  const auto options = std::make_shared<AddOptions>();
  command.argument("FILE", options->path, "The league's journal");
  add_entrant_options(command, options->sources);
  command.text("--name", "TEXT", options->name, "The newcomer's name");
  command.text("--replaces", "NAME", options->replaces,
               "Retire this entrant, of which the newcomer is a revision");
  command.json_flag(options->json);
  command.action([options] { return add_newcomers(*options); });
}

}  // namespace palestra::cli
