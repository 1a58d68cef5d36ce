#include "cli/commands.hpp"

#include <memory>

#include <fmt/core.h>

#include "cli/progress.hpp"
#include "core/common/error.hpp"
#include "core/games/protocol.hpp"
#include "host/files.hpp"
#include "host/threads.hpp"

namespace palestra::cli {
namespace {

struct ReplayOptions {
  std::string path;
  int turn = -1;
  int player_id = 0;
  int jobs = 1;
  bool draw = false;
  bool json = false;
};

games::OpenedReplay open_replay_file(const std::string& path) {
  return games::open_replay(host::read_text_file(path, games::max_replay_bytes), path);
}

Exit verify_replay(const ReplayOptions& options) {
  const games::OpenedReplay replay = open_replay_file(options.path);
  const auto run = [&](std::int64_t count, const std::function<games::Finish(std::int64_t)>& work) {
    Progress progress("rounds", count);
    host::run_in_order(options.jobs, count, [&](std::int64_t index) -> host::Finish {
      return [&, index, finish = work(index)] {
        progress.show(index + 1);
        return finish();
      };
    });
  };
  const games::Verification verdict = replay.game->verify(replay.document.view(), options.path, run);
  if (options.draw) {
    const auto print = [&](const std::string& board) {
      fmt::print(options.json ? stderr : stdout, "{}", board);
    };
    replay.game->draw_replay(replay.document.view(), 0, INT32_MAX, print);
  }
  fmt::print("{}", options.json ? verdict.report.dump() + "\n" : verdict.text);
  if (verdict.problem.empty()) return Exit::done;
  fmt::print(stderr, "palestra: {}: {}\n", options.path, verdict.problem);
  return Exit::check_failed;
}

Exit show_replay(const ReplayOptions& options) {
  const games::OpenedReplay replay = open_replay_file(options.path);
  const int first = options.turn >= 0 ? options.turn : options.draw ? 0 : INT32_MAX;
  std::string boards;
  const auto print = [&](const std::string& board) {
    options.json ? void(boards += board) : fmt::print("{}", board);
  };
  const games::Summary summary =
      replay.game->draw_replay(replay.document.view(), first, options.draw ? INT32_MAX : first, print);
  if (options.turn > summary.turns) {
    throw InputError(fmt::format("{}: it has no turn {}. Give --turn from 0 to {}.", options.path,
                                 options.turn, summary.turns));
  }
  if (options.json) {
    fmt::print(
        "{}\n",
        Json::object({{"turns", summary.turns}, {"board", boards}, {"story", Json::array_of(summary.lines)}})
            .dump());
    return Exit::done;
  }
  for (const std::string& line : summary.lines) fmt::print("{}\n", line);
  return Exit::done;
}

Exit print_request(const ReplayOptions& options) {
  const games::OpenedReplay replay = open_replay_file(options.path);
  const games::Protocol* const protocol = replay.game->about().protocol;
  if (protocol == nullptr) {
    throw InputError(fmt::format("{}: it is a replay of {}, whose bots are sent no requests.", options.path,
                                 replay.game->about().title));
  }
  fmt::print("{}\n", protocol->recorded_request(replay.document.view(), options.turn, options.player_id));
  return Exit::done;
}

std::shared_ptr<ReplayOptions> add_replay_command(Command command, Exit (*action)(const ReplayOptions&)) {
  auto options = std::make_shared<ReplayOptions>();
  command.argument("FILE", options->path, "A replay");
  command.json_flag(options->json);
  command.action([options, action] { return action(*options); });
  return options;
}

}  // namespace

void add_replay_commands(Command group) {
  Command command = group.add("verify", "Play a replay again; exit 1 if its recorded result does not follow",
                              "palestra replay verify game.json");
  auto options = add_replay_command(command, verify_replay);
  command.flag("-v,--viewmap", options->draw, "Draw the board after each turn");
  command.jobs_option(options->jobs);

  command = group.add("show", "Draw a snake game, and say how each loser was shut in",
                      "palestra replay show game.json --turn 57");
  options = add_replay_command(command, show_replay);
  command.integer("--turn", options->turn, 0, INT32_MAX - 1,
                  "Draw the board after this turn (default: the last)");
  command.flag("-v,--viewmap", options->draw, "Draw it after every turn, from --turn on");

  command = group.add("request", "Print the request that a snake was sent on one turn",
                      "palestra replay request game.json --turn 57 --player 2");
  options = add_replay_command(command, print_request);
  command.integer("--turn", options->turn, 0, INT32_MAX, "The turn, as the game's requests count it");
  command.integer("--player", options->player_id, 1, INT32_MAX, "The snake's id");
  command.require("--turn");
  command.require("--player");
}

}  // namespace palestra::cli
