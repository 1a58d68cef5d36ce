#include <cstdio>
#include <memory>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/darwin/inputs.hpp"
#include "core/darwin/trials.hpp"
#include "core/games/darwin.hpp"
#include "host/threads.hpp"

namespace palestra::cli {
namespace {

struct TryOptions {
  std::string path;
  std::optional<std::string> rival_path;
  RuleOptions rules;
  Seed seed = 0;
  int jobs = 1;
  bool json = false;
};

std::string describe_trial(darwin::Trial trial, JsonView report) {
  const auto figure = [&](std::string_view key) { return report[key].number(); };
  const std::size_t runs = report["runs"].items().size();
  if (trial == darwin::Trial::alone) {
    return fmt::format(
        "Alone: it spends {:.3f} a cycle and lasts {:.0f} cycles; alive at cycle {:.0f} in {:.0f} of {} "
        "runs.",
        figure("cost"), figure("cycles"), figure("limit"), figure("survived"), runs);
  }
  if (trial == darwin::Trial::alga) {
    const std::string when =
        report.find("cycles") ? fmt::format(", after {:.0f} cycles", figure("cycles")) : "";
    return fmt::format(
        "One alga: killed in {:.0f} of {} runs{}; it eats {:.0f} energy, and its worth changes by {:+.0f}.",
        figure("kills"), runs, when, figure("food"), figure("gain"));
  }
  if (trial == darwin::Trial::family) {
    return fmt::format(
        "Its own kind: in {:.0f} cycles it takes {:.0f} energy and {:.0f} body from them, and kills {:.1f}.",
        figure("limit"), figure("energy"), figure("body"), figure("kills"));
  }
  return fmt::format("Against {}: it wins {:.0f} and loses {:.0f} of {} rounds.", report["name"].text(),
                     figure("won"), figure("lost"), runs);
}

Exit try_file(const TryOptions& options) {
  darwin::TrialSetup setup{read_dna_file(options.path), std::nullopt, match_settings(options.rules),
                           options.seed};
  if (options.rival_path) setup.rival = read_dna_file(*options.rival_path);
  const auto run_each = [&](int count, const std::function<void(int)>& work) {
    host::run_in_order(options.jobs, count, [&](std::int64_t run) -> host::Finish {
      work(static_cast<int>(run));
      return [] { return true; };
    });
  };
  Json reports = Json::object({{"name", setup.dna.name}, {"seed", setup.seed}});
  for (std::size_t index = 0; index < darwin::trial_names.size(); ++index) {
    const auto trial = static_cast<darwin::Trial>(index);
    if (trial == darwin::Trial::rival && !setup.rival) continue;
    const Json report = darwin::run_trial(trial, setup, run_each);
    reports.set(darwin::trial_names[index], report);
    if (options.json) continue;
    fmt::print("{}\n", describe_trial(trial, report.view()));
    std::fflush(stdout);
  }
  fmt::print("{}\n", options.json
                         ? reports.dump()
                         : fmt::format("Figures are means over the runs, with seed {}.", setup.seed));
  return Exit::done;
}

}  // namespace

void add_dna_try_command(Command group) {
  Command command = group.add("try", "Try a bot alone, on an alga, among its own kind and against a rival",
                              "palestra dna try hunter.txt --against searcher.txt");
  const auto options = std::make_shared<TryOptions>();
  command.argument("FILE", options->path, "The bot's DNA");
  command.option("--against", "FILE", "A rival's DNA",
                 [options](const std::string& path) { options->rival_path = path; });
  options->rules.add_to(command, {&games::darwin_game()});
  command.seed_option(options->seed);
  command.jobs_option(options->jobs);
  command.json_flag(options->json);
  command.action([options] { return try_file(*options); });
}

}  // namespace palestra::cli
