#include "wasm/nibbles/nibbles_timeline.hpp"

#include <fmt/core.h>

#include "core/games/nibbles.hpp"
#include "core/nibbles/territory.hpp"
#include "wasm/players/bot_state.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

ui::Rect box_of(const BoardFrame& frame, nibbles::Cell cell) {
  return frame.box_of(cell.x, cell.y);
}

ImVec2 heading_of(nibbles::Direction direction) {
  const nibbles::Cell step = neighbour({0, 0}, direction);
  return {static_cast<float>(step.x), static_cast<float>(step.y)};
}

Timeline::Answer answer_of(nibbles::Direction direction) {
  return {name_of(direction), heading_of(direction)};
}

std::vector<league::Entrant> players_of(const nibbles::Replay& replay) {
  std::vector<league::Entrant> players;
  players.reserve(replay.players.size());
  for (const nibbles::Identity& player : replay.players)
    players.push_back({.name = player.name, .url = player.url, .color = player.color});
  return players;
}

class NibblesTimeline : public Timeline {
 public:
  explicit NibblesTimeline(nibbles::Replay replay)
      : Timeline(players_of(replay), replay.seed),
        replay_(std::move(replay)),
        latest_(game_after(replay_, INT32_MAX)) {}

  void append(JsonView turn) override {
    play_recorded(latest_, replay_.turns.emplace_back(read_turn(turn, replay_)));
    replay_.result = {latest_.turns_played(), latest_.loser_ids()};
  }

  Json replay() const override { return to_json(replay_); }
  int turn_count() const override { return latest_.turns_played(); }
  bool over() const override { return latest_.over(); }
  std::vector<double> scores() const override { return games::game_scores(latest_); }
  Json inspected_state() const override {
    return Json::object({{"outcome", outcome_json(latest_)}, {"hash", hash_of(replay_)}});
  }

  std::vector<Loss> losses() const override {
    std::vector<Loss> losses;
    for (const nibbles::Loss& loss : latest_.losses()) {
      const std::string text = ui::tr("cause.", name_of(loss.cause),
                                      {{"name", looks()[loss.seat].name},
                                       {"rival", loss.rival ? looks()[*loss.rival].name : ""},
                                       {"turn", loss.turn}});
      losses.push_back(
          {loss.seat, loss.turn, loss.detail.empty() ? text : text + ": " + fault_in_words(loss.detail)});
    }
    return losses;
  }

  std::string result() const override {
    std::vector<std::string> winners;
    std::string losers;
    for (int seat = 0; seat < board().snake_count(); ++seat) {
      if (latest_.loss_of(seat) == nullptr) winners.push_back(looks()[seat].name);
    }
    if (winners.empty()) return ui::tr("result.draw");
    if (winners.size() == 1) return ui::tr("result.winner", {{"name", winners[0]}});
    for (const nibbles::Loss& loss : latest_.losses())
      losers += (losers.empty() ? "" : ", ") + looks()[loss.seat].name;
    return ui::tr(latest_.losses().size() == 1 ? "result.loser" : "result.losers", {{"name", losers}});
  }

  std::string rules_in_words() const override {
    const nibbles::Rules& rules = replay_.rules;
    return fmt::format("{} · {} × {} · {}", ui::tr("rules.preset.", name_of(rules.preset)), rules.width,
                       rules.height, ui::tr("rules.end.", name_of(rules.ending)));
  }

  Answer answer(int turn, int seat) const override {
    const nibbles::Turn& played = replay_.turns[turn];
    const std::optional<nibbles::Direction> move = played.moves[seat];
    Answer answer = move ? answer_of(*move) : Answer{};
    answer.latency_ms = played.latency_ms[seat];
    if (const nibbles::Fault* const fault = played.fault_of(seat)) {
      answer.fault = name_of(fault->cause);
      answer.detail = fault->detail;
    } else if (!move) {
      answer.fault = name_of(nibbles::Cause::bad_answer);
    }
    return answer;
  }

