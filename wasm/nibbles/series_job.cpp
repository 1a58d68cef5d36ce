#include <algorithm>
#include <optional>

#include "core/nibbles/score.hpp"
#include "core/nibbles/steering.hpp"
#include "wasm/nibbles/series.hpp"
#include "wasm/worker/http_calls.hpp"

namespace palestra::page {
namespace {

/// Work between two looks at the Worker's messages.
constexpr double series_slice_ms = 10;
/// Time to see how a game ended, and for a person to find their snake.
constexpr double rest_between_games_ms = 1500;

class SeriesJob : public worker::Job {
 public:
  void receive(JsonView data, const std::string& /*bytes*/) override {
    const std::string& order = data["do"].text();
    if (order == "start") start(data);
    if (order == "stop") stop();
    if (order == "steer") return steer(data);
    if (order == "step" && !calls_.busy()) step_wanted_ = true;
    if (const auto paused = data.find("paused")) paused_ = paused->boolean();
    if (const auto timeout = data.find("timeout")) timeout_ms_ = timeout->integer();
    if (const auto pace = data.find("pace"))
      interval_ms_ = pace->integer() == 0 ? 0 : 1000.0 / pace->integer();
    if (order == "set") due_ms_ = std::min(due_ms_, browser::now_ms() + interval_ms_);
    advance();
  }

 private:
  void start(JsonView data) {
    stop();
    run_ = data["run"].integer();
    rules_ = nibbles::read_rules(data["rules"]);
    players_.clear();
    for (const JsonView player : data["players"].items()) players_.push_back(nibbles::read_endpoint(player));
    seed_ = data["seed"].integer64();
    game_count_ = data["games"].integer();
    game_index_ = -1;
    totals_.clear();
    begin_game();
    report();
  }

  void stop() {
    calls_.abort();
    referee_.reset();
    wake_ = {};
    report_timer_.reset();
    step_wanted_ = false;
  }

  void begin_game() {
    referee_.emplace(rules_, nibbles::identities_of(players_), nibbles::game_seed(seed_, ++game_index_));
    reported_turns_.reset();
    steering_ = {};
    const bool people = std::any_of(players_.begin(), players_.end(), [](const nibbles::Endpoint& player) {
      return std::holds_alternative<nibbles::Person>(player.driver);
    });
    due_ms_ = browser::now_ms() + (people ? rest_between_games_ms : 0);
  }

  void steer(JsonView data) {
    nibbles::Steering& steering =
        steering_[data["person"].integer(0, static_cast<int>(steering_.size()) - 1)];
    if (const auto direction = data.find("direction"))
      steering.point(nibbles::directions[direction->integer(0, 3)]);
    if (const auto clockwise = data.find("clockwise")) steering.turn(clockwise->boolean());
  }

  bool finished() const { return referee_->game().over() && game_index_ + 1 == game_count_; }

  /// Plays turns until one has to be waited for.
  void advance() {
    if (advancing_) return;
    advancing_ = true;
    const double slice_end = browser::now_ms() + series_slice_ms;
    while (referee_ && !finished() && !calls_.busy() && (!paused_ || step_wanted_)) {
      const double now = browser::now_ms();
      const double wait_ms = step_wanted_ ? 0 : due_ms_ - now;
      if (wait_ms > 0 || now > slice_end) {
        wake_ = browser::after(wait_ms, [this] { advance(); });
        break;
      }
      step_wanted_ = false;
      if (referee_->game().over()) {
        begin_game();
        report_soon();
        continue;
      }
      // A timer that is a little late is made up for; a slow bot is not.
      due_ms_ = std::clamp(due_ms_, now - interval_ms_, now) + interval_ms_;
      calls_.ask_players(*referee_, players_, timeout_ms_,
                         [this](std::vector<nibbles::Answer> answers) { play(std::move(answers)); });
    }
    advancing_ = false;
  }

  void play(std::vector<nibbles::Answer> answers) {
    for (int seat = 0; seat < referee_->board().snake_count(); ++seat) {
      if (const auto* const person = std::get_if<nibbles::Person>(&players_[seat].driver)) {
        answers[seat].direction =
            steering_[static_cast<int>(*person)].next(referee_->board().snake(seat).direction);
      }
    }
    referee_->play(answers);
    if (referee_->game().over()) {
      nibbles::add_tallies(totals_, nibbles::tally_game(referee_->game(), referee_->replay().turns));
      if (interval_ms_ > 0) due_ms_ = browser::now_ms() + rest_between_games_ms;
    }
    report_soon();
    advance();
  }

  /// Each report costs the page a frame, so at full speed they are spaced out.
  void report_soon() {
    const double wait_ms = last_report_ms_ + (interval_ms_ > 0 ? 15 : 160) - browser::now_ms();
    if (wait_ms <= 0 || paused_ || finished()) return report();
    if (!report_timer_) report_timer_ = browser::after(wait_ms, [this] { report(); });
  }

  /// Sends the turns that the page has not seen. Games that began and ended since the last report show only
  /// in the score.
  void report() {
    report_timer_.reset();
    last_report_ms_ = browser::now_ms();
    const nibbles::Replay& replay = referee_->replay();
    Json message = Json::object({{"run", run_}, {"game", game_index_}, {"finished", finished()}});
    if (!reported_turns_) {
      message.set("opening",
                  to_json(nibbles::Replay{replay.rules, replay.seed, replay.players, replay.starts}));
    }
    Json turns = Json::array();
    for (const nibbles::Turn& turn : std::span(replay.turns).subspan(reported_turns_.value_or(0))) {
      turns.push(to_json(turn, replay));
    }
    reported_turns_ = replay.turns.size();
    Json score = Json::array();
    for (const nibbles::Tally& tally : totals_) score.push(to_json(tally));
    worker::post(message.set("turns", std::move(turns)).set("score", std::move(score)));
  }

  int run_ = 0;
  nibbles::Rules rules_;
  std::vector<nibbles::Endpoint> players_;
  Seed seed_ = 0;
  int game_count_ = 0;
  int timeout_ms_ = 0;
  double interval_ms_ = 0;
  bool paused_ = false;
  bool step_wanted_ = false;

  int game_index_ = 0;
  std::optional<nibbles::Referee> referee_;
  std::vector<nibbles::Tally> totals_;
  std::array<nibbles::Steering, nibbles::person_names.size()> steering_;
  HttpCalls calls_;
  double due_ms_ = 0;
  bool advancing_ = false;
  browser::Subscription wake_;

  std::optional<std::size_t> reported_turns_;
  double last_report_ms_ = 0;
  std::optional<browser::Subscription> report_timer_;
};

}  // namespace

std::unique_ptr<worker::Job> make_series_job() {
  return std::make_unique<SeriesJob>();
}

}  // namespace palestra::page
