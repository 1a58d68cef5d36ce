#include "core/darwin/replay.hpp"

#include "core/nibbles/protocol.hpp"
#include "core/nibbles/replay.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace palestra::fuzz {
namespace {

void try_nibbles_replay(const nibbles::Replay& replay) {
  const nibbles::Verdict verdict = nibbles::verify(replay);
  nibbles::outcome_json(verdict.game);
  const nibbles::Requests last_requests(verdict.game.board());
  const Json saved = to_json(replay);
  require(hash_of(nibbles::read_replay(saved.view())) == hash_of(replay), "a saved replay is the same game");
}

void try_darwin_replay(const darwin::Replay& replay) {
  const Json saved = darwin::replay_to_json(replay.setup, replay.result);
  require(!darwin::compare_outcome(darwin::replay_from_json(saved.view()), replay.result),
          "a saved replay is the same match");
  // A crowd is slow, not wrong.
  if (replay.setup.settings.founders + replay.setup.settings.algae > 50) return;
  darwin::Match match(replay.setup);
  match.advance(50);
  if (!replay.result.rounds.empty()) darwin::compare_round(replay, 0, match.round().result());
  darwin::compare_outcome(replay, match.result());
}

}  // namespace

void replay(std::string_view bytes) {
  const auto json = unless_refused([&] { return Json::parse(bytes, "file"); });
  if (!json) return;
  if (const auto game = unless_refused([&] { return nibbles::read_replay(json->view()); })) {
    try_nibbles_replay(*game);
  }
  if (const auto match = unless_refused([&] { return darwin::replay_from_json(json->view()); })) {
    try_darwin_replay(*match);
  }
}

}  // namespace palestra::fuzz
