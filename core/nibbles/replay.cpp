#include "core/nibbles/replay.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/error.hpp"
#include "core/common/hash.hpp"
#include "core/common/text.hpp"
#include "core/nibbles/endpoints.hpp"

namespace palestra::nibbles {
namespace {

constexpr std::size_t max_detail_characters = 300;

int read_seat(JsonView id, const Replay& replay) {
  const int wanted = id.integer(1, max_snake_id);
  for (std::size_t seat = 0; seat < replay.starts.size(); ++seat) {
    if (replay.starts[seat].id == wanted) return static_cast<int>(seat);
  }
  id.fail(Message("replay.no-such-id", {{"id", wanted}}));
}

Json player_json(const Identity& player, const Start& start) {
  Json json = Json::object({{"id", start.id}, {"name", player.name}});
  if (!player.color.empty()) json.set("color", player.color);
  if (!player.url.empty()) json.set("url", player.url);
  json.set("start",
           Json::object({{"x", start.cell.x}, {"y", start.cell.y}, {"direction", name_of(start.direction)}}));
  return json;
}

void read_replay_player(JsonView json, Replay& replay) {
  const JsonView place = json["start"];
  const Start start{
      json["id"].integer(1, max_snake_id),
      {place["x"].integer(0, replay.rules.width - 1), place["y"].integer(0, replay.rules.height - 1)},
      directions[place["direction"].choice(direction_names)]};
  for (const Start& other : replay.starts) {
    if (other.id == start.id) json["id"].fail(Message("replay.same-id"));
    if (other.cell == start.cell) place.fail(Message("replay.same-cell"));
  }
  replay.starts.push_back(start);
  Identity& player = replay.players.emplace_back();
  if (const auto name = json.find("name")) player.name = name->text(net::max_url_bytes);
  if (const auto color = json.find("color")) player.color = color->text(net::max_color_bytes);
  if (const auto url = json.find("url")) player.url = url->text(net::max_url_bytes);
}

std::vector<JsonView> one_for_each_player(JsonView list, const Replay& replay) {
  std::vector<JsonView> items = list.items(max_snakes);
  if (items.size() != replay.starts.size()) {
    list.fail(Message("replay.one-each", {{"count", items.size()}, {"players", replay.starts.size()}}));
  }
  return items;
}

Message describe_result(const Result& result) {
  return Message("replay.result",
                 {{"turns", result.turns}, {"losers", Json::array_of(result.loser_ids).dump()}});
}

void play_to_result(Game& game, const Replay& replay) {
  for (const Turn& turn : replay.turns) {
    if (game.over()) {
      throw InputError(
          Message("replay.ends-sooner", {{"turn", game.turns_played()}, {"count", replay.turns.size()}}));
    }
    play_recorded(game, turn);
  }
  const Result result{game.turns_played(), game.loser_ids()};
  if (result == replay.result) return;
  throw InputError(Message(
      "replay.forged", {{"recorded", describe_result(replay.result)}, {"played", describe_result(result)}}));
}

}  // namespace

Json to_json(const Turn& turn, const Replay& replay) {
  Json order = Json::array();
  for (const int seat : turn.movers()) order.push(replay.starts[seat].id);
  Json moves = Json::array();
  for (const auto& move : std::span(turn.moves).first(replay.starts.size())) {
    moves.push(move ? Json(name_of(*move)) : Json());
  }
  Json json = Json::object({{"order", std::move(order)}, {"moves", std::move(moves)}});

  const auto latencies = std::span(turn.latency_ms).first(replay.starts.size());
  if (std::any_of(latencies.begin(), latencies.end(), [](float ms) { return ms > 0; })) {
    Json list = Json::array();
    for (const float ms : latencies)
      list.push(ms > 0 ? Json(std::max(1.0, std::round(ms * 100.0)) / 100) : Json());
    json.set("latency_ms", std::move(list));
  }
  if (!turn.faults.empty()) {
    Json list = Json::array();
    for (const Fault& fault : turn.faults) {
      list.push(Json::object(
          {{"id", replay.starts[fault.seat].id}, {"cause", name_of(fault.cause)}, {"detail", fault.detail}}));
    }
    json.set("faults", std::move(list));
  }
  return json;
}

Fault read_fault(JsonView json, const Replay& replay) {
  Fault fault{read_seat(json["id"], replay), static_cast<Cause>(json["cause"].choice(cause_names))};
  if (!is_fault(fault.cause)) json["cause"].fail(Message("replay.not-a-fault"));
  if (const auto detail = json.find("detail"))
    fault.detail = printable(detail->text(), max_detail_characters);
  return fault;
}

Turn read_turn(JsonView json, const Replay& replay) {
  Turn turn;
  for (const JsonView id : json["order"].items(max_snakes)) {
    const int seat = read_seat(id, replay);
    if (std::count(turn.movers().begin(), turn.movers().end(), seat) > 0)
      id.fail(Message("replay.listed-twice"));
    turn.order[turn.mover_count++] = static_cast<std::uint8_t>(seat);
  }
  const std::vector<JsonView> moves = one_for_each_player(json["moves"], replay);
  for (std::size_t seat = 0; seat < moves.size(); ++seat) {
    if (!moves[seat].is_null()) turn.moves[seat] = directions[moves[seat].choice(direction_names)];
  }
  if (const auto list = json.find("latency_ms")) {
    const std::vector<JsonView> latencies = one_for_each_player(*list, replay);
    for (std::size_t seat = 0; seat < latencies.size(); ++seat) {
      if (!latencies[seat].is_null())
        turn.latency_ms[seat] = static_cast<float>(latencies[seat].number(0, 1e12));
    }
  }
  if (const auto list = json.find("faults")) {
    for (const JsonView fault : list->items(max_snakes)) turn.faults.push_back(read_fault(fault, replay));
  }
  return turn;
}

Json to_json(const Replay& replay) {
  Json json = Json::object(
      {{"format", replay_format}, {"version", replay_version}, {"rules", to_json(replay.rules)}});
  if (replay.seed) json.set("seed", *replay.seed);
  Json players = Json::array();
  for (std::size_t seat = 0; seat < replay.starts.size(); ++seat) {
    players.push(player_json(replay.players[seat], replay.starts[seat]));
  }
  Json turns = Json::array();
  for (const Turn& turn : replay.turns) turns.push(to_json(turn, replay));
  json.set("players", std::move(players)).set("turns", std::move(turns));
  json.set("result", Json::object({{"turns", replay.result.turns},
                                   {"losers", Json::array_of(replay.result.loser_ids)}}));
  return json;
}

Replay read_replay(JsonView json) {
  check_format(json, replay_format, replay_version);
  Replay replay;
  replay.rules = read_rules(json["rules"]);
  if (const auto seed = json.find("seed")) replay.seed = seed->integer64(0, max_seed);
  for (const JsonView player : json["players"].items(max_snakes)) read_replay_player(player, replay);
  if (replay.starts.size() < min_snakes) json["players"].fail(Message("replay.too-few"));
  // Even one snake, growing on every fifth turn, has filled the board by then.
  const int max_turns = growth_step * max_side * max_side;
  for (const JsonView turn : json["turns"].items(max_turns)) replay.turns.push_back(read_turn(turn, replay));
  replay.result.turns = json["result"]["turns"].integer(0);
  for (const JsonView id : json["result"]["losers"].items(max_snakes)) {
    replay.result.loser_ids.push_back(replay.starts[read_seat(id, replay)].id);
  }
  std::sort(replay.result.loser_ids.begin(), replay.result.loser_ids.end());
  return replay;
}

void play_recorded(Game& game, const Turn& turn) {
  Turn living = turn;
  living.mover_count = 0;
  for (const std::uint8_t seat : turn.movers()) {
    if (game.board().snake(seat).alive) living.order[living.mover_count++] = seat;
  }
  if (living.mover_count != game.board().alive_count()) {
    throw InputError(Message("replay.order-incomplete", {{"turn", game.board().turn()}}));
  }
  game.play(living);
}

std::optional<Loss> first_fault(const Replay& replay) {
  int number = 0;
  for (const Turn& turn : replay.turns) {
    ++number;
    if (turn.faults.empty()) continue;
    const Fault& fault = turn.faults.front();
    return Loss{.seat = fault.seat, .turn = number, .cause = fault.cause, .detail = fault.detail};
  }
  return std::nullopt;
}

Game game_after(const Replay& replay, int turn_count) {
  Game game(replay.rules, replay.starts);
  const int last = std::min(turn_count, static_cast<int>(replay.turns.size()));
  while (game.turns_played() < last && !game.over()) play_recorded(game, replay.turns[game.turns_played()]);
  return game;
}

Verdict verify(const Replay& replay) {
  Verdict verdict{Game(replay.rules, replay.starts)};
  try {
    play_to_result(verdict.game, replay);
  } catch (const InputError& error) {
    verdict.problem = error.what();
    verdict.reason = error.message();
  }
  return verdict;
}

std::string hash_of(const Replay& replay) {
  Hasher hash;
  hash.add_text(to_json(replay.rules).dump());
  for (const Start& start : replay.starts) {
    for (const int value : {start.id, start.cell.x, start.cell.y, static_cast<int>(start.direction)}) {
      hash.add_int(value);
    }
  }
  for (const Turn& turn : replay.turns) {
    for (const int seat : turn.movers()) {
      hash.add_int(seat * 8 + (turn.moves[seat] ? static_cast<int>(*turn.moves[seat]) : 4));
    }
  }
  for (const int id : replay.result.loser_ids) hash.add_int(id);
  return hash.hex();
}

Json outcome_json(const Game& game) {
  const Board& board = game.board();
  Json causes = Json::object();
  Json places = Json::object();
  for (int seat = 0; seat < board.snake_count(); ++seat) {
    const std::string id = std::to_string(board.snake(seat).id);
    if (const Loss* const loss = game.loss_of(seat)) causes.set(id, name_of(loss->cause));
    places.set(id, game.place(seat));
  }
  Json losses = Json::array();
  for (const Loss& loss : game.losses()) {
    Json entry = Json::object({{"id", board.snake(loss.seat).id},
                               {"turn", loss.turn},
                               {"cause", name_of(loss.cause)},
                               {"x", loss.cell.x},
                               {"y", loss.cell.y}});
    if (loss.rival) entry.set("rival", board.snake(*loss.rival).id);
    if (!loss.detail.empty()) entry.set("detail", loss.detail);
    losses.push(std::move(entry));
  }
  return Json::object({{"turns", game.turns_played()},
                       {"losers", Json::array_of(game.loser_ids())},
                       {"causes", std::move(causes)},
                       {"places", std::move(places)},
                       {"losses", std::move(losses)}});
}

}  // namespace palestra::nibbles
