#include "core/games/nibbles_record.hpp"

#include <algorithm>

namespace palestra::games {
namespace {

constexpr std::string_view seat_digits = "0123456789abcdef";
/// In the order of nibbles::Direction, and then no move.
constexpr std::string_view move_letters = "URDL-";

void unpack_start(JsonView json, nibbles::Replay& replay) {
  const std::vector<JsonView> parts = json.items();
  if (parts.size() != 3) json.fail(Message("record.start"));
  const nibbles::Cell cell{parts[0].integer(0, replay.rules.width - 1),
                           parts[1].integer(0, replay.rules.height - 1)};
  for (const nibbles::Start& other : replay.starts) {
    if (other.cell == cell) json.fail(Message("record.same-cell"));
  }
  replay.starts.push_back({static_cast<int>(replay.starts.size()) + 1, cell,
                           nibbles::directions[parts[2].choice(nibbles::direction_names)]});
}

void unpack_faults(JsonView faults, nibbles::Replay& replay) {
  for (const JsonView fault : faults.items()) {
    nibbles::Turn& turn = replay.turns[fault["turn"].integer(1, replay.result.turns) - 1];
    nibbles::Fault read = nibbles::read_fault(fault, replay);
    if (turn.fault_of(read.seat) != nullptr) fault.fail(Message("record.two-faults"));
    turn.faults.push_back(std::move(read));
  }
}

/// How many snakes move in a turn follows from the turns before it, so the game is played along.
void unpack_turns(JsonView json, nibbles::Replay& replay) {
  const std::string& order = json["order"].text();
  const std::string& moves = json["moves"].text();
  nibbles::Game game(replay.rules, replay.starts);
  for (std::size_t at = 0; !game.over();) {
    nibbles::Turn& turn = replay.turns.emplace_back();
    for (; turn.mover_count < game.board().alive_count(); ++at) {
      if (at >= std::min(order.size(), moves.size())) json.fail(Message("record.moves-short"));
      const std::size_t seat = seat_digits.find(order[at]);
      const std::size_t move = move_letters.find(moves[at]);
      if (seat >= replay.starts.size() || move == std::string_view::npos)
        json.fail(Message("record.bad-move"));
      if (std::count(turn.movers().begin(), turn.movers().end(), seat) > 0)
        json.fail(Message("record.moves-twice"));
      turn.order[turn.mover_count++] = static_cast<std::uint8_t>(seat);
      if (move < nibbles::directions.size()) turn.moves[seat] = nibbles::directions[move];
    }
    nibbles::play_recorded(game, turn);
  }
  replay.result = {game.turns_played(), game.loser_ids()};
}

}  // namespace

Json pack_game(const nibbles::Replay& replay) {
  Json starts = Json::array();
  for (const nibbles::Start& start : replay.starts) {
    starts.push(Json::array().push(start.cell.x).push(start.cell.y).push(name_of(start.direction)));
  }
  std::string order;
  std::string moves;
  std::vector<Json> faults;
  int turn_number = 0;
  for (const nibbles::Turn& turn : replay.turns) {
    ++turn_number;
    for (const int seat : turn.movers()) {
      const std::optional<nibbles::Direction> move = turn.moves[seat];
      order += seat_digits[seat];
      moves += move ? move_letters[static_cast<int>(*move)] : move_letters.back();
    }
    for (const nibbles::Fault& fault : turn.faults) {
      faults.push_back(Json::object({{"turn", turn_number},
                                     {"id", fault.seat + 1},
                                     {"cause", name_of(fault.cause)},
                                     {"detail", fault.detail}}));
    }
  }
  Json json = Json::object(
      {{"seed", replay.seed.value_or(0)}, {"starts", std::move(starts)}, {"order", order}, {"moves", moves}});
  if (!faults.empty()) json.set("faults", Json::array_of(faults));
  return json;
}

nibbles::Replay unpack_game(JsonView json, const nibbles::Rules& rules,
                            const std::vector<league::Entrant>& players) {
  nibbles::Replay replay{rules, json["seed"].integer64(0, max_seed)};
  const std::vector<JsonView> starts = json["starts"].items(nibbles::max_snakes);
  if (starts.size() != players.size()) json.fail(Message("record.starts"));
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    replay.players.push_back({players[seat].name, players[seat].color, players[seat].url});
    unpack_start(starts[seat], replay);
  }
  unpack_turns(json, replay);
  if (const auto faults = json.find("faults")) unpack_faults(*faults, replay);
  return replay;
}

}  // namespace palestra::games
