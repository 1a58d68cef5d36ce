#include <algorithm>
#include <cmath>
#include <memory>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/compare/report.hpp"
#include "cli/compare/trial.hpp"
#include "cli/compare/tuning_file.hpp"
#include "core/common/text.hpp"
#include "core/games/entrants.hpp"
#include "core/games/jobs.hpp"
#include "host/files.hpp"
#include "host/process.hpp"
#include "host/series_runner.hpp"

namespace palestra::cli {
namespace {

using Values = league::Tuner::Values;

/// The search, its games and its check each draw on a stream of their own.
enum Stream { for_the_search, for_its_games, for_the_check };

struct TuneOptions {
  std::string bot;
  std::vector<std::string> parameters;
  std::vector<std::string> rivals;
  std::string out;
  int games = 1000;
  int check_games = 0;
  TrialOptions trial;
};

league::Parameter read_parameter(const std::string& text) {
  constexpr double largest = 1e9;
  const std::size_t equals = text.find('=');
  const std::size_t colon = text.find(':', equals);
  if (colon == std::string::npos) {
    throw InputError(
        fmt::format("expected NAME=LOW:HIGH, such as DEPTH=1:8, found \"{}\".", printable(text)));
  }
  league::Parameter parameter{text.substr(0, equals),
                              read_number(text.substr(equals + 1, colon - equals - 1), -largest, largest),
                              read_number(text.substr(colon + 1), -largest, largest)};
  if (parameter.high - parameter.low < 1e-9)
    throw InputError(fmt::format("in \"{}\", LOW must be below HIGH.", printable(text)));
  parameter.whole = made_of(text.substr(equals + 1), "-0123456789:") && parameter.high - parameter.low > 1;
  const double middle = (parameter.low + parameter.high) / 2;
  parameter.start = parameter.whole ? std::floor(middle) : middle;
  return parameter;
}

std::vector<league::Parameter> read_parameters(const TuneOptions& options, const games::Game& game,
                                               const games::Entrant& bot) {
  if (options.parameters.size() > league::max_parameters) {
    throw InputError(fmt::format("--param: there are {}, and the limit is {}.", options.parameters.size(),
                                 league::max_parameters));
  }
  std::vector<league::Parameter> parameters;
  try {
    for (const std::string& text : options.parameters) {
      const league::Parameter parameter = game.fit_parameter(bot, read_parameter(text));
      for (const league::Parameter& other : parameters) {
        if (other.name == parameter.name)
          throw InputError(fmt::format("{} is given twice.", printable(other.name)));
      }
      parameters.push_back(parameter);
    }
  } catch (const InputError& error) {
    throw InputError(error.message().at("--param"));
  }
  return parameters;
}

class Search {
 public:
  Search(const Command& command, TuneOptions& options)
      : options_(options),
        game_(options.trial.game_for({options.bot})),
        rules_(options.trial.rules.rules_for(game_)),
        bot_(options.trial.read_bot(game_, options.bot)),
        parameters_(read_parameters(options, game_, bot_)),
        rivals_(options.trial.read_rivals(game_, options.rivals)),
        file_(options.trial.save, description(), options.trial.seed, command.given("--seed")),
        tuner_(parameters_, derive_seed(file_.seed(), for_the_search)) {
    games::game_of({.game = std::string(game_.about().name), .rules = rules_});
  }

  /// Each sample is a pair of games. Gives false if a stop signal cut it short.
  bool run() {
    const std::size_t samples = (options_.games + 1) / 2;
    Progress progress("games", 2 * (std::max(samples, file_.samples().size()) - file_.samples().size()));
    const std::size_t stored = file_.samples().size();
    while (tuner_.sample_count() < std::max(samples, stored) && host::stop_signal() == 0) {
      // Stored samples go through the same batches, so that a resumed search is the unbroken one.
      const std::size_t first = tuner_.sample_count();
      const std::vector<Values> batch = tuner_.next_batch();
      const std::size_t end = std::min(first + batch.size(), std::max(samples, stored));
      const std::string note = "best so far " + describe(tuner_.best());
      if (file_.samples().size() < end) {
        play(batch, first, end, [&] { progress.show(2 * (file_.samples().size() - stored), note); });
        options_.trial.programs.print_notes(progress);
      }
      for (std::size_t i = first; i < std::min(end, file_.samples().size()); ++i) {
        tuner_.add(file_.samples()[i].values, static_cast<int>(i % rivals_.size()), file_.samples()[i].score);
      }
    }
    return host::stop_signal() == 0;
  }

