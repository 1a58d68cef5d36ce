#include <memory>
#include <set>

#include <fmt/core.h>

#include "cli/files.hpp"
#include "cli/jobs.hpp"
#include "cli/nibbles/commands.hpp"
#include "cli/nibbles/play.hpp"
#include "cli/progress.hpp"
#include "cli/replay_file.hpp"
#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/nibbles/score.hpp"

namespace palestra::cli {
namespace {

constexpr int max_series_games = 10'000'000;
/// Longer series print only their score table.
constexpr int max_listed_games = 20;

struct SeriesOptions {
  std::vector<std::string> players;
  std::string endpoints_path;
  std::string replay_path;
  NibblesOptions game;
  int games = 1;
  int jobs = 1;
  Seed seed = 0;
  bool json = false;
};

std::vector<nibbles::Endpoint> series_players(const SeriesOptions& options) {
  std::vector<nibbles::Endpoint> players;
  players.reserve(options.players.size());
  for (const std::string& text : options.players) players.push_back(read_snake_player(text));
  if (!options.endpoints_path.empty()) {
    for (nibbles::Endpoint& player : read_snake_players(options.endpoints_path)) {
      players.push_back(std::move(player));
    }
  }
  try {
    nibbles::check_playable(options.game.rules, static_cast<int>(players.size()));
  } catch (const InputError& error) {
    const std::string source = options.endpoints_path.empty() ? "" : options.endpoints_path + ": ";
    throw InputError(fmt::format("{}{} See `palestra nibbles --help`.", source, error.what()));
  }
  return players;
}

/// Prints a series as its games end, and keeps only the totals: any number of games fits in memory.
class SeriesReport {
 public:
  SeriesReport(const SeriesOptions& options, const std::vector<nibbles::Endpoint>& players)
      : options_(options), players_(players), progress_("games", options.games) {
    if (options.json) {
      fmt::print(R"({{"seed":{},"rules":{},"games":[)", options.seed, to_json(options.game.rules).dump());
    } else {
      fmt::print("Seed {}\n", options.seed);
    }
  }

  void add(const nibbles::Referee& referee) {
    const nibbles::Replay& replay = referee.replay();
    nibbles::add_tallies(tallies_, nibbles::tally_game(referee.game(), replay.turns));
    ++played_;
    warn_of_first_faults(replay);
    if (options_.json) {
      Json outcome = nibbles::outcome_json(referee.game());
      outcome.set("seed", *replay.seed).set("hash", nibbles::hash_of(replay));
      fmt::print("{}{}", played_ == 1 ? "" : ",", outcome.dump());
    } else if (options_.games <= max_listed_games) {
      progress_.clear();
      fmt::print("Game {}: {} turns\n", played_, replay.result.turns);
      for (const nibbles::Loss& loss : referee.game().losses())
        fmt::print("  {}\n", describe_loss(loss, replay));
    }
    progress_.show(played_);
  }

  void finish() {
    progress_.clear();
    options_.json ? print_json_score() : print_score_table();
  }

 private:
  /// A fault may cost no game, or be lost among thousands, so each bot's first is told at once.
  void warn_of_first_faults(const nibbles::Replay& replay) {
    for (const nibbles::Turn& turn : replay.turns) {
      for (const nibbles::Fault& fault : turn.faults) {
        if (!warned_seats_.insert(fault.seat).second) continue;
        progress_.clear();
        fmt::print(stderr, "Player {} ({}) faulted in game {}: {}: {}\n", fault.seat + 1,
                   replay.players[fault.seat].url, played_, name_of(fault.cause), fault.detail);
      }
    }
  }

  void print_json_score() const {
    Json score = Json::array();
    for (std::size_t seat = 0; seat < players_.size(); ++seat) {
      score.push(to_json(tallies_[seat]).set("id", seat + 1).set("name", players_[seat].label()));
    }
    fmt::print("],\"score\":{}}}\n", score.dump());
  }

  void print_score_table() const {
    constexpr std::string_view row = "{:>2}  {:<24} {:>7} {:>7} {:>7} {:>7} {:>9}  {}\n";
    fmt::print("\n");
    fmt::print(row, "id", "player", "won", "drawn", "lost", "faults", "latency", "ended by");
    for (std::size_t seat = 0; seat < players_.size(); ++seat) {
      const nibbles::Tally& tally = tallies_[seat];
      std::string causes;
      for (std::size_t cause = 0; cause < tally.causes.size(); ++cause) {
        if (tally.causes[cause] == 0) continue;
        causes += fmt::format("{}{} {}", causes.empty() ? "" : ", ", nibbles::cause_names[cause],
                              tally.causes[cause]);
      }
      fmt::print(row, seat + 1, printable(players_[seat].label(), 23), tally.won, tally.drawn, tally.lost,
                 tally.faults,
                 tally.timed_answers > 0 ? fmt::format("{:.2f} ms", tally.mean_latency_ms()) : "-",
                 causes.empty() ? "-" : causes);
    }
  }

  const SeriesOptions& options_;
  const std::vector<nibbles::Endpoint>& players_;
  Progress progress_;
  std::vector<nibbles::Tally> tallies_;
  std::set<int> warned_seats_;
  int played_ = 0;
};

/// "{}" in the path stands for the game's number. Without it, only the last game is saved.
std::optional<std::string> replay_path_of(const SeriesOptions& options, std::int64_t index) {
  std::string path = options.replay_path;
  if (const std::size_t slot = path.find("{}"); slot != std::string::npos) {
    return path.replace(slot, 2, std::to_string(index + 1));
  }
  if (path.empty() || index + 1 < options.games) return std::nullopt;
  return path;
}

Exit play_series(const SeriesOptions& options) {
  const std::vector<nibbles::Endpoint> players = series_players(options);
  if (const auto path = replay_path_of(options, options.games - 1)) check_writable(*path);
  SeriesReport report(options, players);
  // A bot that keeps state is never in two games at once.
  const int jobs = nibbles::all_stateless(players) ? options.jobs : 1;
  run_in_order(jobs, options.games, [&](std::int64_t index) -> Finish {
    return
        [&, index, referee = play_nibbles(options.game, players, nibbles::game_seed(options.seed, index))] {
          if (const auto path = replay_path_of(options, index)) {
            write_replay(*path, to_json(referee.replay()));
          }
          report.add(referee);
          return true;
        };
  });
  report.finish();
  return Exit::done;
}

}  // namespace

void add_nibbles_command(Command root) {
  Command command = root.add("nibbles", "Play Nibbles games among HTTP bots and built-in players",
                             "palestra nibbles http://localhost:9091/nextMove builtin:flood --games 100");
  const auto options = std::make_shared<SeriesOptions>();
  command.arguments("PLAYER", options->players,
                    "2 to 16 in all: a URL, or builtin: and " + list_names(nibbles::builtin_names));
  command.text("--endpoints", "FILE", options->endpoints_path, "Add the players of an endpoints.json");
  command.choice("--rules", options->game.rules.preset, nibbles::preset_names, "When snakes grow");
  add_nibbles_options(command, options->game);
  command.integer("--games", options->games, 1, max_series_games, "How many games to play");
  command.text("--replay", "FILE", options->replay_path,
               "Save the last game; with {} in the name, save each under its number");
  command.seed_option(options->seed);
  command.jobs_option(options->jobs);
  command.json_flag(options->json);
  command.action([options] { return play_series(*options); });
}

}  // namespace palestra::cli
