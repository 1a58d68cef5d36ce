#include <chrono>
#include <memory>
#include <thread>

#include <fmt/core.h>

#include "cli/nibbles/bot_server.hpp"
#include "cli/nibbles/commands.hpp"
#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/nibbles/endpoints.hpp"
#include "core/nibbles/protocol.hpp"

namespace palestra::cli {
namespace {

struct ServeOptions {
  std::string player;
  std::string host;
  int port = -1;
  int think_ms = 0;
  Seed seed = 0;
  bool json = false;
};

Exit serve_builtin(const ServeOptions& options) {
  const nibbles::Driver driver = nibbles::parse_driver(options.player);
  const auto* const builtin = std::get_if<nibbles::Builtin>(&driver);
  if (builtin == nullptr) {
    throw InputError("only a built-in can be served. Give builtin: and " +
                     list_names(nibbles::builtin_names) + ".");
  }
  const auto brain = [&](std::string_view body) {
    const auto ready = std::chrono::steady_clock::now() + std::chrono::milliseconds(options.think_ms);
    const nibbles::Question question = nibbles::read_request(body);
    nibbles::Circumstances known{.preset = nibbles::infer_preset(question.board, question.seat),
                                 .seed = options.seed};
    if (options.think_ms > 0)
      known.out_of_time = [ready] { return std::chrono::steady_clock::now() >= ready; };
    const nibbles::Direction move = nibbles::choose_move(*builtin, question.board, question.seat, known);
    if (options.think_ms > 0) std::this_thread::sleep_until(ready);
    return nibbles::answer_body(move);
  };
  serve_bot(options.host, options.port, brain, [&](int port) {
    const std::string url =
        nibbles::Url{false, options.host.empty() ? "localhost" : options.host, port, "/nextMove"}.text();
    fmt::print("{}\n", options.json ? Json::object({{"url", url}, {"seed", options.seed}}).dump() : url);
    std::fflush(stdout);
    fmt::print(stderr, "Serving {} with seed {}. Ctrl-C stops it.\n", nibbles::to_text(driver), options.seed);
  });
  return Exit::done;
}

}  // namespace

void add_bot_serve_command(Command group) {
  Command command = group.add("serve", "Serve a built-in player as an HTTP bot",
                              "palestra bot serve builtin:flood --port 9093");
  const auto options = std::make_shared<ServeOptions>();
  command.argument("PLAYER", options->player, "builtin: and " + list_names(nibbles::builtin_names));
  command.integer("--port", options->port, 0, 65535, "The port; 0 takes any free one");
  command.require("--port");
  command.text("--host", "ADDRESS", options->host,
               "Listen here instead of on loopback; 0.0.0.0 is every network");
  command.integer("--think", options->think_ms, 0, nibbles::max_timeout_ms,
                  "Milliseconds to take over each answer: the champion searches, and the others wait");
  command.seed_option(options->seed);
  command.json_flag(options->json);
  command.action([options] { return serve_builtin(*options); });
}

}  // namespace palestra::cli
