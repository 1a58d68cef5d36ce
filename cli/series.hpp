#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/programs.hpp"
#include "host/series_runner.hpp"

// What the commands that play a series of games share.
namespace palestra::cli {

struct SeriesOptions {
  /// --endpoints, --games, --replay, --jobs, --json and those of the programs. The command adds the players
  /// and the seed itself.
  void add_to(Command command);

  std::vector<std::string> players;
  std::string endpoints_path;
  std::string replay_path;
  Programs programs;
  int games = 1;
  int jobs = 1;
  Seed seed = 0;
  bool json = false;
};

/// "builtin: and a, b or c", for help.
std::string builtins_help(const games::Game& game);

/// The players that were typed, and then those of --endpoints.
std::vector<games::Entrant> series_players(const games::Game& game, const SeriesOptions& options);

struct SeriesHooks {
  /// As SeriesPlan's; it may be empty.
  std::function<std::unique_ptr<games::Match>(std::int64_t index, games::Setup)> start;
  std::function<Json(const games::Match&)> replay_of;
  /// Takes each finished game, in order. Clear `progress` before printing.
  std::function<void(const games::Match&, Progress& progress)> take;
};

/// Plays the games and saves their replays. After Ctrl-C it returns, so that the score so far can be printed.
void play_series(const games::Game& game, const games::Setup& setup, SeriesOptions& options,
                 const SeriesHooks& hooks);

/// "{}" in the path stands for the number.
std::string numbered_path(std::string path, std::int64_t number);

/// Warns if it is too large to be opened again. Throws InputError.
void write_replay(const std::string& path, const Json& replay);

}  // namespace palestra::cli