  void view(int turn) override {
    if (turn >= turn_count()) return earlier_.reset();
    if (!earlier_ || earlier_->turns_played() > turn) earlier_ = game_after(replay_, turn);
    while (earlier_->turns_played() < turn) play_recorded(*earlier_, replay_.turns[earlier_->turns_played()]);
  }

  int turn_in_view() const override { return in_view().turns_played(); }
  int number_of(int turn) const override { return turn + 1; }
  bool is_alive(int seat) const override { return board().snake(seat).alive; }

  std::string describe_snake(int seat) const override {
    const int length = board().snake(seat).length;
    return length > 0 ? ui::tr("game.length", {{"count", length}}) : ui::tr("game.out");
  }

  Request request(int seat, const league::Entrant& player) const override {
    return {bot_url(player), nibbles::Requests(board()).body(seat)};
  }

  Answer judge(const net::Reply& reply, int seat) const override {
    const nibbles::Answer judged = nibbles::judge_reply(reply);
    if (judged.fault) return {.fault = name_of(*judged.fault), .detail = judged.detail};
    Answer answer = answer_of(judged.direction.value_or(board().snake(seat).direction));
    answer.latency_ms = judged.latency_ms;
    return answer;
  }

  Answer champions_move(int seat) const override {
    return answer_of(
        choose_move(nibbles::Builtin::champion, board(), seat, {replay_.rules.preset, replay_.rules.ending}));
  }

  std::vector<int> territory() const override {
    const nibbles::Territory territory = territory_of(board(), replay_.rules.preset);
    std::vector<int> owners;
    for (int y = 0; y < board().height(); ++y) {
      for (int x = 0; x < board().width(); ++x) owners.push_back(territory.owners[board().index_of({x, y})]);
    }
    return owners;
  }

  BoardFrame frame(ui::Rect area) const override { return {area, board().width(), board().height()}; }
  ImVec2 head_of(const BoardFrame& frame, int seat) const override {
    return box_of(frame, board().snake(seat).head).center();
  }

  void draw(const BoardFrame& frame, bool name_tags) const override {
    const auto for_each_living = [this](const auto& action) {
      for (int seat = 0; seat < board().snake_count(); ++seat) {
        if (is_alive(seat)) action(seat);
      }
    };
    for_each_living([&](int seat) { draw_body(frame, seat); });
    if (name_tags)
      for_each_living([&](int seat) { draw_name_tag(frame, head_of(frame, seat), looks()[seat]); });
    for_each_living([&](int seat) {
      draw_head(frame, head_of(frame, seat), heading_of(board().snake(seat).direction), looks()[seat]);
    });
    for (const nibbles::Loss& loss : in_view().losses()) {
      const bool on_head = is_fault(loss.cause) || loss.cause == nibbles::Cause::head_on;
      draw_crash(frame, box_of(frame, loss.cell).center(), on_head, looks()[loss.seat]);
    }
  }

 private:
  const nibbles::Game& in_view() const { return earlier_ ? *earlier_ : latest_; }
  const nibbles::Board& board() const { return in_view().board(); }

  std::optional<int> find_shut_in_turn(int seat) const override {
    return nibbles::shut_in_turn(replay_, *latest_.loss_of(seat));
  }

  /// One bar for each straight stretch.
  void draw_body(const BoardFrame& frame, int seat) const {
    const ui::Color color =
        ui::mix(looks()[seat].color, ui::color::panel, in_view().loss_of(seat) != nullptr ? 0.45F : 0);
    const std::vector<nibbles::Cell> body = board().body(seat);
    nibbles::Cell from = body.front();
    for (const nibbles::Cell cell : body) {
      if (cell != body.back() && board().exit_of(cell) == board().exit_of(from)) continue;
      draw_stretch(frame, box_of(frame, from), box_of(frame, cell), color);
      from = cell;
    }
  }

  nibbles::Replay replay_;
  nibbles::Game latest_;
  std::optional<nibbles::Game> earlier_;
};

}  // namespace

std::unique_ptr<Timeline> make_nibbles_timeline(nibbles::Replay replay) {
  return std::make_unique<NibblesTimeline>(std::move(replay));
}

}  // namespace palestra::page
