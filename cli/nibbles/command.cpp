#include <memory>
#include <set>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/rule_options.hpp"
#include "cli/series.hpp"
#include "cli/words.hpp"
#include "core/common/text.hpp"
#include "core/games/nibbles.hpp"
#include "core/nibbles/score.hpp"

namespace palestra::cli {
namespace {

/// Longer series print only their score table.
constexpr int max_listed_games = 20;

struct NibblesOptions {
  SeriesOptions series;
  RuleOptions rules;
  bool draw = false;
};

/// Draws the board before the first turn, and after each.
class DrawnGame : public games::NibblesGame {
 public:
  DrawnGame(const games::Setup& setup, std::FILE* screen) : NibblesGame(setup), screen_(screen) { draw(); }

  void answer(std::span<const net::Reply> replies) override {
    NibblesGame::answer(replies);
    draw();
  }

 private:
  void draw() const { fmt::print(screen_, "{}", games::board_text(referee().game(), referee().replay())); }

  std::FILE* screen_;
};

/// Prints a series as its games end, and keeps only the totals: any number of games fits in memory.
class SeriesReport {
 public:
  SeriesReport(const SeriesOptions& options, const games::Setup& setup)
      : options_(options), setup_(setup), tallies_(setup.players.size()) {}

  void add(const nibbles::Referee& referee, Progress& progress) {
    if (played_ == 0) print_heading();
    const nibbles::Replay& replay = referee.replay();
    nibbles::add_tallies(tallies_, nibbles::tally_game(referee.game(), replay.turns));
    ++played_;
    warn_of_first_faults(replay, progress);
    if (options_.json) {
      Json outcome = nibbles::outcome_json(referee.game());
      outcome.set("seed", *replay.seed).set("hash", nibbles::hash_of(replay));
      fmt::print("{}{}", played_ == 1 ? "" : ",", outcome.dump());
    } else if (options_.games <= max_listed_games) {
      progress.clear();
      fmt::print("Game {}: {}\n", played_, counted(replay.result.turns, "turn"));
      for (const nibbles::Loss& loss : referee.game().losses())
        fmt::print("  {}\n", games::describe_loss(loss, replay));
    }
  }

  void finish() {
    if (played_ == 0) print_heading();
    options_.json ? print_json_score() : print_score_table();
  }

 private:
  /// It waits for the first game, so that a bot that does not start leaves no half of a document.
  void print_heading() const {
    if (!options_.json) return fmt::print("Seed {}\n", options_.seed);
    const Json rules = to_json(nibbles::read_rules(setup_.rules.view()));
    fmt::print(R"({{"seed":{},"rules":{},"games":[)", options_.seed, rules.dump());
  }

  /// A fault may cost no game, or be lost among thousands, so each bot's first is told at once.
  void warn_of_first_faults(const nibbles::Replay& replay, Progress& progress) {
    for (const nibbles::Turn& turn : replay.turns) {
      for (const nibbles::Fault& fault : turn.faults) {
        if (!warned_seats_.insert(fault.seat).second) continue;
        progress.clear();
        fmt::print(stderr, "Player {} ({}) faulted in game {}: {}: {}\n", fault.seat + 1,
                   setup_.players[fault.seat].url, played_, name_of(fault.cause), fault.detail);
      }
    }
  }

  void print_json_score() const {
    Json score = Json::array();
    for (std::size_t seat = 0; seat < tallies_.size(); ++seat) {
      score.push(to_json(tallies_[seat]).set("id", seat + 1).set("name", setup_.players[seat].name));
    }
    fmt::print("],{}\n",
               options_.programs.with_logs(Json::object({{"score", std::move(score)}})).dump().substr(1));
  }

  void print_score_table() const {
    constexpr std::string_view row = "{:>2}  {:<24} {:>7} {:>7} {:>7} {:>7} {:>9}  {}\n";
    std::vector<std::string> names;
    for (const games::Entrant& player : setup_.players) names.push_back(player.name);
    names = shortened(names, 24);
    fmt::print("\n");
    fmt::print(row, "id", "player", "won", "drawn", "lost", "faults", "latency", "ended by");
    for (std::size_t seat = 0; seat < tallies_.size(); ++seat) {
      const nibbles::Tally& tally = tallies_[seat];
      std::string causes;
      for (std::size_t cause = 0; cause < tally.causes.size(); ++cause) {
        if (tally.causes[cause] == 0) continue;
        causes += fmt::format("{}{} {}", causes.empty() ? "" : ", ", nibbles::cause_names[cause],
                              tally.causes[cause]);
      }
      fmt::print(row, seat + 1, names[seat], tally.won, tally.drawn, tally.lost, tally.faults,
                 tally.timed_answers > 0 ? fmt::format("{:.2f} ms", tally.mean_latency_ms()) : "-",
                 causes.empty() ? "-" : causes);
    }
    options_.programs.print_logs();
  }

  const SeriesOptions& options_;
  const games::Setup& setup_;
  std::vector<nibbles::Tally> tallies_;
  std::set<int> warned_seats_;
  int played_ = 0;
};

Exit play_nibbles(NibblesOptions& options) {
  SeriesOptions& series = options.series;
  const games::Game& game = games::nibbles_game();
  const games::Setup setup{options.rules.rules_for(game), series_players(game, series), series.seed};
  try {
    nibbles::check_playable(nibbles::read_rules(setup.rules.view()), static_cast<int>(setup.players.size()));
  } catch (const InputError& error) {
    const std::string source = series.endpoints_path.empty() ? "" : series.endpoints_path + ": ";
    throw InputError(fmt::format("{}{} See `palestra nibbles --help`.", source, error.what()));
  }

  SeriesReport report(series, setup);
  const auto referee_of = [](const games::Match& match) -> const nibbles::Referee& {
    return static_cast<const games::NibblesGame&>(match).referee();
  };
  SeriesHooks hooks{
      .replay_of = [&](const games::Match& match) { return to_json(referee_of(match).replay()); },
      .take = [&](const games::Match& match,
                  Progress& progress) { report.add(referee_of(match), progress); }};
  if (options.draw) {
    series.jobs = 1;
    hooks.start = [&](std::int64_t /*index*/, const games::Setup& each) {
      return std::make_unique<DrawnGame>(each, series.json ? stderr : stdout);
    };
  }
  play_series(game, setup, series, hooks);
  report.finish();
  return Exit::done;
}

}  // namespace

void add_nibbles_command(Command root) {
  Command command = root.add("nibbles", "Play Nibbles games among HTTP bots and built-in players",
                             "palestra nibbles http://localhost:9091/nextMove builtin:flood --games 100");
  const auto options = std::make_shared<NibblesOptions>();
  command.arguments("PLAYER", options->series.players,
                    "2 to 16 in all: a URL, run:COMMAND, or " + builtins_help(games::nibbles_game()));
  options->rules.add_to(command, {&games::nibbles_game()}, {"--games"});
  command.flag("-v,--viewmap", options->draw, "Draw the board after each turn");
  command.seed_option(options->series.seed);
  options->series.add_to(command);
  command.action([options] { return play_nibbles(*options); });
}

}  // namespace palestra::cli
