#include <optional>
#include <utility>

#include "core/common/error.hpp"
#include "core/games/entrants.hpp"
#include "core/games/series.hpp"
#include "wasm/compare/compare_panel.hpp"
#include "wasm/worker/task_loop.hpp"

namespace palestra::page {
namespace {

/// Plays pairs, and posts their results, until the page ends its Worker.
class CompareJob : public worker::Job {
 public:
  void receive(JsonView data, const std::string& /*bytes*/) override {
    game_ = &games::game_named(data["game"].text());
    setup_ = worker::read_setup(data);
    play_if_up(0);
  }

 private:
  /// Losing every game for being switched off would say nothing of a bot's strength.
  void play_if_up(int player) {
    if (player == 2) return play_pair();
    const std::optional<net::Url> url = games::url_of(setup_.players[player]);
    if (!url) return play_if_up(player + 1);
    games::Probe& probe = probe_.emplace(*game_->about().protocol, setup_.rules.view(), *url);
    loop_.run(probe, [this, player, &probe] {
      probe.verdict().health == games::Health::down ? report_down(player, probe.verdict().problem)
                                                    : play_if_up(player + 1);
    });
  }

  void play_pair() {
    try {
      games::Series& pair = pair_.emplace(
          *game_, games::Setup{setup_.rules, setup_.players, games::game_seed(setup_.seed, pairs_++)}, 2);
      loop_.run(pair, [this, &pair] { take(pair); });
    } catch (const InputError& error) {
      worker::post(Json::object({{"pairs", unsent_}, {"error", error.message().to_json()}}));
    }
  }

  void take(const games::Series& pair) {
    if (pair.down() >= 0) return report_down(pair.down(), pair.problem());
    const Json record = pair.record();
    int faults = 0;
    for (const JsonView game : record.view()["games"].items()) {
      const std::optional<JsonView> listed = game.find("faults");
      faults += listed && !listed->items().empty() ? 1 : 0;
    }
    unsent_.push(Json::object(
        {{"first", 2 * pair.first_scores()[0]}, {"second", 2 * pair.first_scores()[1]}, {"faults", faults}}));
    if (browser::now_ms() >= next_report_ms_) {
      worker::post(Json::object({{"pairs", std::exchange(unsent_, Json::array())}}));
      // Soon at first, so that even a quick comparison draws a curve.
      next_report_ms_ = browser::now_ms() + (pairs_ < 50 ? 0 : 100);
    }
    play_pair();
  }

  void report_down(int player, const std::string& problem) {
    const BotState state = BotState::of({games::Health::down, problem}, loop_.diagnosis());
    worker::post(Json::object({{"pairs", unsent_}, {"down", player}, {"state", state.text()}}));
  }

  const games::Game* game_ = nullptr;
  games::Setup setup_;
  std::int64_t pairs_ = 0;
  Json unsent_ = Json::array();
  double next_report_ms_ = 0;
  std::optional<games::Probe> probe_;
  std::optional<games::Series> pair_;
  worker::TaskLoop loop_;
};

}  // namespace

std::unique_ptr<worker::Job> make_compare_job() {
  return std::make_unique<CompareJob>();
}

}  // namespace palestra::page
