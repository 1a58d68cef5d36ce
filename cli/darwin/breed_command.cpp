#include <cstdlib>
#include <filesystem>
#include <memory>
#include <thread>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/compare/report.hpp"
#include "cli/compare/trial.hpp"
#include "cli/league/output.hpp"
#include "cli/words.hpp"
#include "core/common/text.hpp"
#include "core/games/breeder.hpp"
#include "core/games/darwin.hpp"
#include "host/files.hpp"
#include "host/process.hpp"

namespace palestra::cli {
namespace {

constexpr std::string_view breeding_format = "palestra-breeding";
constexpr int breeding_version = 1;
constexpr std::size_t max_breeding_note_bytes = 1 << 16;
constexpr host::FileKind bred_file{"a bred bot", games::bred_mark};

struct BreedOptions {
  std::string bot;
  std::vector<std::string> rivals;
  std::string out;
  std::string play_with;
  int matches = games::usual_breeding_matches;
  int check_matches = 0;
  TrialOptions trial;
};

/// The journals of a breeding's heats, beside a note of what is being bred.
class BreedingFolder {
 public:
  /// Unless `seed_given`, a stored seed takes the place of the plan's own.
  BreedingFolder(const std::string& path, games::BreedingPlan& plan, bool seed_given) : folder_(path) {
    Json players = Json::array().push(league::dna_hash(plan.parent.dna));
    for (const games::Entrant& rival : plan.rivals) players.push(league::dna_hash(rival.dna));
    const Json subject = Json::object({{"players", players}, {"rules", plan.rules}});
    const std::string note = files_.emplace_back((folder_ / "breeding.json").string());
    std::error_code absent;
    if (!std::filesystem::exists(note, absent)) {
      std::filesystem::create_directories(folder_, absent);
      Json json =
          Json::object({{"format", breeding_format}, {"version", breeding_version}, {"seed", plan.seed}});
      host::write_file(note, json.set("subject", subject).dump() + "\n", host::new_file);
      return;
    }
    const Json stored = Json::parse_file(host::read_file(note, max_breeding_note_bytes), note);
    check_format(stored.view(), breeding_format, breeding_version);
    const Seed seed = stored.view()["seed"].integer64(0, max_seed);
    if (!(Json(stored.view()["subject"]) == subject) || (seed_given && seed != plan.seed)) {
      throw InputError(
          fmt::format("{}: it holds a breeding of another bot, or with other rivals, rules or seed. Remove "
                      "it, or choose another --save.",
                      path));
    }
    plan.seed = seed;
  }

  /// The name also tells the heat's content, since another --matches changes the last few.
  const std::string& path_of(int number, const games::Heat& heat) {
    const std::string hash = league::dna_hash(founding_lines(heat.settings, heat.entrants));
    return files_.emplace_back(
        (folder_ / fmt::format("heat-{:04}-{}.jsonl", number, hash.substr(0, 8))).string());
  }

  /// Of what it has used. Anything else stays, and so does the folder then.
  void remove() const {
    std::error_code kept;
    for (const std::string& file : files_) std::filesystem::remove(file, kept);
    std::filesystem::remove(folder_, kept);
  }

