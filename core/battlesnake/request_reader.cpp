#include "core/battlesnake/request_reader.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace palestra::battlesnake {
namespace {

Cell read_cell_object(JsonView json, const Rules& rules) {
  return {json["x"].integer(0, rules.width - 1), json["y"].integer(0, rules.height - 1)};
}

/// Some of the runner's maps keep notes in hazards that lie off the board. They touch no snake.
std::vector<Cell> read_hazard_objects(JsonView list, const Rules& rules) {
  std::vector<Cell> cells;
  for (const JsonView cell : list.items(max_listed_cells)) {
    const int x = cell["x"].integer();
    const int y = cell["y"].integer();
    if (x >= 0 && x < rules.width && y >= 0 && y < rules.height) cells.emplace_back(x, y);
  }
  return cells;
}

/// `taken` marks the cells of the bodies that have been read.
std::vector<Cell> read_body(JsonView list, const Rules& rules, const Board& grid, std::vector<bool>& taken) {
  std::vector<Cell> body;
  for (const JsonView segment : list.items(grid.area() + start_length)) {
    const Cell cell = read_cell_object(segment, rules);
    if (body.empty() || cell != body.back()) {
      if (!body.empty() && !grid.move_between(body.back(), cell))
        segment.fail(Message("battlesnake.body-breaks"));
      if (taken[grid.index_of(cell)]) segment.fail(Message("battlesnake.bodies-cross"));
      taken[grid.index_of(cell)] = true;
    }
    body.push_back(cell);
  }
  if (body.empty()) list.fail(Message("battlesnake.no-body"));
  return body;
}

}  // namespace

Rules read_requested_rules(JsonView request, bool refuse_unknown_mode) {
  Rules rules;
  rules.width = request["board"]["width"].integer(min_side, max_side);
  rules.height = request["board"]["height"].integer(min_side, max_side);
  const JsonView game = request["game"];
  if (const auto map = game.find("map")) rules.set_map_name(map->text(max_map_name_bytes));
  if (const auto timeout = game.find("timeout")) rules.timeout_ms = timeout->integer(0);
  const auto ruleset = game.find("ruleset");
  if (!ruleset) return rules;
  const JsonView mode = (*ruleset)["name"];
  if (refuse_unknown_mode || std::count(mode_names.begin(), mode_names.end(), mode.text()) > 0) {
    rules.mode = static_cast<Mode>(mode.choice(mode_names));
  }
  const auto settings = ruleset->find("settings");
  if (!settings) return rules;
  if (const auto chance = settings->find("foodSpawnChance")) rules.food_spawn_chance = chance->integer();
  if (const auto minimum = settings->find("minimumFood")) rules.minimum_food = minimum->integer();
  if (const auto damage = settings->find("hazardDamagePerTurn")) {
    rules.hazard_damage = damage->integer(-max_hazard_damage, max_hazard_damage);
  }
  if (const auto royale = settings->find("royale")) {
    if (const auto period = royale->find("shrinkEveryNTurns")) rules.shrink_every = period->integer();
  }
  return rules;
}

RequestedBoard read_requested_board(JsonView json, const Rules& rules) {
  const Board grid(rules);
  std::vector<bool> taken(grid.area());
  RequestedBoard board;
  for (const JsonView snake : json["snakes"].items(max_snakes)) {
    const std::string& id = snake["id"].text(max_word_bytes);
    for (const RequestedSnake& other : board.snakes) {
      if (other.id == id) snake["id"].fail(Message("battlesnake.same-id"));
    }
    board.snakes.push_back(
        {id, snake["health"].integer(0, max_health), read_body(snake["body"], rules, grid, taken)});
  }
  for (const JsonView cell : json["food"].items(max_listed_cells)) {
    board.food.push_back(read_cell_object(cell, rules));
  }
  if (const auto hazards = json.find("hazards")) board.hazards = read_hazard_objects(*hazards, rules);
  return board;
}

Question read_move_request(std::string_view body) {
  const Json json = Json::parse(body, "request");
  const JsonView request = json.view();
  const Rules rules = read_requested_rules(request, false);
  const RequestedBoard position = read_requested_board(request["board"], rules);
  Question question{rules, request["game"]["id"].text(max_word_bytes),
                    Board(rules, request["turn"].integer(0, 1'000'000'000)), -1};
  const JsonView you = request["you"]["id"];
  for (const RequestedSnake& snake : position.snakes) {
    if (snake.id == you.text()) question.seat = question.board.snake_count();
    question.board.add_snake(snake.body, snake.health);
  }
  if (question.seat < 0) you.fail(Message("battlesnake.you-missing"));
  for (const Cell cell : position.food) question.board.add_food(cell);
  question.board.set_hazards(position.hazards);
  return question;
}

std::string answer_body(Move move) {
  return fmt::format(R"({{"move":"{}"}})", name_of(move));
}

}  // namespace palestra::battlesnake
