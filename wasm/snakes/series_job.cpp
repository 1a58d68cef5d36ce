#include <algorithm>
#include <optional>
#include <utility>

#include "core/common/error.hpp"
#include "core/games/series.hpp"
#include "wasm/snakes/series.hpp"
#include "wasm/worker/task_loop.hpp"

namespace palestra::page {
namespace {

/// Time to see how a game ended, and for a person to find their snake.
constexpr double rest_between_games_ms = 1500;
constexpr double look_for_hung_bots_ms = 500;

/// The games of a Series as one task, at the pace that the host has set.
class SeriesJob : public worker::Job, net::Task {
 public:
  SeriesJob() {
    loop_.hold_ms = [this] { return hold_ms(); };
  }

  void receive(JsonView data, const std::string& /*bytes*/) override {
    const std::string& order = data["do"].text();
    if (order == "start" || order == "stop") stop();
    if (order == "start") start(data);
    if (!game_) return;
    if (order == "steer")
      return game_->steer(data["person"].integer(), data["turns"].integer(), data["relative"].boolean());
    if (order == "step") step_wanted_ = !in_turn_;
    if (const auto paused = data.find("paused")) paused_ = paused->boolean();
    if (const auto pace = data.find("pace"))
      interval_ms_ = pace->integer() == 0 ? 0 : 1000.0 / pace->integer();
    if (const auto timeout = data.find("timeout")) {
      setup_.rules.set("timeout_ms", timeout->integer());
      game_->set_timeout(timeout->integer());
      loop_.set_timeout(timeout->integer());
    }
    if (order == "set") due_ms_ = std::min(due_ms_, browser::now_ms() + interval_ms_);
    loop_.wake();
  }

 private:
  void start(JsonView data) {
    run_ = data["run"].integer();
    view_ = &dynamic_cast<const SnakeView&>(view_of(data["game"].text()));
    setup_ = worker::read_setup(data);
    game_count_ = data["games"].integer();
    game_index_ = -1;
    gains_.assign(3 * setup_.players.size(), 0);
    try {
      begin_game();
    } catch (const InputError& error) {
      return worker::post(Json::object({{"run", run_}, {"error", error.message().to_json()}}));
    }
    report();
    look_for_hung_bots();
    loop_.run(*this, [this] {
      follow_progress();
      stop();
    });
  }

  void stop() {
    loop_.stop();
    game_.reset();
    report_timer_.reset();
    looking_ = {};
    step_wanted_ = false;
    awaited_.clear();
  }

  void begin_game() {
    game_ =
        view_->start_live_game({setup_.rules, setup_.players, games::game_seed(setup_.seed, ++game_index_)});
    turns_seen_ = turns_reported_ = 0;
    in_turn_ = scored_ = false;
    const bool people =
        std::any_of(setup_.players.begin(), setup_.players.end(),
                    [](const league::Entrant& player) { return player.url.starts_with(net::person_prefix); });
    due_ms_ = browser::now_ms() + (people ? rest_between_games_ms : 0);
  }

  net::Step step() override {
    if (!game_->task().over()) return game_->task().step();
    begin_game();
    report_soon();
    return {};
  }

  void answer(std::span<const net::Reply> replies) override { game_->task().answer(replies); }
  bool over() const override { return game_index_ + 1 == game_count_ && game_->task().over(); }

  double hold_ms() {
    follow_progress();
    if (in_turn_) return 0;
    if (paused_ && !step_wanted_) return worker::TaskLoop::until_woken;
    const double now = browser::now_ms();
    if (!step_wanted_ && due_ms_ > now) return due_ms_ - now;
    // A timer that is a little late is made up for; a slow bot is not.
    due_ms_ = std::clamp(due_ms_, now - interval_ms_, now) + interval_ms_;
    step_wanted_ = false;
    in_turn_ = true;
    return 0;
  }

  void follow_progress() {
    const bool just_ended = !scored_ && game_->task().over();
    if (turns_seen_ == game_->turn_count() && !just_ended) return;
    turns_seen_ = game_->turn_count();
    in_turn_ = false;
    awaited_.clear();
    if (just_ended) {
      scored_ = true;
      for (int seat = 0; seat < std::ssize(setup_.players); ++seat)
        ++gains_[3 * seat + static_cast<int>(game_->standing(seat))];
      if (interval_ms_ > 0) due_ms_ = browser::now_ms() + rest_between_games_ms;
    }
    report_soon();
  }

  void look_for_hung_bots() {
    if (std::vector<int> awaited = loop_.awaited_lanes(); awaited != awaited_) {
      awaited_ = std::move(awaited);
      report();
    }
    looking_ = browser::after(look_for_hung_bots_ms, [this] { look_for_hung_bots(); });
  }

  /// Each report costs the page a frame, so at full speed they are spaced out.
  void report_soon() {
    const double wait_ms = last_report_ms_ + (interval_ms_ > 0 ? 15 : 160) - browser::now_ms();
    if (wait_ms <= 0 || paused_ || over()) return report();
    if (!report_timer_) report_timer_ = browser::after(wait_ms, [this] { report(); });
  }

  /// Sends the turns that the page has not seen. Games that began and ended since the last report show only
  /// in the score.
  void report() {
    report_timer_.reset();
    last_report_ms_ = browser::now_ms();
    Json message = Json::object({{"run", run_},
                                 {"game", game_index_},
                                 {"finished", scored_ && over()},
                                 {"gains", Json::array_of(gains_)},
                                 {"awaited", Json::array_of(awaited_)}});
    gains_.assign(gains_.size(), 0);
    // Until the first turn, a bot may still say how it wants to look.
    if (turns_reported_ == 0) message.set("opening", game_->opening());
    Json turns = Json::array();
    for (; turns_reported_ < game_->turn_count(); ++turns_reported_) turns.push(game_->turn(turns_reported_));
    worker::post(message.set("turns", std::move(turns)));
  }

  int run_ = 0;
  const SnakeView* view_ = nullptr;
  games::Setup setup_;
  int game_count_ = 0;
  double interval_ms_ = 0;
  bool paused_ = false;
  bool step_wanted_ = false;

  int game_index_ = 0;
  std::unique_ptr<LiveGame> game_;
  worker::TaskLoop loop_;
  double due_ms_ = 0;
  int turns_seen_ = 0;
  /// A turn may take several steps.
  bool in_turn_ = false;
  bool scored_ = false;

  int turns_reported_ = 0;
  /// Since the last report: for each seat, the games that it won, drew and lost.
  std::vector<int> gains_;
  std::vector<int> awaited_;
  double last_report_ms_ = 0;
  std::optional<browser::Subscription> report_timer_;
  browser::Subscription looking_;
};

}  // namespace

std::unique_ptr<worker::Job> make_series_job() {
  return std::make_unique<SeriesJob>();
}

}  // namespace palestra::page
