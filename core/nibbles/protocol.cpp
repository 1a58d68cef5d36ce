#include "core/nibbles/protocol.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/net/fault.hpp"

namespace palestra::nibbles {
namespace {

constexpr std::size_t quoted_characters = 80;

// Requests are written straight to text: a JSON tree of the map would cost more than the round trip.

void append_number(std::string& text, std::string_view before, int number) {
  std::array<char, 12> digits{};
  char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
  text.append(before).append(digits.data(), end - digits.data());
}

void append_vector(std::string& text, Cell cell, Direction direction) {
  append_number(text, R"("x":)", cell.x);
  append_number(text, R"(,"y":)", cell.y);
  text.append(R"(,"direction":")").append(name_of(direction)) += '"';
}

std::string write_snake(const Board& board, const Snake& snake) {
  std::string text;
  text.reserve(512);
  append_number(text, R"({"id":)", snake.id);
  append_vector(text += ',', snake.head, snake.direction);
  append_number(text, R"(,"length":)", snake.length);
  append_number(text, R"(,"ticks":)", board.turn());
  text += R"(,"trail":[)";
  // Bots take an empty trail as the sign of a new game.
  const int cell_count = board.turn() == 1 ? 0 : snake.length;
  Cell cell = snake.tail;
  Direction previous = Direction::up;
  for (int i = 0; i < cell_count; ++i) {
    const Direction exit = board.exit_of(cell);
    if (i == 0 || exit != previous) {
      append_vector(text += i == 0 ? "{" : ",{", cell, exit);
      text += '}';
    }
    previous = exit;
    cell = neighbour(cell, exit);
  }
  return text += "]}";
}

void append_map(std::string& text, const Board& board) {
  const bool single_digits = std::all_of(board.snakes().begin(), board.snakes().end(),
                                         [](const Snake& snake) { return snake.id < 10; });
  const int widest_cell = single_digits ? 2 : 4;
  const int height = board.height();
  const std::size_t start = text.size();
  text.resize(start + board.area() * widest_cell + board.width() * 2);
  char* out = &text[start];
  const std::uint8_t* id = board.ids().data();
  for (int x = 0; x < board.width(); ++x) {
    *out++ = '[';
    if (single_digits) {
      // Without a branch, the compiler writes many cells at a time.
      for (int y = 0; y < height; ++y) {
        out[2 * y] = static_cast<char>('0' + id[y]);
        out[2 * y + 1] = ',';
      }
      out += 2 * height;
    } else {
      for (int y = 0; y < height; ++y) {
        out = std::to_chars(out, out + widest_cell, id[y]).ptr;
        *out++ = ',';
      }
    }
    id += height;
    out[-1] = ']';
    *out++ = ',';
  }
  text.resize(out - 1 - text.data());
}

/// Nothing, if the body is not a valid answer.
std::optional<Answer> read_answer(std::string_view body) {
  // Most bots answer in just these bytes, which need no parser.
  constexpr std::array<std::string_view, 4> usual{R"({"direction":"Up"})", R"({"direction":"Right"})",
                                                  R"({"direction":"Down"})", R"({"direction":"Left"})"};
  for (const Direction direction : directions) {
    if (body == usual[static_cast<int>(direction)]) return Answer{direction};
  }
  try {
    // As in a browser, a stray byte in a field that we do not read is no fault.
    const std::string text = printable(body, SIZE_MAX);
    if (trim(text).empty()) return Answer{};
    const Json json = Json::parse(text, "answer");
    const std::optional<JsonView> direction = json.view().find("direction");
    if (!direction) return Answer{};
    return Answer{directions[direction->choice(direction_names)]};
  } catch (const InputError&) {
    return std::nullopt;
  }
}

Answer judge_outcome(const net::Reply& reply) {
  if (reply.outcome == net::Reply::Outcome::answered && reply.status / 100 == 2) {
    if (std::optional<Answer> answer = read_answer(reply.text)) return *answer;
  }
  // In the order of net::FaultKind.
  constexpr std::array causes{Cause::timeout, Cause::unreachable, Cause::bad_answer};
  net::Fault fault = net::fault_of(reply);
  return {std::nullopt, causes[static_cast<int>(fault.kind)], std::move(fault.detail)};
}

Cell read_request_cell(JsonView json, const Board& board) {
  return {json["x"].integer(0, board.width() - 1), json["y"].integer(0, board.height() - 1)};
}

Direction read_request_direction(JsonView json) {
  return directions[json["direction"].choice(direction_names)];
}

/// Lays the body along its trail, from the tail to the head.
void add_requested_snake(Board& board, JsonView json) {
  const int id = json["id"].integer(1, max_snake_id);
  if (board.seat_of(id)) json["id"].fail(Message("request.same-id"));
  const int seat = board.snake_count();
  const std::vector<JsonView> trail = json["trail"].items(board.area());
  const JsonView tail = trail.empty() ? json : trail.front();
  if (!board.is_free(read_request_cell(tail, board))) tail.fail(Message("request.cell-taken"));
  board.add_snake(id, read_request_cell(tail, board), read_request_direction(tail));

  const auto extend_to = [&](JsonView corner) {
    const Snake& snake = board.snake(seat);
    for (const Cell target = read_request_cell(corner, board); snake.head != target; board.extend(seat)) {
      if (!board.is_free(neighbour(snake.head, snake.direction)))
        corner.fail(Message("request.broken-trail"));
    }
    board.face(seat, read_request_direction(corner));
  };
  for (const JsonView corner : trail) extend_to(corner);
  extend_to(json);
}

}  // namespace

Answer judge_reply(const net::Reply& reply) {
  Answer answer = judge_outcome(reply);
  answer.latency_ms = reply.latency_ms;
  return answer;
}

Requests::Requests(const Board& board) : snakes_(board.snake_count()) {
  append_number(shared_, R"(,"space":{"topX":)", board.width());
  append_number(shared_, R"(,"topY":)", board.height());
  append_number(shared_, R"(,"step":)", growth_step);
  append_map(shared_ += R"(,"map":[)", board);
  shared_ += R"(]},"snakes":[)";
  for (int seat = 0; seat < board.snake_count(); ++seat) {
    if (!board.snake(seat).alive) continue;
    snakes_[seat] = write_snake(board, board.snake(seat));
    shared_.append(shared_.back() == '[' ? "" : ",").append(snakes_[seat]);
  }
  shared_ += "]}";
}

std::string Requests::body(int seat) const {
  constexpr std::string_view opening = R"({"snake":)";
  std::string text;
  text.reserve(opening.size() + snakes_[seat].size() + shared_.size());
  text.append(opening).append(snakes_[seat]).append(shared_);
  return text;
}

std::string misnamed_direction(const net::Reply& reply) {
  const Answer answer = judge_reply(reply);
  if (answer.fault || answer.direction || trim(reply.text).empty()) return "";
  const Json json = Json::parse(reply.text, "answer");
  const auto members = json.view().members();
  const auto is_direction = [](const auto& member) { return equal_ignoring_case(member.first, "direction"); };
  if (members.empty() || std::any_of(members.begin(), members.end(), is_direction)) return "";
  return Message("fault.no-direction", {{"text", printable(trim(reply.text), quoted_characters)}}).english();
}

std::string probe_request() {
  return probe_request({});
}

std::string probe_request(const Rules& rules) {
  Board board(rules.width, rules.height);
  board.add_snake(max_snakes + 1, {rules.width * 8 / 30, rules.height / 2}, Direction::up);
  board.add_snake(max_snakes + 2, {rules.width * 21 / 30, rules.height / 2}, Direction::down);
  return Requests(board).body(0);
}

int probe_timeout_ms(int game_timeout_ms) {
  return std::max(5000, game_timeout_ms);
}

std::string probe_problem(const net::Reply& reply) {
  const Answer answer = judge_reply(reply);
  return answer.fault && is_silence(*answer.fault) ? answer.problem() : "";
}

Question read_request(std::string_view body) {
  const Json json = Json::parse(body, "request");
  const JsonView request = json.view();
  const JsonView space = request["space"];
  // The trails hold all that the map does, and the order of each body besides.
  Board board(space["topX"].integer(min_side, max_side), space["topY"].integer(min_side, max_side),
              request["snake"]["ticks"].integer(1, 1'000'000'000));
  for (const JsonView snake : request["snakes"].items(max_snakes)) add_requested_snake(board, snake);
  const JsonView id = request["snake"]["id"];
  const std::optional<int> seat = board.seat_of(id.integer());
  if (!seat) id.fail(Message("request.unlisted"));
  return {std::move(board), *seat};
}

std::string answer_body(Direction direction) {
  return fmt::format(R"({{"direction":"{}"}})", name_of(direction));
}

}  // namespace palestra::nibbles
