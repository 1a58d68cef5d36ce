#include "wasm/snakes/series.hpp"

#include <algorithm>

#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"
#include "wasm/worker/task_loop.hpp"

namespace palestra::page {

void Series::start(const StartCheck::Players& players, const PlaySettings& settings, bool paused) {
  std::vector<std::string> ids;
  std::vector<std::string> urls;
  for (const Roster::Player& player : players) {
    ids.push_back(player.id);
    urls.push_back(player.entrant.url);
  }
  if (ids != ids_ || urls != urls_ || settings.board_rules() != rules_) score_.assign(players.size(), {});
  open(nullptr);
  ids_ = std::move(ids);
  urls_ = std::move(urls);
  rules_ = settings.board_rules();
  game_count_ = settings.games;
  running_ = true;
  paused_ = paused;
  const games::Setup setup{settings.played_rules(), entrants_of(players),
                           settings.seed ? static_cast<Seed>(*settings.seed) : browser::draw_seed()};
  in_play_.emplace(setup.players);
  send(worker::to_json(setup).set_all(Json::object({{"do", "start"},
                                                    {"run", ++run_},
                                                    {"game", view_.name()},
                                                    {"games", game_count_},
                                                    {"pace", settings.pace},
                                                    {"paused", paused}})));
}

void Series::stop() {
  if (!running_) return;
  if (worker_) send(Json::object({{"do", "stop"}}));
  ++run_;
  running_ = paused_ = false;
  in_play_.reset();
  awaited_.clear();
}

void Series::set_paused(bool paused) {
  paused_ = paused;
  send(Json::object({{"do", "set"}, {"paused", paused}}));
}

void Series::step() {
  paused_ = true;
  send(Json::object({{"do", "step"}, {"paused", true}}));
}

void Series::apply(const PlaySettings& settings) {
  if (running_)
    send(Json::object({{"do", "set"}, {"pace", settings.pace}, {"timeout", settings.timeout_ms()}}));
}

void Series::steer(int person, int quarter_turns, bool relative) {
  if (running_)
    send(Json::object(
        {{"do", "steer"}, {"person", person}, {"turns", quarter_turns}, {"relative", relative}}));
}

void Series::open(std::shared_ptr<Timeline> timeline) {
  stop();
  if (this->timeline() && in_view_->turn_count() > 0) previous_ = in_view_;
  in_view_ = latest_ = std::move(timeline);
}

const std::shared_ptr<Timeline>& Series::timeline() {
  if (!in_view_ || !in_view_->looking_back()) in_view_ = latest_;
  return in_view_;
}

bool Series::has_person(std::string_view person) const {
  return running_ &&
         std::count(urls_.begin(), urls_.end(), std::string(net::person_prefix).append(person)) > 0;
}

std::span<const Score> Series::score_for(const Timeline& timeline) const {
  return std::span(score_).first(timeline.player_ids == ids_ ? score_.size() : 0);
}

void Series::send(Json order) {
  if (!worker_) {
    const auto on_failure = [this](const Message& why) {
      worker_.reset();
      stop();
      ui::notify(ui::Tone::error, ui::tr("app.failure", {{"why", why}}));
    };
    worker_.emplace(
        "series", [this](JsonView report, const std::string&) { follow(report); }, on_failure);
  }
  worker_->post(std::move(order));
}

void Series::follow(JsonView report) {
  if (report["run"].integer() != run_) return;
  if (const std::optional<JsonView> error = report.find("error")) {
    stop();
    return ui::notify(ui::Tone::warning, ui::tr(Message::from_json(*error)));
  }
  if (const std::optional<JsonView> opening = report.find("opening")) {
    latest_ = view_.open_timeline(*opening);
    latest_->player_ids = ids_;
    latest_->game_number = report["game"].integer() + 1;
    latest_->game_count = game_count_;
  }
  const std::vector<JsonView> turns = report["turns"].items();
  for (const JsonView turn : turns) latest_->append(turn);
  const std::vector<JsonView> gains = report["gains"].items();
  for (std::size_t i = 0; i < gains.size(); ++i) score_[i / 3][i % 3] += gains[i].integer();
  awaited_.clear();
  for (const JsonView seat : report["awaited"].items())
    awaited_ += (awaited_.empty() ? "" : ", ") + latest_->looks()[seat.integer()].name;
  if (!turns.empty() && latest_->over()) {
    std::string text = latest_->result();
    for (const Timeline::Loss& loss : latest_->losses()) text += ". " + loss.text;
    browser::announce(text);
  }
  if (report["finished"].boolean()) stop();
}

}  // namespace palestra::page
