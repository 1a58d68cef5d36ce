#include <algorithm>
#include <memory>

#include <fmt/core.h>

#include "cli/battlesnake/browser.hpp"
#include "cli/battlesnake/watched_game.hpp"
#include "cli/commands.hpp"
#include "cli/rule_options.hpp"
#include "cli/series_report.hpp"
#include "core/battlesnake/outcome.hpp"
#include "core/battlesnake/runner_log.hpp"
#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "host/files.hpp"

namespace palestra::cli {
namespace {

constexpr host::FileKind runner_log_file{"a Battlesnake log", R"("ruleset")"};

struct PlayOptions {
  SeriesOptions series;
  Watching watching;
  /// Changes to the usual rules.
  Json rules = Json::object();
  std::vector<std::string> urls;
  std::vector<std::string> names;
  std::string log_path;
  bool browser = false;
};

/// The players of --url and the bare ones, in the order given, and then those of --endpoints. The nth --name
/// goes with the nth --url; any names left over go to the others.
std::vector<games::Entrant> named_players(Command command, PlayOptions& options) {
  std::vector<std::string>& typed = options.series.players;
  std::vector<std::size_t> seats_to_name;
  std::size_t seat = 0;
  for (const std::string& option : command.options_in_order()) {
    if (option == "--url") {
      typed.insert(typed.begin() + seat, options.urls[seats_to_name.size()]);
      seats_to_name.push_back(seat);
    }
    seat += option == "--url" || option == "PLAYER" ? 1 : 0;
  }
  std::vector<games::Entrant> players = series_players(games::battlesnake_game(), options.series);
  if (options.names.size() > players.size()) {
    throw InputError(fmt::format("--name \"{}\" has no player. Give a --url for each --name.",
                                 printable(options.names[players.size()])));
  }
  for (seat = 0; seat < players.size(); ++seat) {
    if (std::count(seats_to_name.begin(), seats_to_name.end(), seat) == 0) seats_to_name.push_back(seat);
  }
  for (std::size_t index = 0; index < options.names.size(); ++index) {
    if (!options.names[index].empty()) players[seats_to_name[index]].name = options.names[index];
  }
  return players;
}

GameReport report_of(const battlesnake::Referee& referee) {
  const battlesnake::Replay& replay = referee.replay();
  const battlesnake::Board& board = referee.board();
  GameReport report{{}, board.turn()};
  for (int seat = 0; seat < board.snake_count(); ++seat) {
    const battlesnake::Snake& snake = board.snake(seat);
    report.seats.push_back(report_answers(replay.turns, seat, &battlesnake::Fault::kind));
    report.seats.back().standing =
        standing_of(board.winner() == seat, board.snake_count() > 1 && board.place_of(seat) == 1);
    if (!snake.alive) report.seats.back().cause = static_cast<int>(snake.exit.cause);
  }
  report.json = [&] {
    return outcome_json(replay, board).set("seed", replay.seed).set("hash", hash_of(replay));
  };
  report.lines = [&] { return games::describe_exits(replay, board); };
  return report;
}

Exit play_battlesnake(Command command, PlayOptions& options) {
  SeriesOptions& series = options.series;
  const games::Game& game = games::battlesnake_game();
  const games::Setup setup{game.rules({&options.rules, 1}), named_players(command, options), series.seed};
  const battlesnake::Rules rules = battlesnake::read_rules(setup.rules.view());
  try {
    check_playable(rules, static_cast<int>(setup.players.size()));
  } catch (const InputError& error) {
    throw InputError(fmt::format("{} See `palestra battlesnake play --help`.", error.what()));
  }
  const std::string& log_path = options.log_path;
  if (!log_path.empty()) host::check_writable(numbered_path(log_path, series.games), runner_log_file);
  const std::string page = options.browser ? read_page() : "";
  options.watching.screen = series.json ? stderr : stdout;
  if (options.watching.draw) series.jobs = 1;

  const auto referee_of = [](const games::Match& match) -> const battlesnake::Referee& {
    return static_cast<const games::BattlesnakeGame&>(match).referee();
  };
  SeriesReport report(series, setup, to_json(rules), battlesnake::cause_names);
  std::string last_words;
  int played = 0;
  const auto take = [&](const games::Match& match, Progress& progress) {
    const battlesnake::Referee& referee = referee_of(match);
    const bool is_last = ++played == series.games;
    if (!log_path.empty() && (is_last || log_path.find("{}") != std::string::npos)) {
      host::write_file(numbered_path(log_path, played), write_log(referee.replay()), runner_log_file);
    }
    report.add(report_of(referee), progress);
    if (is_last && options.browser) open_in_browser(page, to_json(referee.replay()));
    if (is_last) {
      last_words = closing_line(referee.replay(), referee.board()) + "\n";
    } else if (report.lists_games()) {
      fmt::print(stderr, "{}\n", closing_line(referee.replay(), referee.board()));
    }
  };
  const auto start = [&](std::int64_t index, const games::Setup& each) {
    return std::make_unique<WatchedGame>(each, options.watching, index == 0);
  };
  play_series(game, setup, series,
              {start, [&](const games::Match& match) { return to_json(referee_of(match).replay()); }, take});
  report.finish();
  // Scripts written for the runner read the very last line, often with both streams joined.
  std::fflush(stdout);
  fmt::print(stderr, "{}", last_words);
  return Exit::done;
}

/// The runner's short flags may be written -W=11.
std::string without_equals_sign(const std::string& text) {
  return text.substr(text.starts_with('=') ? 1 : 0);
}

/// The game's settings under the runner's names.
void add_rule_flags(Command command, Json& rules) {
  constexpr std::pair<std::string_view, std::string_view> short_forms[] = {{"width", "-W,--width"},
                                                                           {"height", "-H,--height"},
                                                                           {"mode", "-g,--gametype"},
                                                                           {"map", "-m,--map"},
                                                                           {"timeout_ms", "-t,--timeout"}};
  const games::Game& game = games::battlesnake_game();
  const Json usual = game.rules({});
  for (const Setting& setting : game.settings()) {
    if (setting.key == "games") continue;
    std::string_view flag = setting.option;
    for (const auto& [key, names] : short_forms) flag = key == setting.key ? names : flag;
    command.option(std::string(flag), value_name_of(setting), help_of(setting, usual.view()),
                   [&rules, setting](const std::string& text) {
                     rules.set(setting.key,
                               setting.to_json(read_setting(setting, without_equals_sign(text))));
                   });
  }
}

void add_runner_flags(Command command, PlayOptions& options) {
  command.option("-u,--url", "PLAYER", "A bot's base URL, or any other player; may be repeated",
                 [&](const std::string& text) { options.urls.push_back(without_equals_sign(text)); });
  command.option("-n,--name", "NAME", "The nth name goes with the nth URL", [&](const std::string& text) {
    check_size(text.size(), net::max_name_bytes, "the name");
    options.names.push_back(text);
  });
  add_rule_flags(command, options.rules);
  // The runner takes any 64-bit seed, and scripts often give it the time in nanoseconds.
  options.series.seed = draw_seed();
  command.option("-r,--seed", "N", "Fixes all chance (default: one is drawn and reported)",
                 [&](const std::string& text) {
                   options.series.seed =
                       read_integer(without_equals_sign(text), INT64_MIN, INT64_MAX) & max_seed;
                 });
  command.text("-o,--output", "FILE", options.log_path,
               "Write the last game as the runner's log; with {} in the name, each under its number");
  Watching& watching = options.watching;
  command.flag("-s,--sequential", watching.sequential, "Ask one bot at a time");
  command.flag("-v,--viewmap", watching.draw, "Draw the board after each turn");
  command.flag("-c,--color", watching.colored, "Draw it in colour");
  command.integer("-d,--delay", watching.delay_ms, 0, net::max_timeout_ms,
                  "Milliseconds to wait after each turn");
  command.integer("-D,--duration", watching.duration_ms, 0, net::max_timeout_ms,
                  "The least milliseconds for a turn");
  command.flag("--browser", options.browser, "Open the last game in the page when it is over");
}

}  // namespace

void add_battlesnake_play_command(Command group) {
  Command command = group.add("play", "Play Battlesnake, with the flags of its own runner",
                              "palestra battlesnake play -n mine -u http://localhost:8000 builtin:flood -v");
  const auto options = std::make_shared<PlayOptions>();
  command.arguments(
      "PLAYER", options->series.players,
      "1 to 16 in all: a base URL, run:COMMAND, or " + builtins_help(games::battlesnake_game()));
  add_runner_flags(command, *options);
  options->series.add_to(command);
  command.action([command, options] { return play_battlesnake(command, *options); });
}

}  // namespace palestra::cli
