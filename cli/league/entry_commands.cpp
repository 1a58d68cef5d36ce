#include <algorithm>
#include <map>
#include <memory>

#include <fmt/core.h>

#include "cli/league/commands.hpp"
#include "cli/league/gather.hpp"
#include "cli/league/output.hpp"
#include "cli/rule_options.hpp"
#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/games/entrants.hpp"
#include "core/games/jobs.hpp"
#include "core/league/seeding.hpp"
#include "host/act_inbox.hpp"

namespace palestra::cli {
namespace {

struct NewLeagueOptions {
  std::string path;
  league::Settings settings;
  /// By flag.
  std::map<std::string, double> schedule;
  const games::Game* game = nullptr;
  RuleOptions rules;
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

/// The formats that have this flag, each with its setting.
std::vector<std::pair<league::Format, Field<league::Settings>>> formats_with(std::string_view option) {
  std::vector<std::pair<league::Format, Field<league::Settings>>> found;
  for (std::size_t index = 0; index < league::format_names.size(); ++index) {
    const auto format = static_cast<league::Format>(index);
    for (const Field<league::Settings>& field : schedule_fields(format)) {
      if (option.empty() || field.option == option) found.emplace_back(format, field);
    }
  }
  return found;
}

void add_schedule_options(Command command, NewLeagueOptions& options) {
  const league::Settings usual;
  std::map<std::string, std::string> help;
  for (const auto& [format, field] : formats_with("")) {
    std::string& text = help[std::string(field.option)];
    text += fmt::format("{}{}: {}", text.empty() ? "" : "\n", name_of(format),
                        field.help.substr(0, field.help.size() - 1));
    if (field.whole != &league::Settings::seats) text += fmt::format(" (default {})", field.get(usual));
  }
  for (const auto& entry : help) {
    command.option(entry.first, "N", entry.second, [&options, name = entry.first](const std::string& text) {
      options.schedule[name] = read_setting(formats_with(name).front().second.setting(), text);
    });
  }
}

league::Settings league_settings(const NewLeagueOptions& options, const Json& earlier_rules) {
  league::Settings settings = options.settings;
  settings.game = options.game->about().name;
  settings.rules = options.rules.rules_for(*options.game, earlier_rules);
  const int room = settings.seats = games::game_of(settings).seats(settings.rules.view());
  for (const auto& [option, value] : options.schedule) {
    std::vector<std::string_view> formats;
    for (const auto& [format, field] : formats_with(option)) {
      formats.push_back(name_of(format));
      if (format == settings.format) field.set(settings, value);
    }
    if (std::count(formats.begin(), formats.end(), name_of(settings.format)) > 0) continue;
    throw InputError(fmt::format("{} is only for --format {}. Leave it out.", option, list_names(formats)));
  }
  if (std::max(settings.seats, settings.match_size) > room) {
    throw InputError(fmt::format("--seats: a match of this game has room for {} at most.", room));
  }
  return settings;
}

/// Gives the rules to start from: an earlier league's, if its entrants play again.
Json seed_entrants(const NewLeagueOptions& options, std::vector<league::Entrant>& entrants) {
  Seeding seeding = read_seeding(options.seeding);
  if (!options.sources.arguments.empty()) {
    for (const std::string& name : league::apply_seeding(entrants, seeding.entrants)) {
      fmt::print(stderr, "{}: \"{}\" is not among the entrants.\n", options.seeding, printable(name));
    }
    return Json::object();
  }
  if (!seeding.settings || seeding.settings->game != options.game->about().name) {
    throw InputError(
        fmt::format("{}: it is not a journal of this game, so give the entrants too.", options.seeding));
  }
  entrants = std::move(seeding.entrants);
  for (league::Entrant& entrant : entrants) entrant.stateless |= options.sources.stateless;
  return seeding.settings->rules;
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
  for (const char* option : {"--stateless", "--endpoints"}) {
    if (!command.given(option) || options.game->about().protocol != nullptr) continue;
    throw InputError(fmt::format("{} is only for games of HTTP bots. Leave it out.", option));
  }
  Gathered gathered = gather_entrants(*options.game, options.sources, {});
  const league::Settings settings = league_settings(
      options, options.seeding.empty() ? Json::object() : seed_entrants(options, gathered.entrants));
  hide_folders(gathered.entrants);
  const std::string lines = league::founding_lines(settings, std::move(gathered.entrants));
  const league::Journal journal(options.path, lines);
  const league::League& league = journal.league();
  host::LineFile::create(options.path, lines);
  print_change(league, options.path,
               fmt::format("{}: a {} league of {} entrants, with seed {}.\nRules: {}.", options.path,
                           name_of(settings.format), league.entrants().size(), settings.seed,
                           describe_rules(*options.game, settings.rules.view())),
               options.json, entry_details(league, 0, gathered).set("rules", settings.rules));
  return Exit::done;
}

/// What `league add` adds to a league.
struct Entry {
  std::string lines;
  Gathered gathered;
  std::size_t first = 0;
  int replaced = -1;
};

Entry entry_into(const league::League& league, const AddOptions& options) {
  league.check_entry(1);
  const int replaced = options.replaces.empty() ? -1 : league.entrant_named(options.replaces);
  std::vector<league::Entrant> rivals = games::present_entrants(league);
  // A revision, or a player under a new name, may have the address of one that is entered.
  if (replaced >= 0 || !options.name.empty())
    std::erase_if(rivals, [](const auto& rival) { return !rival.url.empty(); });
  Gathered gathered = gather_entrants(games::game_of(league.settings()), options.sources, std::move(rivals));
  hide_folders(gathered.entrants);
  if (options.sources.arguments.empty()) throw InputError("name at least one entrant to add.");
  if (gathered.entrants.size() != 1 && !(options.name.empty() && options.replaces.empty())) {
    throw InputError(
        fmt::format("--name and --replaces need one newcomer, and there are {}.", gathered.entrants.size()));
  }
  if (!options.name.empty()) gathered.entrants[0].name = options.name;

  const std::string retirement =
      replaced < 0 ? "" : league::retirement_line(league, replaced, "replaced by a revision");
  return {retirement + league::entry_lines(league, gathered.entrants, options.name.empty() ? -1 : replaced),
          gathered, league.entrants().size(), replaced};
}

Exit add_newcomers(const AddOptions& options) {
  Entry entry;
  const auto journal = host::change_journal(options.path, [&](const league::League& before) {
    entry = entry_into(before, options);
    return entry.lines;
  });
  const league::League& league = journal->league();
  mention_torn_line(journal->journal().reader());
  const std::size_t first = entry.first;
  std::string what = entry.replaced < 0 ? "" : league.entrants()[entry.replaced].name + " retired.\n";
  for (std::size_t entrant = first; entrant < league.entrants().size(); ++entrant) {
    what += league.entrants()[entrant].name + " entered.\n";
  }
  print_change(league, options.path, what.empty() ? "Nobody is new." : std::string(trim(what)), options.json,
               entry_details(league, first, entry.gathered));
  return Exit::done;
}

void add_league_new(Command league) {
  Command command = league.add("new", "Make a league's journal, with its entrants frozen in it",
                               "palestra league new cup.jsonl --game darwin --format cup bots/");
  const auto options = std::make_shared<NewLeagueOptions>();
  league::Settings& settings = options->settings;
  command.argument("FILE", options->path, "The journal to make");
  add_entrant_options(command, options->sources);
  add_game_option(command, every_game(), options->game, "Which game the entrants play");
  command.require("--game");
  command.choice("--format", settings.format, league::format_names, "Who meets whom");
  add_schedule_options(command, *options);
  command.choice("--rate-by", settings.rate_by, league::rate_by_names,
                 "Whether ratings count who won each match, or each game in it");
  command.text("--seeding", "FILE", options->seeding,
               "Order the entrants by an earlier journal's table, or by a list of names. With no ENTRANT, "
               "the journal's entrants play again, under its rules");
  command.text("--title", "TEXT", settings.title, "Shown over the table");
  options->rules.add_to(command, every_game());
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
