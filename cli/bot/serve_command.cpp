#include <atomic>
#include <chrono>
#include <cstdio>
#include <memory>
#include <thread>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/rule_options.hpp"
#include "cli/series.hpp"
#include "core/common/text.hpp"
#include "core/games/protocol.hpp"
#include "core/net/endpoints.hpp"
#include "host/http_server.hpp"

namespace palestra::cli {
namespace {

using Clock = std::chrono::steady_clock;

/// Above the largest request: 16 snakes that turn on every cell of a 200 x 200 board make under 3 MB.
constexpr std::size_t max_served_bytes = 8 << 20;

struct ServeOptions {
  const games::Game* game = http_games().front();
  std::string player;
  std::string host;
  int port = -1;
  int think_ms = 0;
  Seed seed = 0;
  bool json = false;
};

host::Response json_response(int status, std::string body) {
  return {status, "application/json", std::move(body)};
}

host::Response answer_as(int builtin, const ServeOptions& options, const host::Request& request) {
  const auto refusal = [](int status, std::string_view why) {
    return json_response(status, Json::object({{"error", why}}).dump());
  };
  if (request.method == "OPTIONS") return json_response(200, "");
  const games::About& about = options.game->about();
  const Clock::time_point ready = Clock::now() + std::chrono::milliseconds(options.think_ms);
  const std::string path = request.path().value_or("");
  games::BotRequest asked{builtin, request.method, path, request.body, options.seed};
  if (options.think_ms > 0) asked.out_of_time = [ready] { return Clock::now() >= ready; };
  try {
    std::optional<std::string> body = about.protocol->serve(asked);
    if (!body) return refusal(405, fmt::format("This is a {} bot. POST it a request.", about.title));
    if (options.think_ms > 0 && request.method == "POST") std::this_thread::sleep_until(ready);
    return json_response(200, std::move(*body));
  } catch (const InputError& error) {
    return refusal(400, error.what());
  }
}

Exit serve_builtin(const ServeOptions& options) {
  const games::About& about = options.game->about();
  const std::string player = options.game->read_entrant(options.player).url;
  if (!player.starts_with(net::builtin_prefix)) {
    throw InputError("only a built-in can be served. Give " + builtins_help(*options.game) + ".");
  }
  const int builtin = choose_name(player.substr(net::builtin_prefix.size()), about.builtins);
  host::Server server({.address = options.host == "localhost" ? "" : options.host,
                       .port = options.port,
                       .headers = {{"Access-Control-Allow-Origin", "*"},
                                   {"Access-Control-Allow-Methods", "POST, OPTIONS"},
                                   {"Access-Control-Allow-Headers", "Content-Type"},
                                   {"Access-Control-Max-Age", "7200"}},
                       .methods = "POST, OPTIONS",
                       .body_bytes = max_served_bytes,
                       .connections = 256,
                       .request_time = std::chrono::hours(1)});
  const std::string name = options.host.empty() ? "localhost" : options.host;
  const std::string url =
      net::Url{false, name, server.port(), std::string(about.protocol->usual_path())}.text();
  fmt::print("{}\n", options.json ? Json::object({{"url", url}, {"seed", options.seed}}).dump() : url);
  std::fflush(stdout);
  fmt::print(stderr, "Serving {} with seed {}. Ctrl-C stops it.\n", player, options.seed);

  // Thinking for one client must not delay another, but a change of thread costs more than a quick answer.
  std::atomic<bool> slow = true;
  const auto timed_answer = [&](const host::Request& request) {
    const Clock::time_point start = Clock::now();
    host::Response response = answer_as(builtin, options, request);
    slow = options.think_ms > 0 || Clock::now() - start > std::chrono::milliseconds(1);
    return response;
  };
  server.run({.respond = [&](const host::Request& request) {
    return slow ? host::Response{.later = [&, request] { return timed_answer(request); }}
                : timed_answer(request);
  }});
  return Exit::done;
}

}  // namespace

void add_bot_serve_command(Command group) {
  Command command = group.add("serve", "Serve a built-in player as an HTTP bot",
                              "palestra bot serve builtin:flood --port 9093");
  const auto options = std::make_shared<ServeOptions>();
  std::string players;
  for (const games::Game* game : http_games()) {
    players +=
        fmt::format("{}{}: {}", players.empty() ? "" : "\n", game->about().title, builtins_help(*game));
  }
  command.argument("PLAYER", options->player, players);
  add_game_option(command, http_games(), options->game, "Which game it plays");
  command.integer("--port", options->port, 0, 65535, "The port; 0 takes any free one");
  command.require("--port");
  command.text("--host", "ADDRESS", options->host,
               "Listen here instead of on loopback; 0.0.0.0 is every network");
  command.integer("--think", options->think_ms, 0, net::max_timeout_ms,
                  "Milliseconds to take over each answer: the champion searches, and the others wait");
  command.seed_option(options->seed);
  command.json_flag(options->json);
  command.action([options] { return serve_builtin(*options); });
}

}  // namespace palestra::cli
