#include <memory>

#include <fmt/core.h>

#include "cli/nibbles/commands.hpp"
#include "cli/nibbles/play.hpp"
#include "cli/replay_file.hpp"
#include "core/common/error.hpp"

namespace palestra::cli {
namespace {

struct RequestOptions {
  std::string path;
  int turn = 0;
  int player_id = 0;
  bool json = false;
};

std::string recorded_request(const nibbles::Replay& replay, int turn, int player_id) {
  const nibbles::Game game = nibbles::game_after(replay, turn - 1);
  if (game.over() || turn > static_cast<int>(replay.turns.size())) {
    throw InputError(fmt::format("it has no turn {}. Give --turn from 1 to {}.", turn, game.turns_played()));
  }
  const std::optional<int> seat = game.board().seat_of(player_id);
  if (!seat) {
    Json ids = Json::array();
    for (const nibbles::Start& start : replay.starts) ids.push(start.id);
    throw InputError(fmt::format("it has no player {}. Give --player one of {}.", player_id, ids.dump()));
  }
  if (const nibbles::Loss* const loss = game.loss_of(*seat)) {
    throw InputError(
        fmt::format("player {} lost on turn {}, and was not asked after it. Give an earlier --turn.",
                    player_id, loss->turn));
  }
  return nibbles::Requests(game.board()).body(*seat);
}

Exit print_request(const RequestOptions& options) {
  const Json json = read_replay_file(options.path);
  const nibbles::Replay replay = nibbles::read_replay(json.view());
  try {
    fmt::print("{}\n", recorded_request(replay, options.turn, options.player_id));
  } catch (const InputError& error) {
    json.view().fail(error.what());
  }
  return Exit::done;
}

}  // namespace

Exit verify_nibbles_replay(JsonView document, const std::string& path, bool json) {
  const nibbles::Replay replay = nibbles::read_replay(document);
  const nibbles::Verdict verdict = nibbles::verify(replay);
  const nibbles::Game& game = verdict.game;
  const bool sound = verdict.problem.empty();
  if (json) {
    Json outcome = nibbles::outcome_json(game);
    outcome.set("ok", sound).set("finished", game.over()).set("hash", nibbles::hash_of(replay));
    fmt::print("{}\n", outcome.dump());
  } else {
    fmt::print("{} turns{}\n", game.turns_played(), game.over() ? "" : ", unfinished");
    for (const nibbles::Loss& loss : game.losses()) fmt::print("  {}\n", describe_loss(loss, replay));
    if (sound) fmt::print("The recorded result follows from the moves.\n");
  }
  if (!sound) fmt::print(stderr, "palestra: {}: {}\n", path, verdict.problem);
  return sound ? Exit::done : Exit::check_failed;
}

void add_replay_request_command(Command group) {
  Command command = group.add("request", "Print the request that a snake was sent on one turn",
                              "palestra replay request game.json --turn 57 --player 2");
  const auto options = std::make_shared<RequestOptions>();
  command.argument("FILE", options->path, "A Nibbles replay");
  command.integer("--turn", options->turn, 1, INT32_MAX, "The turn, from 1");
  command.integer("--player", options->player_id, 1, nibbles::max_snake_id, "The snake's id");
  command.require("--turn");
  command.require("--player");
  command.json_flag(options->json);
  command.action([options] { return print_request(*options); });
}

}  // namespace palestra::cli
