#include "core/battlesnake/runner_log.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/battlesnake/last_moves.hpp"
#include "core/battlesnake/outcome.hpp"
#include "core/battlesnake/protocol.hpp"
#include "core/battlesnake/request_reader.hpp"
#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/net/url.hpp"

namespace palestra::battlesnake {
namespace {

bool is_draw(const Board& board) {
  return board.snake_count() > 1 && !board.winner();
}

/// One of a log's states.
struct LoggedState {
  int line = 0;
  RequestedBoard board;
  /// By seat: its place in board.snakes, or -1.
  std::array<int, max_snakes> places{};
  /// The latencies and shouts of the turn that led to it.
  Turn turn;
};

/// Takes a log apart, line by line.
class LogParser {
 public:
  Replay replay;
  std::vector<LoggedState> states;
  /// By seat. A state's "you" may be a snake that is out, and then shows where its head ended.
  std::array<std::optional<Cell>, max_snakes> last_heads;
  /// The closing line's "winnerId", which is empty for nobody.
  std::optional<std::string> winner_id;

  void add_line(JsonView json, int line) {
    if (winner_id) json.fail(Message("battlesnake.log.after-end"));
    if (json.find("winnerId") || json.find("isDraw")) {
      const auto id = json.find("winnerId");
      winner_id = id ? id->text(max_word_bytes) : "";
    } else {
      add_state(json, line);
    }
  }

 private:
  std::optional<int> seat_of(const std::string& snake_id) const {
    for (int seat = 0; seat < replay.seat_count(); ++seat) {
      if (replay.players[seat].snake_id == snake_id) return seat;
    }
    return std::nullopt;
  }

  void add_state(JsonView json, int line) {
    if (states.empty()) replay.rules = read_requested_rules(json, true);
    const int expected = static_cast<int>(states.size());
    if (json["turn"].integer(0, max_turns) != expected) {
      json["turn"].fail(Message("battlesnake.log.turn-order", {{"turn", expected}}));
    }
    LoggedState state{line, read_requested_board(json["board"], replay.rules)};
    const std::vector<JsonView> snakes = json["board"]["snakes"].items();
    if (states.empty()) add_players(json, state.board, snakes);
    state.places.fill(-1);
    for (int place = 0; place < static_cast<int>(snakes.size()); ++place) {
      const std::optional<int> seat = seat_of(state.board.snakes[place].id);
      if (!seat) snakes[place]["id"].fail(Message("battlesnake.log.stranger"));
      state.places[*seat] = place;
      note_answer(snakes[place], *seat, state.turn);
    }
    if (const auto you = json.find("you")) {
      const std::optional<int> seat = seat_of((*you)["id"].text());
      if (seat && state.places[*seat] < 0) {
        const JsonView head = (*you)["head"];
        last_heads[*seat] = Cell(head["x"].integer(-1, max_side), head["y"].integer(-1, max_side));
      }
    }
    states.push_back(std::move(state));
  }

  void add_players(JsonView json, const RequestedBoard& board, const std::vector<JsonView>& snakes) {
    if (snakes.empty())
      json["board"].fail(Message("battlesnake.snake-count", {{"count", 0}, {"most", max_snakes}}));
    replay.game_id = json["game"]["id"].text(max_word_bytes);
    replay.food = board.food;
    replay.hazards = board.hazards;
    for (const RequestedSnake& snake : board.snakes) {
      const JsonView source = snakes[replay.players.size()];
      if (snake.health != max_health || snake.body != std::vector(start_length, snake.body.front())) {
        source.fail(Message("battlesnake.log.odd-start"));
      }
      Player player{replay.seat_count() + 1, source["name"].text(net::max_url_bytes), snake.body.front(),
                    snake.id};
      const auto word = [looks = source.find("customizations")](std::string_view key) {
        const auto value = looks ? looks->find(key) : std::nullopt;
        return value ? value->text(max_word_bytes) : std::string();
      };
      player.looks = {word("color"), word("head"), word("tail")};
      replay.players.push_back(std::move(player));
    }
  }

