#include "wasm/darwin/live_match.hpp"

#include <fmt/core.h>

#include "core/darwin/replay.hpp"
#include "wasm/browser/page.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page::darwin_page {

void LiveMatch::open(const darwin::MatchSetup& setup, bool paused) {
  const Json replay = darwin::replay_to_json(setup, {});
  open(replay.view(), paused);
}

void LiveMatch::open(JsonView match, bool paused) {
  const int round = match.find("round") ? match["round"].integer(0) : 0;
  setup_ = darwin::replay_from_json(match).setup;
  frame_.reset();
  if (!worker_) {
    worker_.emplace(
        "darwin", [this](JsonView data, const std::string& bytes) { receive(data, bytes); },
        [this](const std::string& why) {
          ui::notify(ui::Tone::error, ui::tr("darwin.failed", {{"why", why}}));
          frame_.reset();
          worker_.reset();
        });
  }
  controls.selected = {};
  controls.gene_stop.reset();
  sought_.reset();
  paused_ = paused;
  command("open",
          Json::object({{"replay", Json(match)}, {"paused", paused}, {"round", round}, {"cycle", 0}}));
  opening_ = order_;
}

const std::string& LiveMatch::name_of(int species) const {
  static const std::string alga = darwin::league_alga().name;
  return species < std::ssize(setup_.entrants) ? setup_.entrants[species].name : alga;
}

void LiveMatch::set_paused(bool paused) {
  paused_ = paused;
  command("pause", Json::object({{"paused", paused}}));
}

void LiveMatch::step() {
  paused_ = true;
  sought_.reset();
  command("step", Json::object({{"paused", true}}));
}

void LiveMatch::step_back() {
  if (frame_) seek(frame_->status.round, std::max(0, cycle() - 1));
}

void LiveMatch::seek(int round, int cycle) {
  paused_ = true;
  sought_ = cycle;
  command("seek", Json::object({{"paused", true}, {"round", round}, {"cycle", cycle}}));
}

int LiveMatch::cycle() const {
  return sought_.value_or(frame_ ? frame_->status.target.value_or(frame_->status.cycle) : 0);
}

void LiveMatch::save_replay() {
  if (worker_) worker_->post(Json::object({{"do", "save"}}));
}

void LiveMatch::drawn() {
  if (!worker_) return;
  if (controls != sent_) command("wish");
  if (std::exchange(frame_is_new_, false)) worker_->post(Json::object({{"do", "seen"}}));
}

void LiveMatch::command(std::string_view name, Json details) {
  if (!worker_) return;
  sent_ = controls;
  details.set("do", name).set("order", ++order_);
  worker_->post(std::move(details), pack(controls));
}

void LiveMatch::receive(JsonView data, const std::string& bytes) {
  if (data.find("replay"))
    return browser::save_file(fmt::format("darwin-{}.json", setup_.seed), "application/json", bytes);
  answered_ = data["order"].integer();
  if (answered_ < opening_) return;
  if (const std::string& why = data["divergence"].text(); !why.empty())
    ui::notify(ui::Tone::error, ui::tr("darwin.diverged", {{"why", why}}));

  const Status before = frame_ ? frame_->status : Status{};
  frame_ = unpack_frame(bytes);
  frame_is_new_ = true;
  const Status& status = frame_->status;
  if (answered_ == order_) {
    paused_ = status.paused;
    sought_.reset();
  }
  if (status.round != before.round) controls.selected = {};
  if (status.round_over && !before.round_over)
    browser::announce(status.match_over ? describe_outcome(*this) : describe_round(*this, status.round));
}

std::string describe_round(const LiveMatch& match, int index) {
  const RoundSummary& round = match.frame()->rounds[index];
  if (!round.winner) return ui::tr("darwin.round-void", {{"cycle", round.cycles}});
  const std::string& name = match.name_of(*round.winner);
  std::string text = ui::tr(round.by_cap ? "darwin.round-cap" : "darwin.round-alone",
                            {{"name", name}, {"cycle", round.cycles}});
  const bool by_worth = match.setup().settings.cap_by_worth;
  const auto measure = [&](int species) {
    return by_worth ? std::llround(round.standing[species].worth()) : round.standing[species].bots;
  };
  long long runner_up = 0;
  for (int species = 0; species < std::ssize(match.setup().entrants); ++species) {
    if (species != *round.winner) runner_up = std::max(runner_up, measure(species));
    if (const auto offence = round.offences[species]) {
      text +=
          "; " +
          ui::tr("darwin.disqualified",
                 {{"name", match.name_of(species)},
                  {"offence", ui::tr("darwin.offence.", darwin::offence_names[static_cast<int>(*offence)])}});
    }
  }
  if (!round.by_cap || !round.played) return text;
  const long long best = measure(*round.winner);
  return text + ": " +
         ui::tr(by_worth           ? "darwin.lead-worth"
                : best > runner_up ? "darwin.lead-bots"
                                   : "darwin.lead-tie",
                {{"best", best}, {"next", runner_up}});
}

std::string describe_outcome(const LiveMatch& match) {
  const std::optional<int> winner = match.frame()->status.winner;
  return winner ? ui::tr("darwin.wins-match", {{"name", match.name_of(*winner)}}) : ui::tr("darwin.draw");
}

}  // namespace palestra::page::darwin_page
