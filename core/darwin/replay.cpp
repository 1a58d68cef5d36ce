#include "core/darwin/replay.hpp"

#include <algorithm>
#include <charconv>

#include "core/common/text.hpp"

namespace palestra::darwin {
namespace {

constexpr int replay_version = 1;
constexpr std::string_view trail_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::string trail_text(const std::vector<std::uint16_t>& trail) {
  std::string text;
  for (const std::uint16_t mark : trail) text.append({trail_digits[mark / 64], trail_digits[mark % 64]});
  return text;
}

std::vector<std::uint16_t> read_trail(JsonView value) {
  const std::string& text = value.text();
  if (text.size() % 2 != 0 || text.find_first_not_of(trail_digits) != std::string::npos) {
    value.fail(Message("record.bad-trail"));
  }
  std::vector<std::uint16_t> trail;
  for (std::size_t at = 0; at < text.size(); at += 2) {
    trail.push_back(
        static_cast<std::uint16_t>(trail_digits.find(text[at]) * 64 + trail_digits.find(text[at + 1])));
  }
  return trail;
}

std::uint64_t read_hash(JsonView value) {
  const std::string& text = value.text();
  std::uint64_t hash = 0;
  const char* const end = text.data() + text.size();
  if (text.size() != 16 || std::from_chars(text.data(), end, hash, 16).ptr != end) {
    value.fail(Message("record.bad-hash"));
  }
  return hash;
}

std::optional<int> read_winner(JsonView object, const MatchSetup& setup) {
  const std::optional<JsonView> winner = object.find("winner");
  if (!winner) return std::nullopt;
  return winner->integer(0, static_cast<int>(setup.entrants.size()) - 1);
}

RoundResult read_round(JsonView value, const MatchSetup& setup) {
  RoundResult round;
  round.winner = read_winner(value, setup);
  round.cycles = value["cycles"].integer(1);
  round.by_cap = value["by"].choice(ending_names) == 1;
  round.bot_cycles = value["bot_cycles"].integer64(0);
  round.hash = read_hash(value["hash"]);
  for (const JsonView& hash : value["hashes"].items()) round.checkpoints.push_back(read_hash(hash));
  round.trail = read_trail(value["trail"]);
  return round;
}

/// The index at which two lists part, or at which just one of them ends.
template <typename List>
std::optional<int> first_difference(const List& a, const List& b) {
  if (a == b) return std::nullopt;
  return static_cast<int>(std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin());
}

Divergence divergence_at(const Replay& replay, int round, int cycle, const Message& what) {
  Message message = Message("record.differs-at", {{"round", round + 1}, {"cycle", cycle}, {"what", what}});
  if (replay.engine != engine_version) {
    message = Message("record.other-engine",
                      {{"problem", message}, {"recorded", replay.engine}, {"current", engine_version}});
  }
  return {round, cycle, message.english(), message};
}

}  // namespace

Json replay_to_json(const MatchSetup& setup, const MatchResult& result) {
  Json entrants = Json::array();
  for (const Dna& dna : setup.entrants) entrants.push(Json::object({{"name", dna.name}, {"dna", dna.text}}));
  Json rounds = Json::array();
  for (const RoundResult& round : result.rounds) {
    Json hashes = Json::array();
    for (const std::uint64_t hash : round.checkpoints) hashes.push(hash_text(hash));
    rounds.push(outcome_json(round)
                    .set("bot_cycles", round.bot_cycles)
                    .set("hash", hash_text(round.hash))
                    .set("hashes", std::move(hashes))
                    .set("trail", trail_text(round.trail)));
  }
  return Json::object({{"format", replay_format},
                       {"version", replay_version},
                       {"engine", engine_version},
                       {"seed", setup.seed},
                       {"settings", settings_to_json(setup.settings)},
                       {"entrants", std::move(entrants)},
                       {"finished", result.over},
                       {"winner", result.winner},
                       {"rounds", std::move(rounds)}});
}

Replay replay_from_json(JsonView document) {
  check_format(document, replay_format, replay_version);
  Replay replay;
  replay.engine = document["engine"].integer(1);
  MatchSetup& setup = replay.setup;
  setup.seed = document["seed"].integer64(0, max_seed);
  setup.settings = settings_from_json(document["settings"]);
  for (const JsonView& entrant : document["entrants"].items(max_entrants)) {
    setup.entrants.push_back(
        load_dna_in(entrant["dna"], printable(entrant["name"].text(), max_dna_name_characters)));
  }
  if (setup.entrants.size() < min_entrants) document["entrants"].fail(Message("record.too-few"));

  MatchResult& result = replay.result;
  for (const JsonView& round : document["rounds"].items(2000)) result.add(read_round(round, setup), setup);
  result.over = document["finished"].boolean();
  result.winner = read_winner(document, setup);
  return replay;
}

std::optional<Divergence> compare_round(const Replay& replay, int index, const RoundResult& played) {
  const RoundResult& recorded = replay.result.rounds[index];
  std::optional<int> cycle;
  if (const auto mark = first_difference(recorded.trail, played.trail)) cycle = *mark + 1;
  if (const auto hash = first_difference(recorded.checkpoints, played.checkpoints)) {
    cycle = std::min(cycle.value_or(played.cycles), (*hash + 1) * checkpoint_cycles);
  }
  if (!cycle && recorded.hash != played.hash) cycle = played.cycles;
  if (cycle) return divergence_at(replay, index, *cycle, Message("record.world-differs"));
  if (recorded.winner == played.winner && recorded.cycles == played.cycles &&
      recorded.by_cap == played.by_cap && recorded.bot_cycles == played.bot_cycles) {
    return std::nullopt;
  }
  return divergence_at(replay, index, played.cycles, Message("record.round-differs"));
}

std::optional<Divergence> compare_outcome(const Replay& replay, const MatchResult& played) {
  const MatchResult& recorded = replay.result;
  if (recorded.over == played.over && recorded.winner == played.winner &&
      recorded.rounds.size() == played.rounds.size()) {
    return std::nullopt;
  }
  return divergence_at(replay, std::max(played.next_round() - 1, 0),
                       played.rounds.empty() ? 0 : played.rounds.back().cycles,
                       Message("record.match-differs"));
}

}  // namespace palestra::darwin
