#include <algorithm>
#include <cstdio>
#include <memory>
#include <thread>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/rule_options.hpp"
#include "core/common/text.hpp"
#include "core/games/jobs.hpp"
#include "host/event/qr_code.hpp"
#include "host/event/server.hpp"
#include "host/process.hpp"

namespace palestra::cli {
namespace {

struct EventCommandOptions {
  std::string folder;
  const games::Game* game = nullptr;
  RuleOptions rules;
  event::Settings settings;
  host::EventOptions server;
  int rest_ms = static_cast<int>(host::EventOptions().rest.count());
  int jobs = 0;
  bool json = false;
};

event::Settings new_settings(const EventCommandOptions& options) {
  if (options.game == nullptr)
    throw InputError(fmt::format("{}: it holds no event yet. Give --game, to start one.", options.folder));
  event::Settings settings = options.settings;
  settings.game = options.game->about().name;
  settings.rules = options.rules.rules_for(*options.game);
  const int room =
      games::game_of({.game = settings.game, .rules = settings.rules}).seats(settings.rules.view());
  if (settings.seats > room)
    throw InputError(fmt::format("--seats: a match of this game has room for {} at most.", room));
  return settings;
}

/// Options that would change an event midway are refused, and not passed over.
void require_same(const Command& command, const EventCommandOptions& options, const host::EventStore& store) {
  const event::Settings& stored = store.settings();
  const bool same = (options.game == nullptr || options.game == &store.game()) &&
                    options.rules.rules_for(store.game(), stored.rules) == stored.rules &&
                    (!command.given("--seats") || options.settings.seats == stored.seats) &&
                    (!command.given("--seed") || options.settings.seed == stored.seed) &&
                    (!command.given("--title") ||
                     printable(options.settings.title, league::max_name_characters) == stored.title);
  if (same) return;
  throw InputError(fmt::format(
      "{}: it holds an event of {} with other settings ({}, seats {}). Leave those options out to resume it, "
      "or name another folder.",
      options.folder, stored.game, describe_rules(store.game(), stored.rules.view()), stored.seats));
}

Exit run_event(const Command& command, EventCommandOptions& options) {
  host::outlive_closed_pipes();
  host::EventStore store(options.folder, [&] { return new_settings(options); });
  require_same(command, options, store);

  // Matches over HTTP mostly wait. Others compute, and must leave a core for the server.
  constexpr int over_http = 32;
  const int spare_cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()) - 1);
  options.server.jobs = options.jobs > 0                           ? options.jobs
                        : store.game().about().protocol != nullptr ? over_http
                                                                   : spare_cores;
  options.server.rest = std::chrono::milliseconds(options.rest_ms);
  host::serve_event(store, options.server, [&](const std::string& url) {
    if (options.json) {
      fmt::print("{}\n", Json::object({{"url", url}, {"host_key", store.host_key()}}).dump());
    } else {
      fmt::print("{0}Teams and spectators: {1}\nYour own page, which nobody else should see: {1}/host#{2}\n",
                 host::qr_for_a_terminal(url), url, store.host_key());
      fmt::print("Rules: {}.\nCtrl-C stops it, and the same command resumes it.\n",
                 describe_rules(store.game(), store.settings().rules.view()));
    }
    std::fflush(stdout);
  });
  return Exit::done;
}

}  // namespace

void add_event_command(Command root) {
  Command command =
      root.add("event", "Serve a contest night on the local network: sign-up, practice and a final",
               "palestra event tonight --game nibbles --title 'Hack night'");
  const auto options = std::make_shared<EventCommandOptions>();
  command.argument("DIR", options->folder, "The folder that keeps it all; the same command resumes it");
  add_game_option(command, every_game(), options->game, "Which game is played; a new event needs it");
  command.text("--title", "TEXT", options->settings.title, "Shown on every page");
  command.integer("--port", options->server.port, 0, 65535, "The port; 0 takes any free one");
  command.text("--host", "ADDRESS", options->server.address, "Listen here only (default: on every network)");
  command.text("--url", "URL", options->server.url,
               "Where the room reaches it, if the address that is printed is wrong");
  command.integer("--rest", options->rest_ms, 0, net::max_timeout_ms,
                  "Milliseconds that each team rests between practice matches");
  command.integer("--seats", options->settings.seats, 2, league::max_seats,
                  "How many teams play in a practice match");
  command.integer("--jobs", options->jobs, 1, 256,
                  "The most matches at once (default: 32, or for Darwin all cores but one)");
  options->rules.add_to(command, every_game());
  command.seed_option(options->settings.seed);
  command.json_flag(options->json);
  command.action([command, options] { return run_event(command, *options); });
}

}  // namespace palestra::cli
