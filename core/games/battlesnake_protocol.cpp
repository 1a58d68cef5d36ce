#include <array>

#include "core/battlesnake/checkup.hpp"
#include "core/battlesnake/outcome.hpp"
#include "core/battlesnake/request_reader.hpp"
#include "core/common/hash.hpp"
#include "core/games/battlesnake.hpp"

namespace palestra::games {
namespace {

constexpr std::array<Starter, 2> battlesnake_starters{{
    {"js", "battlesnake-js", "PORT=9093 node bot.mjs", R"(cmd /c "set PORT=9093&& node bot.mjs")"},
    {"python", "battlesnake-python", "PORT=9093 python3 bot.py", R"(cmd /c "set PORT=9093&& python bot.py")"},
}};

/// In the order of battlesnake::Builtin.
constexpr std::array<std::string_view, 3> served_colors{"#f2a541", "#3fa7f5", "#e5484d"};

class BattlesnakeCheckup : public Checkup {
 public:
  BattlesnakeCheckup(JsonView rules, const net::Url& url) : checkup_(battlesnake::read_rules(rules), url) {}

  net::Step step() override { return checkup_.step(); }
  void answer(std::span<const net::Reply> replies) override { checkup_.answer(replies); }
  bool over() const override { return checkup_.over(); }

  std::vector<Finding> findings() const override {
    std::vector<Finding> list;
    for (const battlesnake::Check& check : checkup_.checks()) {
      // The page has no remedies of its own for this game.
      list.push_back({std::string(check.name()), check.ok, check.is_advice(), check.detail().english(),
                      check.ok ? Message::verbatim(check.evidence) : check.detail()});
    }
    return list;
  }

 private:
  battlesnake::Checkup checkup_;
};

battlesnake::Move served_move(const BotRequest& request) {
  const battlesnake::Question question = battlesnake::read_move_request(request.body);
  Hasher hasher;
  hasher.add_text(question.game_id);
  battlesnake::Thinking thinking{request.seed ^ hasher.value(), question.rules.timeout_ms,
                                 request.out_of_time};
  return choose_move(static_cast<battlesnake::Builtin>(request.builtin), question.board, question.seat,
                     thinking);
}

class BattlesnakeProtocol : public Protocol {
 public:
  std::string_view usual_path() const override { return "/"; }

  std::vector<net::Url> urls_called(const net::Url& url) const override {
    const battlesnake::Routes routes = battlesnake::routes_of(url);
    return {routes.begin(), routes.end()};
  }

  net::Call probe(JsonView /*rules*/, const net::Url& url) const override { return {&url, 0, "", "GET"}; }

  std::string probe_fault(const net::Reply& reply) const override {
    return battlesnake::judge_greeting(reply).problem;
  }

  /// Real bots send no CORS headers, and the bridge relays for the page, so the origin does not matter.
  std::unique_ptr<Checkup> start_checkup(JsonView rules, net::Url url,
                                         std::string /*origin*/) const override {
    return std::make_unique<BattlesnakeCheckup>(rules, url);
  }

  std::optional<std::string> serve(const BotRequest& request) const override {
    if (request.method == "GET") {
      return Json::object({{"apiversion", "1"},
                           {"author", "Palestra"},
                           {"color", served_colors[request.builtin]},
                           {"head", "default"},
                           {"tail", "default"},
                           {"version", PALESTRA_VERSION}})
          .dump();
    }
    if (request.method != "POST") return std::nullopt;
    if (request.path.ends_with("/start") || request.path.ends_with("/end")) return "{}";
    return answer_body(served_move(request));
  }

  /// `turn` is the request's own, from 0.
  std::string recorded_request(JsonView document, int turn, int player_id) const override {
    const battlesnake::Replay replay = battlesnake::read_replay(document);
    const battlesnake::Board board = board_after(replay, turn);
    if (board.turn() != turn) {
      document.fail(
          Message("request.no-turn", {{"turn", turn}, {"first", 0}, {"last", last_board(replay).turn()}}));
    }
    Json ids = Json::array();
    for (int seat = 0; seat < replay.seat_count(); ++seat) {
      ids.push(replay.players[seat].id);
      if (replay.players[seat].id != player_id) continue;
      // The last position goes to every snake, as /end.
      if (board.snake(seat).alive || board.over()) return battlesnake::recorded_request(replay, board, seat);
      document.fail(
          Message("request.player-out", {{"id", player_id}, {"turn", board.snake(seat).exit.turn}}));
    }
    document.fail(Message("request.no-player", {{"id", player_id}, {"ids", ids.dump()}}));
  }

  std::span<const Starter> starters() const override { return battlesnake_starters; }
};

}  // namespace

const Protocol& battlesnake_protocol() {
  static const BattlesnakeProtocol protocol;
  return protocol;
}

}  // namespace palestra::games
