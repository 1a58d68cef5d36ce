
#include <fmt/core.h>

#include "cli/darwin/commands.hpp"
#include "cli/darwin/rounds.hpp"
#include "core/darwin/replay.hpp"

namespace palestra::cli {

Exit verify_darwin_replay(JsonView document, const std::string& path, int jobs, bool json) {
  const darwin::Replay replay = darwin::replay_from_json(document);
  const darwin::MatchSetup& setup = replay.setup;
  darwin::MatchResult played;
  std::optional<darwin::Divergence> divergence;
  play_rounds(setup, replay.result.next_round(), jobs, false, [&](darwin::RoundResult round) {
    divergence = darwin::compare_round(replay, played.next_round(), round);
    played.add(std::move(round), setup);
    return !divergence && !played.over;
  });
  if (!divergence) divergence = darwin::compare_outcome(replay, played);

  if (json) {
    Json report = darwin::result_to_json(setup, played);
    report.set("ok", !divergence);
    if (divergence)
      report.set("differs", Json::object({{"round", divergence->round}, {"cycle", divergence->cycle}}));
    fmt::print("{}\n", report.dump());
  }
  if (divergence) {
    fmt::print(stderr, "palestra: {}: {}\n", path, divergence->message);
    return Exit::check_failed;
  }
  if (!json) {
    const std::string outcome = played.winner ? setup.entrants[*played.winner].name + " wins"
                                : played.over ? "a draw"
                                              : "unfinished";
    fmt::print("{}: all {} rounds follow as recorded: {}.\n", path, played.rounds.size(), outcome);
  }
  return Exit::done;
}

}  // namespace palestra::cli
