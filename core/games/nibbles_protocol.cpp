#include "core/games/nibbles_protocol.hpp"

#include <array>

#include "core/common/error.hpp"
#include "core/games/nibbles_checkup.hpp"
#include "core/nibbles/builtins.hpp"
#include "core/nibbles/protocol.hpp"
#include "core/nibbles/replay.hpp"

namespace palestra::games {
namespace {

constexpr std::array<Starter, 4> nibbles_starters{{
    {"js", "js", "npm install && PORT=9093 npm start",
     R"(cmd /c "set PORT=9093&& npm install && npm start")"},
    {"ts", "ts", "npm install && PORT=9093 npm start",
     R"(cmd /c "set PORT=9093&& npm install && npm start")"},
    {"cpp", "cpp", "cmake -B build && cmake --build build && PORT=9093 build/bot",
     R"(cmd /c "set PORT=9093&& cmake -B build && cmake --build build && build\Debug\bot")"},
    {"python", "python", "PORT=9093 python3 bot.py", R"(cmd /c "set PORT=9093&& python bot.py")"},
}};

class NibblesProtocol : public Protocol {
 public:
  std::string_view usual_path() const override { return "/nextMove"; }
  int first_turn() const override { return 1; }

  net::Call probe(JsonView rules, const net::Url& url) const override {
    return {&url, 0, nibbles::probe_request(nibbles::read_rules(rules))};
  }

  std::string probe_fault(const net::Reply& reply) const override {
    const nibbles::Answer answer = nibbles::judge_reply(reply);
    return answer.fault ? answer.problem() : nibbles::misnamed_direction(reply);
  }

  std::unique_ptr<Checkup> start_checkup(JsonView rules, net::Url url, std::string origin) const override {
    return start_nibbles_checkup(rules, std::move(url), std::move(origin));
  }

  std::optional<std::string> serve(const BotRequest& request) const override {
    if (request.method != "POST") return std::nullopt;
    const nibbles::Question question = nibbles::read_request(request.body);
    const nibbles::Circumstances known{.preset = nibbles::infer_preset(question.board, question.seat),
                                       .seed = request.seed,
                                       .out_of_time = request.out_of_time};
    return nibbles::answer_body(
        choose_move(static_cast<nibbles::Builtin>(request.builtin), question.board, question.seat, known));
  }

  std::string recorded_request(JsonView document, int turn, int player_id) const override {
    const nibbles::Replay replay = nibbles::read_replay(document);
    const nibbles::Game game = nibbles::game_after(replay, turn - 1);
    if (turn < 1 || game.over() || turn > static_cast<int>(replay.turns.size())) {
      document.fail(
          Message("request.no-turn", {{"turn", turn}, {"first", 1}, {"last", replay.turns.size()}}));
    }
    const std::optional<int> seat = game.board().seat_of(player_id);
    if (!seat) {
      Json ids = Json::array();
      for (const nibbles::Start& start : replay.starts) ids.push(start.id);
      document.fail(Message("request.no-player", {{"id", player_id}, {"ids", ids.dump()}}));
    }
    if (const nibbles::Loss* const loss = game.loss_of(*seat)) {
      document.fail(Message("request.player-out", {{"id", player_id}, {"turn", loss->turn}}));
    }
    return nibbles::Requests(game.board()).body(*seat);
  }

  std::span<const Starter> starters() const override { return nibbles_starters; }
};

}  // namespace

const Protocol& nibbles_protocol() {
  static const NibblesProtocol protocol;
  return protocol;
}

}  // namespace palestra::games
