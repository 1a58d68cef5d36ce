#include "core/battlesnake/outcome.hpp"

#include <algorithm>

#include "core/battlesnake/territory.hpp"
#include "core/common/hash.hpp"
#include "core/common/text.hpp"

namespace palestra::battlesnake {
namespace {

std::string id_key(const Replay& replay, int seat) {
  return std::to_string(replay.players[seat].id);
}

/// Its name, with its id if that is needed to tell it from another.
std::string known_as(const Replay& replay, int seat) {
  const Player& player = replay.players[seat];
  if (player.name.empty()) return "#" + id_key(replay, seat);
  const auto namesakes = std::count_if(replay.players.begin(), replay.players.end(),
                                       [&](const Player& other) { return other.name == player.name; });
  return printable(player.name, 40) + (namesakes > 1 ? " #" + id_key(replay, seat) : "");
}

template <typename Value>
std::vector<std::string_view> names_of(const std::vector<Value>& values) {
  std::vector<std::string_view> names;
  names.reserve(values.size());
  for (const Value value : values) names.push_back(name_of(value));
  return names;
}

Message misfit_move(const Replay& replay, const Board& board, const Turn& turn) {
  if (board.over()) return Message("battlesnake.turns-after-end", {{"turn", board.turn()}});
  for (int seat = 0; seat < board.snake_count(); ++seat) {
    if (board.snake(seat).alive == turn.moves[seat].has_value()) continue;
    return Message(board.snake(seat).alive ? "battlesnake.move-missing" : "battlesnake.move-when-out",
                   {{"turn", board.turn() + 1}, {"id", replay.players[seat].id}});
  }
  return {};
}

Message misfit_result(const Json& recorded, const Json& computed) {
  constexpr std::size_t quoted_length = 200;
  for (const auto& [key, value] : computed.view().members()) {
    const Json said(recorded.view()[key]);
    if (said == Json(value)) continue;
    return Message("battlesnake.other-result", {{"key", key},
                                                {"recorded", printable(said.dump(), quoted_length)},
                                                {"computed", printable(Json(value).dump(), quoted_length)}});
  }
  return {};
}

}  // namespace

Board first_board(const Replay& replay) {
  Board board(replay.rules);
  for (const Player& player : replay.players) board.add_snake(player.start);
  if (!board.constricts()) {
    for (const Cell cell : replay.food) board.add_food(cell);
  }
  board.set_hazards(replay.hazards);
  return board;
}

void play_recorded(Board& board, const Turn& turn) {
  Moves moves{};
  for (int seat = 0; seat < board.snake_count(); ++seat) {
    moves[seat] = turn.moves[seat].value_or(board.snake(seat).last_move);
  }
  board.play(moves);
  for (const Cell cell : turn.food) board.add_food(cell);
  if (turn.hazards) board.set_hazards(*turn.hazards);
}

Board board_after(const Replay& replay, int turn_count) {
  Board board = first_board(replay);
  turn_count = std::min(turn_count, static_cast<int>(replay.turns.size()));
  while (board.turn() < turn_count && !board.over()) play_recorded(board, replay.turns[board.turn()]);
  return board;
}

Board last_board(const Replay& replay) {
  return board_after(replay, max_turns);
}

Verdict verify(const Replay& replay) {
  Verdict verdict{first_board(replay), replay.contradiction};
  for (const Turn& turn : replay.turns) {
    if (Message misfit = misfit_move(replay, verdict.board, turn); !misfit.empty()) {
      verdict.problem = std::move(misfit);
      break;
    }
    play_recorded(verdict.board, turn);
  }
  if (verdict.problem.empty() && replay.result) {
    verdict.problem = misfit_result(*replay.result, result_json(replay, verdict.board));
  }
  return verdict;
}

std::string hash_of(const Replay& replay) {
  Hasher hasher;
  const auto add_cells = [&](std::span<const Cell> cells) {
    hasher.add(cells.size());
    for (const Cell cell : cells) hasher.add_int(cell.y * max_side + cell.x);
  };
  const Rules& rules = replay.rules;
  hasher.add_text(name_of(rules.mode));
  for (const int number : {rules.width, rules.height, rules.hazard_damage}) hasher.add_int(number);
  for (const Player& player : replay.players) add_cells({&player.start, 1});
  add_cells(replay.food);
  add_cells(replay.hazards);
  for (const Turn& turn : replay.turns) {
    for (const auto& move : std::span(turn.moves).first(replay.players.size())) {
      hasher.add_int(move ? static_cast<int>(*move) : -1);
    }
    add_cells(turn.food);
    if (turn.hazards) add_cells(*turn.hazards);
  }
  return hasher.hex();
}

Json result_json(const Replay& replay, const Board& board) {
  Json causes = Json::object();
  Json out_on = Json::object();
  Json alive = Json::object();
  for (int seat = 0; seat < board.snake_count(); ++seat) {
    const Snake& snake = board.snake(seat);
    const std::string id = id_key(replay, seat);
    if (snake.alive) {
      alive.set(id, Json::object({{"health", snake.health}, {"body", cells_json(board.body(seat))}}));
    } else {
      causes.set(id, name_of(snake.exit.cause));
      out_on.set(id, snake.exit.turn);
    }
  }
  std::vector<Cell> food = board.food();
  std::sort(food.begin(), food.end());
  return Json::object({{"turns", board.turn()},
                       {"causes", std::move(causes)},
                       {"out_on", std::move(out_on)},
                       {"alive", std::move(alive)},
                       {"food", cells_json(food)}});
}

Json outcome_json(const Replay& replay, const Board& board) {
  Json outcome = result_json(replay, board);
  Json causes(outcome.view()["causes"]);
  Json places = Json::object();
  Json rivals = Json::object();
  Json faults = Json::object();
  for (int seat = 0; seat < board.snake_count(); ++seat) {
    const Snake& snake = board.snake(seat);
    const std::string id = id_key(replay, seat);
    places.set(id, board.place_of(seat));
    faults.set(id, std::count_if(replay.turns.begin(), replay.turns.end(),
                                 [&](const Turn& turn) { return turn.fault_of(seat) != nullptr; }));
    if (snake.alive) continue;
    const Doubt* const doubt = replay.doubt_of(seat);
    if (doubt && doubt->causes.size() > 1) causes.set(id, nullptr);
    if (!doubt && snake.exit.rival >= 0) rivals.set(id, replay.players[snake.exit.rival].id);
  }
  const std::optional<int> winner = board.winner();
  outcome.set("causes", std::move(causes)).set("winner", winner ? Json(replay.players[*winner].id) : Json());
  outcome.set("places", std::move(places)).set("rivals", std::move(rivals)).set("faults", std::move(faults));
  if (!replay.doubts.empty()) outcome.set("unsettled", doubts_json(replay));
  return outcome;
}

Json doubts_json(const Replay& replay) {
  Json list = Json::array();
  for (const Doubt& doubt : replay.doubts) {
    list.push(Json::object({{"id", replay.players[doubt.seat].id},
                            {"moves", Json::array_of(names_of(doubt.moves))},
                            {"causes", Json::array_of(names_of(doubt.causes))}}));
  }
  return list;
}

std::vector<int> seats_out(const Board& board) {
  std::vector<int> seats;
  for (int seat = 0; seat < board.snake_count(); ++seat) {
    if (!board.snake(seat).alive) seats.push_back(seat);
  }
  std::stable_sort(seats.begin(), seats.end(),
                   [&](int a, int b) { return board.snake(a).exit.turn < board.snake(b).exit.turn; });
  return seats;
}

Message describe_exit(const Replay& replay, const Board& board, int seat,
                      const std::function<std::string(int)>& name_of_seat) {
  constexpr std::array<std::string_view, cause_names.size()> keys{
      "battlesnake.exit.hazard", "battlesnake.exit.health", "battlesnake.exit.wall",
      "battlesnake.exit.self",   "battlesnake.exit.snake",  "battlesnake.exit.head"};
  const Snake& snake = board.snake(seat);
  const auto called = [&](int each) { return name_of_seat ? name_of_seat(each) : known_as(replay, each); };
  const std::string name = called(seat);
  if (const Doubt* const doubt = replay.doubt_of(seat)) {
    return Message(
        doubt->causes.size() > 1 ? "battlesnake.exit.unsettled" : "battlesnake.exit.unsettled-move",
        {{"name", name},
         {"turn", snake.exit.turn},
         {"moves", Message::one_of(names_of(doubt->moves))},
         {"causes", Message::one_of(names_of(doubt->causes))}});
  }
  Message exit(keys[static_cast<int>(snake.exit.cause)],
               {{"name", name},
                {"rival", snake.exit.rival < 0 ? "" : called(snake.exit.rival)},
                {"x", int{snake.head.x}},
                {"y", int{snake.head.y}},
                {"turn", snake.exit.turn}});
  const Fault* const fault = replay.turns[snake.exit.turn - 1].fault_of(seat);
  if (!fault) return exit;
  return Message("battlesnake.exit.after-fault", {{"exit", exit}, {"fault", name_of(fault->kind)}});
}

std::optional<int> shut_in_turn(const Replay& replay, int seat, const Exit& exit) {
  if (exit.cause != Cause::wall && exit.cause != Cause::self && exit.cause != Cause::snake)
    return std::nullopt;
  // A survey of the largest board is slow, and a pocket that holds a snake for longer than this is rare.
  constexpr int turns_looked_back = 400;
  Board board = board_after(replay, exit.turn - turns_looked_back);
  Territory territory(board);
  std::optional<int> since;
  for (; board.turn() < exit.turn; play_recorded(board, replay.turns[board.turn()])) {
    territory.survey(board);
    since = is_shut_in(board, territory, seat) ? since.value_or(board.turn()) : std::optional<int>();
  }
  return since;
}

}  // namespace palestra::battlesnake
