#include "core/battlesnake/protocol.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"

namespace palestra::battlesnake {
namespace {

void append_number(std::string& text, std::string_view before, int number) {
  std::array<char, 12> digits{};
  char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
  text.append(before).append(digits.data(), end - digits.data());
}

void append_cell(std::string& text, Cell cell) {
  append_number(text, R"({"x":)", cell.x);
  append_number(text, R"(,"y":)", cell.y);
  text += '}';
}

void append_cells(std::string& text, std::string_view before, std::span<const Cell> cells) {
  text += before;
  for (const Cell cell : cells) {
    if (text.back() != '[') text += ',';
    append_cell(text, cell);
  }
}

std::string json_text(std::string_view text, std::string_view otherwise = "") {
  return Json(text.empty() ? otherwise : text).dump();
}

std::string game_text(const Replay& replay) {
  const Rules& rules = replay.rules;
  // Bots plan their search by it, so one that is given all the time it wants is told the usual.
  const int timeout_ms = rules.timeout_ms > 0 ? rules.timeout_ms : default_timeout_ms;
  return fmt::format(
      R"({{"id":{},"ruleset":{{"name":"{}","version":"cli","settings":{{"foodSpawnChance":{},"minimumFood":{},)"
      R"("hazardDamagePerTurn":{},"hazardMap":"","hazardMapAuthor":"","royale":{{"shrinkEveryNTurns":{}}},)"
      R"("squad":{{"allowBodyCollisions":false,"sharedElimination":false,"sharedHealth":false,)"
      R"("sharedLength":false}}}}}},"map":{},"timeout":{},"source":""}})",
      json_text(replay.game_id), name_of(rules.mode), rules.food_spawn_chance, rules.minimum_food,
      rules.hazard_damage, rules.shrink_every, json_text(rules.map_name()), timeout_ms);
}

bool is_success(const net::Reply& reply) {
  return reply.outcome == net::Reply::Outcome::answered && reply.status == 200;
}

std::optional<Json> object_in(const net::Reply& reply) {
  if (!is_success(reply)) return std::nullopt;
  try {
    Json json = Json::parse(reply.text, "answer");
    if (json.view().is_object()) return json;
  } catch (const InputError&) {
    // The caller quotes the answer, which tells its author more than the parser would.
  }
  return std::nullopt;
}

std::string_view text_member(const Json& object, std::string_view key) {
  const std::optional<JsonView> value = object.view().find(key);
  return value && value->is_text() ? value->text() : std::string_view();
}

std::string first_characters(std::string_view text, std::size_t count) {
  std::string_view rest = text;
  while (count-- > 0 && !rest.empty()) take_character(rest);
  return std::string(text.substr(0, text.size() - rest.size()));
}

}  // namespace

Routes routes_of(const net::Url& base) {
  const std::size_t query = std::min(base.target.find('?'), base.target.size());
  const auto route = [&](std::string_view name) {
    net::Url url = base;
    url.target.resize(query);
    while (url.target.ends_with('/')) url.target.pop_back();
    url.target.append(name).append(base.target, query);
    return url;
  };
  return {base, route("/start"), route("/move"), route("/end")};
}

Answer judge_move(const net::Reply& reply) {
  Answer answer;
  answer.latency_ms = reply.latency_ms;
  if (const std::optional<Json> json = object_in(reply)) {
    const auto* const name = std::find(move_names.begin(), move_names.end(), text_member(*json, "move"));
    if (name != move_names.end()) {
      answer.move = all_moves[name - move_names.begin()];
      answer.shout = cut_shout(text_member(*json, "shout"));
      return answer;
    }
  }
  answer.fault = net::fault_of(reply);
  return answer;
}

std::string cut_shout(std::string_view shout) {
  return first_characters(shout, max_shout_characters);
}

Greeting judge_greeting(const net::Reply& reply) {
  const std::optional<Json> json = object_in(reply);
  if (!json) return {{}, net::fault_of(reply).in_words(), !is_success(reply)};
  const auto word = [&](std::string_view key) {
    return first_characters(text_member(*json, key), max_word_bytes / 4);
  };
  return {{word("color"), word("head"), word("tail")}};
}

int greeting_timeout_ms(int timeout_ms) {
  return std::max(5000, timeout_ms);
}

Requests::Requests(const Replay& replay) : game_(game_text(replay)) {
  seats_.reserve(replay.players.size());
  for (const Player& player : replay.players) {
    const Looks& looks = player.looks;
    seats_.push_back(
        {fmt::format(R"({{"id":{},"name":{})", json_text(player.snake_id), json_text(player.name)),
         fmt::format(R"(,"squad":"","customizations":{{"color":{},"head":{},"tail":{}}}}})",
                     json_text(looks.color, default_color), json_text(looks.head, "default"),
                     json_text(looks.tail, "default"))});
  }
}

void Requests::describe(const Board& board, std::span<const Turn> turns) {
  shared_.assign(R"({"game":)").append(game_);
  append_number(shared_, R"(,"turn":)", board.turn());
  append_number(shared_, R"(,"board":{"height":)", board.height());
  append_number(shared_, R"(,"width":)", board.width());
  shared_ += R"(,"snakes":[)";
  for (int seat = 0; seat < board.snake_count(); ++seat) {
    const Snake& snake = board.snake(seat);
    const int turns_played = snake.alive ? board.turn() : snake.exit.turn;
    const Turn* const last = turns_played > 0 && !turns.empty() ? &turns[turns_played - 1] : nullptr;
    std::string& text = seats_[seat].text.assign(seats_[seat].opening);
    append_number(text, R"(,"latency":")", last ? static_cast<int>(last->latency_ms[seat]) : 0);
    append_number(text, R"(","health":)", snake.health);
    for (int index = 0; index < snake.length; ++index) {
      append_cell(text += index == 0 ? R"(,"body":[)" : ",", board.segment(seat, index));
    }
    append_cell(text += R"(],"head":)", snake.head);
    append_number(text, R"(,"length":)", snake.length);
    const std::string_view shout = last ? last->shout_of(seat) : "";
    text.append(R"(,"shout":)")
        .append(shout.empty() ? R"("")" : json_text(shout))
        .append(seats_[seat].closing);
    if (snake.alive) shared_.append(shared_.back() == '[' ? "" : ",").append(text);
  }
  append_cells(shared_, R"(],"food":[)", board.food());
  append_cells(shared_, R"(],"hazards":[)", board.hazards());
  shared_ += R"(]},"you":)";
}

std::string Requests::body(int seat) const {
  std::string text;
  text.reserve(shared_.size() + seats_[seat].text.size() + 1);
  text.append(shared_).append(seats_[seat].text) += '}';
  return text;
}

std::string recorded_request(const Replay& replay, const Board& board, int seat) {
  Requests requests(replay);
  requests.describe(board, replay.turns);
  return requests.body(seat);
}

}  // namespace palestra::battlesnake
