#include "core/battlesnake/replay.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/battlesnake/outcome.hpp"
#include "core/common/text.hpp"
#include "core/net/url.hpp"

namespace palestra::battlesnake {
namespace {

constexpr std::size_t max_detail_characters = 300;
constexpr std::size_t max_shout_bytes = 4 * max_shout_characters;

std::string draw_uuid(Random& random) {
  const std::uint64_t high = random.next();
  const std::uint64_t low = random.next();
  return fmt::format("{:08x}-{:04x}-4{:03x}-{:04x}-{:012x}", high >> 32, (high >> 16) & 0xffff, high & 0xfff,
                     0x8000 | (low >> 50), low & 0xffff'ffff'ffff);
}

std::vector<Cell> read_cell_pairs(JsonView list, const Rules& rules) {
  std::vector<Cell> cells;
  for (const JsonView pair : list.items(max_listed_cells)) {
    const std::vector<JsonView> numbers = pair.items();
    if (numbers.size() != 2) pair.fail(Message("battlesnake.not-a-cell"));
    cells.emplace_back(numbers[0].integer(0, rules.width - 1), numbers[1].integer(0, rules.height - 1));
  }
  return cells;
}

int seat_with_id(JsonView id, const Replay& replay) {
  const int wanted = id.integer(1, max_player_id);
  for (int seat = 0; seat < replay.seat_count(); ++seat) {
    if (replay.players[seat].id == wanted) return seat;
  }
  id.fail(Message("battlesnake.no-such-id", {{"id", wanted}}));
}

std::vector<JsonView> items_by_seat(JsonView list, const Replay& replay) {
  std::vector<JsonView> items = list.items(max_snakes);
  if (items.size() != replay.players.size()) {
    list.fail(Message("battlesnake.one-each", {{"count", items.size()}, {"players", replay.players.size()}}));
  }
  return items;
}

Json player_to_json(const Player& player) {
  Json json = Json::object({{"id", player.id},
                            {"name", player.name},
                            {"start", Json::object({{"x", player.start.x}, {"y", player.start.y}})}});
  const auto add = [&](std::string_view key, const std::string& text) {
    if (!text.empty()) json.set(key, text);
  };
  add("snake_id", player.snake_id);
  add("url", player.url);
  add("color", player.looks.color);
  add("head", player.looks.head);
  add("tail", player.looks.tail);
  return json;
}

Player read_player(JsonView json, const Replay& replay) {
  const auto text = [&](std::string_view key, std::size_t max_bytes) {
    const auto value = json.find(key);
    return value ? value->text(max_bytes) : std::string();
  };
  const JsonView start = json["start"];
  Player player{
      json["id"].integer(1, max_player_id),
      text("name", net::max_url_bytes),
      {start["x"].integer(0, replay.rules.width - 1), start["y"].integer(0, replay.rules.height - 1)},
      text("snake_id", max_word_bytes),
      text("url", net::max_url_bytes),
      {text("color", max_word_bytes), text("head", max_word_bytes), text("tail", max_word_bytes)}};
  for (const Player& other : replay.players) {
    if (other.id == player.id) json["id"].fail(Message("battlesnake.same-id"));
    if (other.start == player.start) start.fail(Message("battlesnake.same-start"));
  }
  return player;
}

/// The five members that `verify` compares, spelled as result_json spells them.
Json read_result(JsonView json, const Rules& rules) {
  const auto by_id = [&](std::string_view key, const auto& read) {
    Json object = Json::object();
    const auto members = json[key].members();
    if (members.size() > max_snakes)
      json[key].fail(Message("battlesnake.too-many-results", {{"most", max_snakes}}));
    for (const auto& [id, value] : members) object.set(id, read(value));
    return object;
  };
  std::vector<Cell> food = read_cell_pairs(json["food"], rules);
  std::sort(food.begin(), food.end());
  return Json::object(
      {{"turns", json["turns"].integer(0)},
       {"causes", by_id("causes", [](JsonView cause) { return cause_names[cause.choice(cause_names)]; })},
       {"out_on", by_id("out_on", [](JsonView turn) { return turn.integer(0); })},
       {"alive", by_id("alive",
                       [&](JsonView snake) {
                         return Json::object({{"health", snake["health"].integer()},
                                              {"body", cells_json(read_cell_pairs(snake["body"], rules))}});
                       })},
       {"food", cells_json(food)}});
}

Doubt read_doubt(JsonView json, const Replay& replay) {
  Doubt doubt{seat_with_id(json["id"], replay)};
  for (const JsonView move : json["moves"].items(all_moves.size())) {
    doubt.moves.push_back(all_moves[move.choice(move_names)]);
  }
  for (const JsonView cause : json["causes"].items(cause_names.size())) {
    doubt.causes.push_back(static_cast<Cause>(cause.choice(cause_names)));
  }
  return doubt;
}

}  // namespace

std::string_view Turn::shout_of(int seat) const {
  for (const Shout& shout : shouts) {
    if (shout.seat == seat) return shout.text;
  }
  return {};
}

const Fault* Turn::fault_of(int seat) const {
  for (const Fault& fault : faults) {
    if (fault.seat == seat) return &fault;
  }
  return nullptr;
}

const Doubt* Replay::doubt_of(int seat) const {
  for (const Doubt& doubt : doubts) {
    if (doubt.seat == seat) return &doubt;
  }
  return nullptr;
}

void deal_ids(Replay& replay, Seed seed) {
  // A stream apart from the game's, so that a bot cannot read the coming food in its id.
  Random random(derive_seed(seed, UINT32_MAX));
  const auto fill = [&](std::string& id) {
    std::string drawn = draw_uuid(random);
    if (id.empty()) id = std::move(drawn);
  };
  fill(replay.game_id);
  for (Player& player : replay.players) fill(player.snake_id);
}

Json cells_json(std::span<const Cell> cells) {
  Json list = Json::array();
  for (const Cell cell : cells) list.push(Json::array_of(std::array<int, 2>{cell.x, cell.y}));
  return list;
}

Json to_json(const Fault& fault, const Replay& replay) {
  return Json::object(
      {{"id", replay.players[fault.seat].id}, {"cause", name_of(fault.kind)}, {"detail", fault.detail}});
}

Fault read_fault(JsonView json, const Replay& replay) {
  Fault fault{seat_with_id(json["id"], replay),
              static_cast<net::FaultKind>(json["cause"].choice(net::fault_names))};
  if (const auto detail = json.find("detail"))
    fault.detail = printable(detail->text(), max_detail_characters);
  return fault;
}

Json to_json(const Turn& turn, const Replay& replay) {
  const auto by_seat = [&](const auto& value_of) {
    Json list = Json::array();
    for (int seat = 0; seat < replay.seat_count(); ++seat) list.push(value_of(seat));
    return list;
  };
  Json json = Json::object({{"moves", by_seat([&](int seat) {
                               const std::optional<Move> move = turn.moves[seat];
                               return move ? Json(name_of(*move)) : Json();
                             })}});
  if (!turn.food.empty()) json.set("food", cells_json(turn.food));
  if (turn.hazards) json.set("hazards", cells_json(*turn.hazards));
  if (turn.latency_ms != decltype(turn.latency_ms){}) {
    // Rounding down keeps the whole milliseconds that the next request carried.
    json.set("latency_ms", by_seat([&](int seat) {
               const float ms = turn.latency_ms[seat];
               return ms > 0 ? Json(std::max(1.0, std::floor(ms * 100.0 + 1e-4)) / 100) : Json();
             }));
  }
  if (!turn.shouts.empty()) json.set("shouts", by_seat([&](int seat) { return turn.shout_of(seat); }));
  if (!turn.faults.empty()) {
    Json list = Json::array();
    for (const Fault& fault : turn.faults) list.push(to_json(fault, replay));
    json.set("faults", std::move(list));
  }
  return json;
}

Turn read_turn(JsonView json, const Replay& replay) {
  const auto each_seat = [&](JsonView list, const auto& read) {
    int seat = 0;
    for (const JsonView value : items_by_seat(list, replay)) {
      if (!value.is_null()) read(seat, value);
      ++seat;
    }
  };
  Turn turn;
  each_seat(json["moves"],
            [&](int seat, JsonView move) { turn.moves[seat] = all_moves[move.choice(move_names)]; });
  if (const auto food = json.find("food")) turn.food = read_cell_pairs(*food, replay.rules);
  if (const auto hazards = json.find("hazards")) turn.hazards = read_cell_pairs(*hazards, replay.rules);
  if (const auto list = json.find("latency_ms")) {
    each_seat(*list,
              [&](int seat, JsonView ms) { turn.latency_ms[seat] = static_cast<float>(ms.number(0, 1e9)); });
  }
  if (const auto list = json.find("shouts")) {
    each_seat(*list, [&](int seat, JsonView shout) {
      if (!shout.text(max_shout_bytes).empty()) turn.shouts.push_back({seat, shout.text()});
    });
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
  for (const Player& player : replay.players) players.push(player_to_json(player));
  Json turns = Json::array();
  for (const Turn& turn : replay.turns) turns.push(to_json(turn, replay));
  json.set("game_id", replay.game_id).set("players", std::move(players));
  json.set("food", cells_json(replay.food)).set("hazards", cells_json(replay.hazards));
  json.set("turns", std::move(turns));
  json.set("result", replay.result ? *replay.result : result_json(replay, last_board(replay)));
  if (!replay.doubts.empty()) json.set("unsettled", doubts_json(replay));
  if (!replay.contradiction.empty()) json.set("contradiction", replay.contradiction.to_json());
  return json;
}

Replay read_replay(JsonView json) {
  check_format(json, replay_format, replay_version);
  Replay replay{read_rules(json["rules"])};
  if (const auto seed = json.find("seed")) replay.seed = seed->integer64(0, max_seed);
  if (const auto id = json.find("game_id")) replay.game_id = id->text(max_word_bytes);
  for (const JsonView player : json["players"].items(max_snakes)) {
    replay.players.push_back(read_player(player, replay));
  }
  if (replay.players.empty()) {
    json["players"].fail(Message("battlesnake.snake-count", {{"count", 0}, {"most", max_snakes}}));
  }
  deal_ids(replay, replay.seed.value_or(0));
  if (const auto food = json.find("food")) replay.food = read_cell_pairs(*food, replay.rules);
  if (const auto hazards = json.find("hazards")) replay.hazards = read_cell_pairs(*hazards, replay.rules);
  for (const JsonView turn : json["turns"].items(max_turns)) replay.turns.push_back(read_turn(turn, replay));
  replay.result = read_result(json["result"], replay.rules);
  if (const auto list = json.find("unsettled")) {
    for (const JsonView doubt : list->items(max_snakes)) replay.doubts.push_back(read_doubt(doubt, replay));
  }
  if (const auto contradiction = json.find("contradiction"))
    replay.contradiction = Message::from_json(*contradiction);
  return replay;
}

}  // namespace palestra::battlesnake