 private:
  std::filesystem::path folder_;
  std::vector<std::string> files_;
};

/// A cluster's command may return long before its jobs are done, so this then waits for the journal.
void play_elsewhere(std::string command, const std::string& path) {
  command.replace(command.find("{}"), 2, shell_path(path));
  // Its output must not mix with ours, which may be JSON.
  if (std::system(fmt::format("({}) 1>&2", command).c_str()) != 0 && host::stop_signal() == 0)
    throw InputError(fmt::format("--play-with: `{}` failed. Mend the cause, and run this again.",
                                 printable(command, 300)));
  const auto finished = [&] {
    return host::JournalFile(path, host::LineFile::Access::read).league().finished();
  };
  if (host::stop_signal() == 0 && !finished()) fmt::print(stderr, "Waiting for {} to be played.\n", path);
  while (host::stop_signal() == 0 && !finished()) std::this_thread::sleep_for(std::chrono::seconds(1));
}

/// Gives false if a stop signal cut it short.
bool play_heat(BreedOptions& options, BreedingFolder& folder, games::Breeder& breeder) {
  const std::string resume = "run the same command again";
  const games::Heat heat = breeder.heat();
  const std::string path = folder.path_of(breeder.heats_taken() + 1, heat);
  std::unique_ptr<host::JournalFile> journal = open_comparison(path, heat.settings, heat.entrants, true);
  if (!journal->league().finished() && options.play_with.empty()) {
    play_comparison(*journal, options.trial, resume);
  } else if (!journal->league().finished()) {
    journal.reset();
    play_elsewhere(options.play_with, path);
    journal = open_journal(path, host::LineFile::Access::read);
    if (!journal->league().finished()) fmt::print(stderr, "\nStopped. To resume: {}\n", resume);
  }
  if (!journal->league().finished()) return false;
  breeder.take(journal->league(), [&](const league::Match& match) { return journal->record_of(match); });
  return true;
}

void print_generation(const games::Breeder& breeder) {
  const games::Breeder::Generation& last = breeder.generations().back();
  fmt::print(stderr, "Generation {}, {} of {} matches: the champion won {:.0f}% of its rounds, and {}.\n",
             breeder.generations().size(), last.matches, breeder.plan().matches, 100 * last.champion_wins,
             last.replaced ? "a child takes its place" : "stays");
  if (breeder.checking())
    fmt::print(stderr, "Checking it in {} more, on fresh seeds.\n", breeder.check_matches());
}

std::string describe_check(const league::Measurement& check) {
  if (games::rivals_are_too_strong(check))
    return "Neither it nor its parent won a round on fresh seeds. Give more --matches, or weaker rivals.";
  const league::Finding finding = check.finding();
  return fmt::format("In {} rounds on fresh seeds, its lead over its parent is {}\n{}", check.games(),
                     describe_elo(check.elo(), check.interval()),
                     finding == league::Finding::stronger ? "The gain is real."
                     : finding == league::Finding::weaker
                         ? "It is worse than its parent. Keep the parent."
                         : "The gain is within the noise. Give more --matches.");
}

void print_outcome(const BreedOptions& options, const games::Breeder& breeder) {
  Json generations = Json::array();
  for (const games::Breeder::Generation& each : breeder.generations()) {
    generations.push(Json::object(
        {{"matches", each.matches}, {"champion_wins", each.champion_wins}, {"replaced", each.replaced}}));
  }
  Json json = Json::object(
      {{"seed", breeder.plan().seed}, {"matches", breeder.matches()}, {"generations", generations}});
  std::string text = fmt::format("Seed {}: {} in {} matches.\n", breeder.plan().seed,
                                 counted(std::ssize(breeder.generations()), "generation"), breeder.matches());
  if (const std::optional<league::Measurement>& check = breeder.check()) {
    json.set("check", check->to_json()).set("file", options.out);
    text += fmt::format("{}\nIt is in {}.\n", describe_check(*check), options.out);
  }
  fmt::print("{}", options.trial.json ? json.dump() + "\n" : text);
}

Exit breed(BreedOptions& options, bool seed_given) {
  if (!options.play_with.empty() && options.play_with.find("{}") == std::string::npos)
    throw InputError("--play-with: write {} where the journal's path belongs.");
  const games::Game& game = games::darwin_game();
  TrialOptions& trial = options.trial;
  games::BreedingPlan plan{trial.read_bot(game, options.bot),
                           trial.read_rivals(game, options.rivals),
                           trial.rules.rules_for(game),
                           trial.seed,
                           options.matches,
                           options.check_matches};
  // The plan is tried before anything is written.
  games::Breeder breeder(plan);
  std::error_code absent;
  if (std::filesystem::equivalent(options.bot, options.out, absent))
    throw InputError(fmt::format("{}: this is the parent. Choose another name for --out.", options.out));
  for (const games::Entrant& rival : plan.rivals) {
    if (std::filesystem::equivalent(rival.file, options.out, absent))
      throw InputError(
          fmt::format("{}: this is one of the rivals. Choose another name for --out.", options.out));
  }
  host::check_writable(options.out, bred_file);
  BreedingFolder folder(trial.save.empty() ? options.out + ".breeding" : trial.save, plan, seed_given);
  breeder = games::Breeder(plan);
  host::catch_stop_signals();
  for (std::size_t told = 0; !breeder.over() && play_heat(options, folder, breeder);) {
    if (std::exchange(told, breeder.generations().size()) < breeder.generations().size())
      print_generation(breeder);
  }
  if (breeder.over()) {
    host::write_file(options.out, breeder.champion_text(), bred_file);
    if (trial.save.empty()) folder.remove();
  }
  print_outcome(options, breeder);
  return breeder.over() ? Exit::done : Exit::check_failed;
}

}  // namespace

void add_darwin_breed_command(Command group) {
  Command command =
      group.add("breed", "Evolve a bot against rivals, with league matches as the test",
                "palestra darwin breed hunter.txt --against swarm.txt defender.txt --out bred.txt");
  const auto options = std::make_shared<BreedOptions>();
  command.argument("DNA", options->bot, "The bot to start from");
  command.list("--against", "RIVAL", options->rivals, "The bots that it should beat, or a folder of them");
  command.require("--against");
  command.text("--out", "FILE", options->out, "Write the bred bot here");
  command.require("--out");
  command.integer("--matches", options->matches, games::min_breeding_matches, games::max_breeding_matches,
                  "The most that the search plays. Each is two rounds, one from each seat");
  command.integer("--check-matches", options->check_matches, games::min_breeding_matches,
                  games::max_breeding_matches,
                  "How many the check plays afterwards (default: a fifth as many, from 16 to 1000)");
  command.text("--save", "DIR", options->trial.save,
               "Keep the journals here (default: FILE.breeding, until it is done)");
  command.text("--play-with", "COMMAND", options->play_with,
               "Have this play each journal, at {}: 'scripts/league/parallel.sh {} 16'");
  options->trial.rules.add_to(command, {&games::darwin_game()});
  command.seed_option(options->trial.seed);
  command.jobs_option(options->trial.jobs);
  command.json_flag(options->trial.json);
  command.action([command, options] { return breed(*options, command.given("--seed")); });
}

}  // namespace palestra::cli
