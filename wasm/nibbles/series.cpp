#include "wasm/nibbles/series.hpp"

#include <algorithm>

#include "wasm/browser/page.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

void announce_result(const Timeline& timeline) {
  std::string text = describe_result(timeline.latest(), timeline.looks());
  for (const nibbles::Loss& loss : timeline.latest().losses())
    text += ". " + describe_loss(loss, timeline.looks());
  browser::announce(text);
}

}  // namespace

void Series::start(std::vector<nibbles::Endpoint> players, const NibblesSettings& settings, bool paused) {
  const bool same_contest = settings.rules == rules_ && endpoints_json(players) == endpoints_json(players_);
  std::vector<Score> carried(players.size());
  for (std::size_t seat = 0; same_contest && seat < players.size(); ++seat) carried[seat] = score_of(seat);
  earlier_runs_ = std::move(carried);
  this_run_.assign(players.size(), {});
  if (!same_contest) timeline_.reset();
  in_view_.reset();

  players_ = std::move(players);
  rules_ = settings.rules;
  game_index_ = 0;
  game_count_ = settings.games;
  running_ = true;
  paused_ = paused;
  in_play_.clear();
  Json list = Json::array();
  for (const nibbles::Endpoint& player : players_) {
    list.push(to_json(player));
    if (player.url() != nullptr && !player.stateless) in_play_.emplace_back(*player.url());
  }
  send(Json::object({{"do", "start"},
                     {"run", ++run_},
                     {"rules", to_json(rules_)},
                     {"players", std::move(list)},
                     {"seed", settings.seed ? static_cast<Seed>(*settings.seed) : browser::draw_seed()},
                     {"games", game_count_},
                     {"timeout", settings.effective_timeout_ms()},
                     {"pace", settings.pace},
                     {"paused", paused}}));
}

void Series::stop() {
  if (!running_) return;
  if (worker_) send(Json::object({{"do", "stop"}}));
  ++run_;
  running_ = paused_ = false;
  in_play_.clear();
}

void Series::set_paused(bool paused) {
  paused_ = paused;
  send(Json::object({{"do", "set"}, {"paused", paused}}));
}

void Series::step() {
  paused_ = true;
  send(Json::object({{"do", "step"}, {"paused", true}}));
}

void Series::apply(const NibblesSettings& settings) {
  if (!running_) return;
  send(Json::object({{"do", "set"}, {"pace", settings.pace}, {"timeout", settings.effective_timeout_ms()}}));
}

void Series::steer(nibbles::Person person, nibbles::Direction direction) {
  if (!running_ || !has_person(person)) return;
  send(Json::object(
      {{"do", "steer"}, {"person", static_cast<int>(person)}, {"direction", static_cast<int>(direction)}}));
}

void Series::turn(nibbles::Person person, bool clockwise) {
  if (!running_ || !has_person(person)) return;
  send(Json::object({{"do", "steer"}, {"person", static_cast<int>(person)}, {"clockwise", clockwise}}));
}

void Series::open(nibbles::Replay replay) {
  stop();
  players_.clear();
  earlier_runs_.clear();
  this_run_.clear();
  game_count_ = 0;
  in_view_ = timeline_ = std::make_shared<Timeline>(std::move(replay));
}

const std::shared_ptr<Timeline>& Series::timeline() {
  if (!in_view_ || !in_view_->looking_back()) in_view_ = timeline_;
  return in_view_;
}

bool Series::has_person(nibbles::Person person) const {
  return std::any_of(players_.begin(), players_.end(), [person](const nibbles::Endpoint& player) {
    const auto* const driver = std::get_if<nibbles::Person>(&player.driver);
    return driver != nullptr && *driver == person;
  });
}

Score Series::score_of(int seat) const {
  const Score& earlier = earlier_runs_[seat];
  const Score& now = this_run_[seat];
  return {earlier.won + now.won, earlier.drawn + now.drawn, earlier.lost + now.lost};
}

void Series::reset_score() {
  for (std::size_t seat = 0; seat < this_run_.size(); ++seat) {
    earlier_runs_[seat] = {-this_run_[seat].won, -this_run_[seat].drawn, -this_run_[seat].lost};
  }
}

void Series::send(Json order) {
  if (!worker_) {
    const auto on_failure = [this](const std::string& why) {
      worker_.reset();
      stop();
      ui::notify(ui::Tone::error, ui::tr("app.failure", {{"why", why}}));
    };
    worker_.emplace(
        "nibbles", [this](JsonView report, const std::string&) { follow(report); }, on_failure);
  }
  worker_->post(std::move(order));
}

void Series::follow(JsonView report) {
  if (report["run"].integer() != run_) return;
  game_index_ = report["game"].integer();
  if (const auto opening = report.find("opening"))
    timeline_ = std::make_shared<Timeline>(nibbles::read_replay(*opening));
  const std::vector<JsonView> turns = report["turns"].items();
  for (const JsonView turn : turns) timeline_->append(read_turn(turn, timeline_->replay()));
  const std::vector<JsonView> score = report["score"].items();
  for (std::size_t seat = 0; seat < score.size(); ++seat) {
    const JsonView tally = score[seat];
    this_run_[seat] = {tally["won"].integer64(), tally["drawn"].integer64(), tally["lost"].integer64()};
  }
  if (!turns.empty() && timeline_->latest().over()) announce_result(*timeline_);
  if (report["finished"].boolean()) stop();
}

}  // namespace palestra::page
