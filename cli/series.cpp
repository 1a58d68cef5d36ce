#include "cli/series.hpp"

#include <fmt/core.h>

#include "core/common/text.hpp"
#include "core/games/series.hpp"
#include "core/net/endpoints.hpp"
#include "host/files.hpp"
#include "host/process.hpp"

namespace palestra::cli {

void SeriesOptions::add_to(Command command) {
  constexpr int max_series_games = 10'000'000;
  command.text("--endpoints", "FILE", endpoints_path, "Add the players of an endpoints.json");
  command.integer("--games", games, 1, max_series_games, "How many games to play");
  command.text("--replay", "FILE", replay_path,
               "Save the last game; with {} in the name, save each under its number");
  programs.add_options(command);
  command.jobs_option(jobs);
  command.json_flag(json);
}

std::string builtins_help(const games::Game& game) {
  return "builtin: and " + list_names(game.about().builtins);
}

std::vector<games::Entrant> series_players(const games::Game& game, const SeriesOptions& options) {
  std::vector<games::Entrant> players;
  players.reserve(options.players.size());
  for (const std::string& text : options.players) players.push_back(game.read_entrant(text));
  if (const std::string& path = options.endpoints_path; !path.empty()) {
    const std::vector<games::Entrant> listed =
        game.read_entrants(host::read_file(path, net::max_endpoints_bytes), path);
    options.programs.check_allowed(listed, path);
    players.insert(players.end(), listed.begin(), listed.end());
  }
  return players;
}

void play_series(const games::Game& game, const games::Setup& setup, SeriesOptions& options,
                 const SeriesHooks& hooks) {
  const std::string& path = options.replay_path;
  const bool save_each = path.find("{}") != std::string::npos;
  if (!path.empty()) host::check_writable(numbered_path(path, options.games), host::replay_file);
  Progress progress("games", options.games);
  std::int64_t played = 0;
  const auto setup_of = [&](std::int64_t index) {
    return games::Setup{setup.rules, setup.players, games::game_seed(setup.seed, index)};
  };
  const auto take = [&](std::int64_t index, const games::Match& match) {
    played = index + 1;
    if (save_each || (!path.empty() && played == options.games)) {
      write_replay(numbered_path(path, played), hooks.replay_of(match));
    }
    hooks.take(match, progress);
    options.programs.print_notes(progress);
    progress.show(played);
  };
  host::catch_stop_signals();
  if (!host::play_series({&game, options.games, options.jobs, setup_of, hooks.start, take},
                         options.programs.settings)) {
    progress.clear();
    fmt::print(stderr, "\nStopped after {} of {} games.\n", played, options.games);
  }
}

std::string numbered_path(std::string path, std::int64_t number) {
  const std::size_t slot = path.find("{}");
  return slot == std::string::npos ? path : path.replace(slot, 2, std::to_string(number));
}

void write_replay(const std::string& path, const Json& replay) {
  const std::string text = replay.dump() + "\n";
  host::write_file(path, text, host::replay_file);
  if (text.size() <= games::max_replay_bytes) return;
  fmt::print(stderr,
             "{}: it is saved, but Palestra opens no replay over {}. Use the seed to play it again.\n", path,
             describe_size(games::max_replay_bytes));
}

}  // namespace palestra::cli
