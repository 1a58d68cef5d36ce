#include "core/games/battlesnake_record.hpp"

#include "core/battlesnake/outcome.hpp"
#include "core/battlesnake/referee.hpp"
#include "core/games/entrants.hpp"

namespace palestra::games {
namespace {

/// In the order of battlesnake::Move.
constexpr std::string_view battlesnake_move_letters = "urdl";

}  // namespace

Json pack_battlesnake_game(const battlesnake::Replay& replay) {
  std::string moves;
  Json faults = Json::array();
  int number = 0;
  for (const battlesnake::Turn& turn : replay.turns) {
    ++number;
    for (const auto& move : turn.moves) {
      if (move) moves += battlesnake_move_letters[static_cast<int>(*move)];
    }
    for (const battlesnake::Fault& fault : turn.faults)
      faults.push(to_json(fault, replay).set("turn", number));
  }
  Json colors = Json::array();
  for (const battlesnake::Player& player : replay.players) colors.push(player.looks.color);
  Json record = Json::object({{"moves", moves}, {"hash", hash_of(replay)}, {"colors", std::move(colors)}});
  if (!faults.view().items().empty()) record.set("faults", std::move(faults));
  return record;
}

battlesnake::Replay unpack_battlesnake_game(JsonView record, const Setup& setup) {
  const battlesnake::Rules rules = battlesnake::read_rules(setup.rules.view());
  battlesnake::Game game(rules, static_cast<int>(setup.players.size()), setup.seed);
  battlesnake::Replay replay = opening_record(rules, endpoints_of(setup.players), game.board(), setup.seed);
  for (std::string_view letters = record["moves"].text(); !game.board().over();) {
    battlesnake::Moves moves{};
    for (int seat = 0; seat < replay.seat_count(); ++seat) {
      if (!game.board().snake(seat).alive) continue;
      if (letters.empty()) record["moves"].fail(Message("record.moves-short"));
      const std::size_t move = battlesnake_move_letters.find(letters.front());
      if (move == std::string_view::npos) record["moves"].fail(Message("record.bad-move"));
      moves[seat] = battlesnake::all_moves[move];
      letters.remove_prefix(1);
    }
    play_and_record(game, moves, replay.turns.emplace_back());
  }
  if (hash_of(replay) != record["hash"].text()) record.fail(Message("battlesnake.record-departs"));

  auto player = replay.players.begin();
  for (const JsonView color : record["colors"].items(replay.players.size())) {
    player++->looks.color = color.text(battlesnake::max_word_bytes);
  }
  if (const auto faults = record.find("faults")) {
    for (const JsonView json : faults->items()) {
      battlesnake::Turn& turn = replay.turns[json["turn"].integer(1, game.board().turn()) - 1];
      battlesnake::Fault fault = read_fault(json, replay);
      if (turn.fault_of(fault.seat)) json.fail(Message("record.two-faults"));
      turn.faults.push_back(std::move(fault));
    }
  }
  return replay;
}

}  // namespace palestra::games