  /// The best values against those at the start, on seeds that the search never used.
  std::unique_ptr<host::JournalFile> open_check() const {
    std::vector<games::Entrant> entrants{variant(best()), variant(start())};
    entrants[0].name += " (tuned)";
    entrants.insert(entrants.end(), rivals_.begin(), rivals_.end());
    const int games = options_.check_games > 0 ? options_.check_games : std::max(100, options_.games / 2);
    const int a_round = 4 * static_cast<int>(rivals_.size());
    const league::Settings settings{.title = "Check of " + describe(best()),
                                    .seed = derive_seed(file_.seed(), for_the_check),
                                    .game = std::string(game_.about().name),
                                    .rules = rules_,
                                    .rate_by = league::RateBy::games,
                                    .comparison = league::ComparisonPlan{2, (games + a_round - 1) / a_round}};
    const std::string& save = options_.trial.save;
    const std::string path = save.empty() ? "" : fmt::format("{}.check-{}-{}.jsonl", save, played(), games);
    return open_comparison(path, settings, std::move(entrants), true);
  }

  Seed seed() const { return file_.seed(); }
  std::size_t played() const { return 2 * tuner_.sample_count(); }
  Values best() const { return tuner_.best(); }
  Values start() const {
    Values values;
    for (const league::Parameter& parameter : parameters_) values.push_back(parameter.start);
    return values;
  }
  games::Entrant variant(const Values& values) const {
    games::Entrant bot = bot_;
    for (std::size_t i = 0; i < values.size(); ++i)
      bot = game_.with_value(std::move(bot), parameters_[i].name, values[i]);
    return bot;
  }
  std::string describe(const Values& values) const {
    std::string text;
    for (std::size_t i = 0; i < values.size(); ++i)
      text += fmt::format("{}{}={}", i == 0 ? "" : " ", parameters_[i].name, values[i]);
    return text;
  }
  Json to_json(const Values& values) const {
    Json json = Json::object();
    for (std::size_t i = 0; i < values.size(); ++i) {
      json.set(parameters_[i].name, parameters_[i].whole ? Json(std::lround(values[i])) : Json(values[i]));
    }
    return json;
  }

 private:
  Json description() const {
    Json players = Json::array().push(league::dna_hash(bot_.url + bot_.dna));
    for (const games::Entrant& rival : rivals_) players.push(league::dna_hash(rival.url + rival.dna));
    Json ranges = Json::array();
    for (const league::Parameter& each : parameters_) {
      ranges.push(
          Json::object({{"name", each.name}, {"low", each.low}, {"high", each.high}, {"whole", each.whole}}));
    }
    return Json::object(
        {{"game", game_.about().name}, {"rules", rules_}, {"players", players}, {"parameters", ranges}});
  }

  /// Plays those of the batch that the file lacks. Its first is sample number `first`.
  void play(const std::vector<Values>& batch, std::size_t first, std::size_t end,
            const std::function<void()>& on_sample) {
    const std::size_t next = file_.samples().size();
    const auto setup_of = [&](std::int64_t index) {
      const std::size_t sample = next + index;
      return games::Setup{rules_,
                          {variant(batch[sample - first]), rivals_[sample % rivals_.size()]},
                          derive_seed(derive_seed(file_.seed(), for_its_games), sample)};
    };
    const auto start_pair = [&](std::int64_t /*index*/, games::Setup setup) {
      return std::make_unique<games::Series>(game_, std::move(setup), 2);
    };
    const auto take = [&](std::int64_t index, const games::Match& match) {
      const auto& pair = static_cast<const games::Series&>(match);
      if (pair.down() >= 0) {
        throw InputError(fmt::format("{} cannot be reached: {}. Start it, or see `palestra bot check`.",
                                     setup_of(index).players[pair.down()].url, pair.problem()));
      }
      file_.add({batch[next + index - first], pair.result().scores[0] / 2});
      on_sample();
    };
    const int jobs = games::all_stateless(rivals_) ? options_.trial.jobs : 1;
    host::play_series({&game_, static_cast<std::int64_t>(end - next), jobs, setup_of, start_pair, take},
                      options_.trial.programs.settings);
    file_.sync();
  }

