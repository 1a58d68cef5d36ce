#include <memory>

#include <fmt/core.h>

#include "cli/league/commands.hpp"
#include "cli/league/output.hpp"
#include "cli/league/run.hpp"
#include "cli/words.hpp"
#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/games/entrants.hpp"
#include "core/games/jobs.hpp"
#include "core/league/parts.hpp"
#include "core/league/report.hpp"
#include "host/process.hpp"

namespace palestra::cli {
namespace {

struct LeagueRunOptions {
  std::string path;
  RunOptions run;
  Programs programs;
  std::optional<league::Shard> shard;
  std::string out;
  bool quiet = false;
  bool json = false;
};

struct MergeOptions {
  std::string path;
  std::vector<std::string> parts;
  bool json = false;
};

league::Shard read_shard(const std::string& text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string::npos) {
    throw InputError(fmt::format("expected I/N, such as 2/8, found \"{}\".", printable(text)));
  }
  const auto count = static_cast<int>(read_integer(text.substr(slash + 1), 1, league::max_shards));
  return {static_cast<int>(read_integer(text.substr(0, slash), 1, count)), count};
}

void read_part(const host::LineFile& file, league::LineReader& reader, league::Parts& parts) {
  file.read_lines(reader, parts.reader());
  if (reader.good_bytes() == 0 && reader.torn_line() != 0) {
    throw InputError(fmt::format("{}: it is not a part of a league. Is it the right file?", file.path()));
  }
  mention_torn_line(reader);
}

void warn_of_another_engine(const host::JournalFile& journal) {
  const std::optional<int> engine = games::other_engine(
      journal.league(), [&](const league::Match& match) { return journal.record_of(match); });
  if (!engine) return;
  fmt::print(stderr,
             "The last match was played by version {} of the engine. Its results stand, and version {} plays "
             "the rest.\n",
             *engine, games::game_of(journal.league().settings()).about().engine);
}

std::string resume_command(const LeagueRunOptions& options, const Command& command) {
  std::string text = "palestra league run " + shell_path(options.path);
  if (command.given("--jobs")) text += fmt::format(" --jobs {}", options.run.plan.jobs);
  if (const auto& shard = options.shard) {
    text += fmt::format(" --shard {}/{} --out {}", shard->index, shard->count, shell_path(options.out));
  }
  if (const auto policy = options.run.on_down) {
    text += fmt::format(" --on-down {}", league::on_down_names[static_cast<int>(*policy)]);
  }
  return text + options.programs.as_flags();
}

Exit run_shard(LeagueRunOptions& options, const league::Shard& shard) {
  if (options.run.on_down == league::OnDown::drop) {
    throw InputError(
        "a shard cannot drop an entrant. Use `league retire` on the journal, and start the shards again.");
  }
  const auto journal = open_journal(options.path, host::LineFile::Access::read_and_lock);
  options.programs.check_allowed(games::present_entrants(journal->league()), options.path);
  warn_of_another_engine(*journal);
  if (!games::all_stateless(games::present_entrants(journal->league()))) {
    journal->file().wait_for_lock([] {
      fmt::print(stderr, "Some bots are not stateless, so this shard waits for its turn to play them.\n");
    });
  }
  host::LineFile part(options.out, host::LineFile::Access::write_or_create);
  league::Parts earlier(journal->journal());
  league::LineReader reader(options.out);
  read_part(part, reader, earlier);
  part.mend_end(reader);
  if (!earlier.covers_all_entrants()) part.append(league::part_header(journal->journal()));
  part.sync();

  host::RunPlan& plan = options.run.plan;
  plan.part = &part;
  plan.only = league::matches_of(shard, journal->league());
  for (const int number : earlier.awaited()) plan.only.erase(number);
  const RunSummary summary = run_league(*journal, options.run, options.programs);
  if (host::stop_signal() != 0) return Exit::done;
  if (options.json) {
    fmt::print(
        "{}\n",
        options.programs.with_logs(Json::object({{"played", summary.played}, {"part", options.out}})).dump());
  } else {
    fmt::print(stderr, "Shard {}/{} played {}. To count them: palestra league merge {} {}\n", shard.index,
               shard.count, summary.played, shell_path(options.path), shell_path(options.out));
  }
  return summary.stalled.empty() ? Exit::done : Exit::check_failed;
}

Exit run_whole(LeagueRunOptions& options) {
  const auto journal = open_journal(options.path, host::LineFile::Access::write);
  options.programs.check_allowed(games::present_entrants(journal->league()), options.path);
  warn_of_another_engine(*journal);
  const RunSummary summary = run_league(*journal, options.run, options.programs);
  if (host::stop_signal() != 0) return Exit::done;
  if (options.json || summary.stalled.empty()) {
    if (summary.played > 0 && options.run.print_results) fmt::print("\n");
    print_standings(*journal, standings(journal->league()), options.json,
                    options.programs.with_logs(Json::object({{"played", summary.played}})));
    if (!options.json) options.programs.print_logs();
  }
  return summary.stalled.empty() ? Exit::done : Exit::check_failed;
}

Exit merge_parts(const MergeOptions& options) {
  const auto journal = open_journal(options.path, host::LineFile::Access::write);
  // All are read before any is merged, so that one wrong part changes nothing.
  league::Parts parts(journal->journal());
  for (const std::string& path : options.parts) {
    league::LineReader reader(path);
    read_part(host::LineFile(path, host::LineFile::Access::read), reader, parts);
  }
  int merged = 0;
  for (std::string line; !(line = parts.take_awaited()).empty(); ++merged) journal->append(line);
  journal->file().sync();
  std::string what = fmt::format("Results merged: {}. Known already: {}.", merged, parts.known_count());
  if (parts.stale_count() > 0) {
    what += fmt::format(" Left out, as voided, drawn otherwise or played elsewhere first: {}.",
                        parts.stale_count());
  }
  print_change(
      journal->league(), options.path, what, options.json,
      Json::object({{"merged", merged}, {"known", parts.known_count()}, {"stale", parts.stale_count()}}));
  return Exit::done;
}

void add_league_run(Command league) {
  Command command = league.add("run", "Play the matches that are left; stop and resume at will",
                               "palestra league run cup.jsonl --jobs 4");
  const auto options = std::make_shared<LeagueRunOptions>();
  command.argument("FILE", options->path, "The league's journal");
  command.jobs_option(options->run.plan.jobs);
  command.option(
      "--on-down", "wait|drop|forfeit",
      "What becomes of a bot that is down (default: ask in a terminal, otherwise stop with status 1)",
      [options](const std::string& text) {
        options->run.on_down = static_cast<league::OnDown>(choose_name(text, league::on_down_names));
      });
  command.integer("--max-matches", options->run.plan.max_matches, 1, league::max_matches,
                  "Stop after this many");
  command.option("--shard", "I/N", "Play the Ith of N shares of what can be played now, into --out",
                 [options](const std::string& text) { options->shard = read_shard(text); });
  command.text("--out", "PART", options->out, "Where a shard keeps its results for `league merge`");
  options->programs.add_options(command);
  command.flag("--quiet", options->quiet, "Do not print each result");
  command.json_flag(options->json);
  command.action([options, command] {
    if (options->shard.has_value() == options->out.empty())
      throw InputError("--shard and --out go together.");
    options->run.plan.runs_commands = options->programs.allow_run;
    options->run.print_results = !options->quiet && !options->json;
    options->run.resume_command = resume_command(*options, command);
    return options->shard ? run_shard(*options, *options->shard) : run_whole(*options);
  });
}

}  // namespace

void add_league_run_commands(Command league) {
  add_league_run(league);
  Command command = league.add("merge", "Take the shards' results into the journal",
                               "palestra league merge season.jsonl parts/*.jsonl");
  const auto options = std::make_shared<MergeOptions>();
  command.argument("FILE", options->path, "The league's journal");
  command.arguments("PART", options->parts, "What `league run --shard` wrote");
  command.require("PART");
  command.json_flag(options->json);
  command.action([options] { return merge_parts(*options); });
}

}  // namespace palestra::cli