  static void note_answer(JsonView snake, int seat, Turn& turn) {
    if (const auto latency = snake.find("latency"); latency && latency->is_text()) {
      const std::int64_t ms = parse_integer(latency->text()).value_or(0);
      turn.latency_ms[seat] = static_cast<float>(std::clamp<std::int64_t>(ms, 0, net::max_timeout_ms));
    }
    if (const auto shout = snake.find("shout"); shout && !shout->text().empty()) {
      turn.shouts.push_back({seat, cut_shout(shout->text())});
    }
  }
};

/// The first snake that is not on the board as the state has it.
std::optional<int> first_misfit(const Board& board, const LoggedState& state) {
  for (int seat = 0; seat < board.snake_count(); ++seat) {
    const Snake& snake = board.snake(seat);
    if (snake.alive != (state.places[seat] >= 0)) return seat;
    if (!snake.alive) continue;
    const RequestedSnake& logged = state.board.snakes[state.places[seat]];
    if (snake.health != logged.health || board.body(seat) != logged.body) return seat;
  }
  return std::nullopt;
}

/// Plays the turn that leads to `state` and adds it to the replay, or says why there is none.
Message follow_state(LogParser& log, const LoggedState& state, Board& board) {
  const auto misfit = [&](int seat) {
    return Message("battlesnake.log.misfit", {{"name", printable(log.replay.players[seat].name, 40)}});
  };
  if (board.over()) return Message("battlesnake.turns-after-end", {{"turn", board.turn()}});
  Evidence evidence{.food_after = state.board.food};
  for (int seat = 0; seat < board.snake_count(); ++seat) {
    if (!board.snake(seat).alive) continue;
    evidence.vanished[seat] = state.places[seat] < 0;
    const std::optional<Cell> head =
        evidence.vanished[seat] ? log.last_heads[seat] : state.board.snakes[state.places[seat]].body.front();
    if (!head) continue;
    evidence.moves[seat] = board.move_between(board.snake(seat).head, *head);
    if (!evidence.moves[seat]) return misfit(seat);
  }
  const std::optional<LastMoves> found = work_out_last_moves(board, evidence);
  if (!found) return Message("battlesnake.log.unexplained");

  Board next = board;
  next.play(found->moves);
  if (const std::optional<int> seat = first_misfit(next, state)) return misfit(*seat);
  Turn turn = state.turn;
  const std::size_t uneaten = next.food().size();
  for (const Cell cell : state.board.food) next.add_food(cell);
  if (next.food().size() > state.board.food.size()) return Message("battlesnake.log.food-vanished");
  turn.food.assign(next.food().begin() + uneaten, next.food().end());
  if (state.board.hazards != board.hazards()) next.set_hazards(turn.hazards.emplace(state.board.hazards));
  for (int seat = 0; seat < board.snake_count(); ++seat) {
    if (board.snake(seat).alive) turn.moves[seat] = found->moves[seat];
  }
  log.replay.turns.push_back(std::move(turn));
  log.replay.doubts.insert(log.replay.doubts.end(), found->doubts.begin(), found->doubts.end());
  board = std::move(next);
  return {};
}

Message follow_log(LogParser& log) {
  Board board = first_board(log.replay);
  for (const LoggedState& state : std::span(log.states).subspan(1)) {
    const Message problem = follow_state(log, state, board);
    if (!problem.empty())
      return Message("battlesnake.log.on-line", {{"line", state.line}, {"problem", problem}});
  }
  if (!log.winner_id || !board.over()) return Message("battlesnake.log.cut-short", {{"turn", board.turn()}});
  const std::optional<int> winner = board.winner();
  if (*log.winner_id == (winner ? log.replay.players[*winner].snake_id : "")) return {};
  return Message("battlesnake.log.other-winner");
}

}  // namespace

std::string write_log(const Replay& replay) {
  Requests requests(replay);
  std::string text = requests.game() + '\n';
  Board board = first_board(replay);
  // Any snake may be "you". Showing each once when it is out lets a reader settle its last move.
  std::vector<bool> shown(replay.players.size());
  while (true) {
    int you = 0;
    while (you < board.snake_count() && (board.snake(you).alive || shown[you])) ++you;
    if (you < board.snake_count()) {
      shown[you] = true;
    } else {
      for (you = 0; !board.snake(you).alive && board.alive_count() > 0;) ++you;
    }
    requests.describe(board, replay.turns);
    text.append(requests.body(you)) += '\n';
    if (board.over() || board.turn() == static_cast<int>(replay.turns.size())) break;
    play_recorded(board, replay.turns[board.turn()]);
  }
  const std::optional<int> seat = board.winner();
  const Player winner = seat ? replay.players[*seat] : Player();
  const Json closing =
      Json::object({{"winnerId", winner.snake_id}, {"winnerName", winner.name}, {"isDraw", is_draw(board)}});
  return text + closing.dump() + '\n';
}

std::string closing_line(const Replay& replay, const Board& last) {
  std::string line = fmt::format("Game completed after {} turns.", last.turn());
  if (const std::optional<int> seat = last.winner()) {
    line += fmt::format(" {} was the winner.", printable(replay.players[*seat].name, net::max_url_bytes));
  }
  return is_draw(last) ? line + " It was a draw." : line;
}

bool is_log(std::string_view text) {
  text = trim(text);
  const std::string_view first = take_line(text);
  return first.starts_with('{') && first.find(R"("ruleset")") != std::string_view::npos &&
         first.find(R"("format":)") == std::string_view::npos;
}

Replay read_log(std::string_view text, std::string_view source) {
  LogParser log;
  bool first = true;
  for (int line = 1; !text.empty(); ++line) {
    const std::string_view content = trim(take_line(text));
    if (content.empty()) continue;
    const Json json =
        Json::parse(content, Message("battlesnake.log.line", {{"source", source}, {"line", line}}));
    // Every state repeats the opening line's "game".
    if (!std::exchange(first, false) || json.view().find("board")) log.add_line(json.view(), line);
  }
  if (log.states.empty()) throw InputError(Message("battlesnake.log.no-states").at(source));
  log.replay.contradiction = follow_log(log);
  return std::move(log.replay);
}

}  // namespace palestra::battlesnake