  TuneOptions& options_;
  const games::Game& game_;
  Json rules_;
  games::Entrant bot_;
  std::vector<league::Parameter> parameters_;
  std::vector<games::Entrant> rivals_;
  TuningFile file_;
  league::Tuner tuner_;
};

std::string_view describe_gain(league::Finding finding) {
  if (finding == league::Finding::stronger) return "The gain is real.";
  if (finding == league::Finding::weaker) return "The values found are worse than the start. Keep the start.";
  return "The gain is within the noise: the start may be just as good. Give more --games, or wider ranges.";
}

Exit tune(const Command& command, TuneOptions& options) {
  TrialOptions& trial = options.trial;
  if (!options.out.empty()) host::check_writable(options.out, host::new_file);
  Search search(command, options);
  if (!options.out.empty() && search.variant(search.start()).dna.empty()) {
    throw InputError("--out is only for a bot that is a file. Leave it out.");
  }
  host::catch_stop_signals();
  const std::string resume = trial.save.empty() ? "" : "run the same command again";
  const bool searched = search.run();
  Json json = Json::object({{"best", search.to_json(search.best())},
                            {"start", search.to_json(search.start())},
                            {"games", search.played()},
                            {"seed", search.seed()}});
  std::string text =
      fmt::format("Seed {}\nStart: {}\nBest after {} games: {}\n", search.seed(),
                  search.describe(search.start()), search.played(), search.describe(search.best()));
  bool checked = false;
  if (searched) {
    const std::unique_ptr<host::JournalFile> journal = search.open_check();
    checked = play_comparison(*journal, trial, resume) && host::stop_signal() == 0;
    const league::Measurement check = measure(journal->league());
    json.set("check", check.to_json());
    text += fmt::format("In {} games on fresh seeds, its lead over the start is {}\n{}\n", check.games(),
                        describe_elo(check.elo(), check.interval()), describe_gain(check.finding()));
  } else {
    fmt::print(stderr, "\nStopped before the check.{}\n", resume.empty() ? "" : " To resume: " + resume);
  }
  if (checked && !options.out.empty())
    host::write_file(options.out, search.variant(search.best()).dna, host::new_file);
  fmt::print("{}", trial.json ? trial.programs.with_logs(json).dump() + "\n" : text);
  if (!trial.json) trial.programs.print_logs();
  return checked ? Exit::done : Exit::check_failed;
}

}  // namespace

void add_tune_command(Command root) {
  Command command = root.add("tune", "Search for the numbers with which a bot plays best",
                             "palestra tune 'run:python3 bot.py' --param DEPTH=1:8 --against builtin:flood");
  const auto options = std::make_shared<TuneOptions>();
  command.argument("BOT", options->bot,
                   "run:COMMAND, which gets each value in its environment; or a DNA file, as its def");
  command.list("--param", "NAME=LOW:HIGH", options->parameters,
               "What to tune. Write a decimal point to allow fractions, as in 0:5.0");
  command.require("--param");
  command.list("--against", "RIVAL", options->rivals, "The bots that it should beat");
  command.require("--against");
  command.integer("--games", options->games, 2, league::max_comparison_games, "How many the search plays");
  command.integer("--check-games", options->check_games, 4, league::max_comparison_games,
                  "How many the check plays afterwards (default: half as many, and at least 100)");
  command.text("--save", "FILE", options->trial.save, "Keep the search in this file, or resume it");
  command.text("--out", "FILE", options->out, "Write the tuned DNA to this new file");
  options->trial.add_to(command);
  command.action([command, options] { return tune(command, *options); });
}

}  // namespace palestra::cli
