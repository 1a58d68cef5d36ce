#include "wasm/darwin/live_match.hpp"

#include <fmt/core.h>

#include "core/darwin/replay.hpp"
#include "wasm/browser/page.hpp"
#include "wasm/darwin/match_words.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page::darwin_page {

void LiveMatch::open(const darwin::MatchSetup& setup, bool paused) {
  const Json replay = darwin::replay_to_json(setup, {});
  open(replay.view(), paused);
}

void LiveMatch::open(JsonView match, bool paused) {
  const int round = match.find("round") ? match["round"].integer(0) : 0;
  const int cycle = match.find("cycle") ? match["cycle"].integer(0) : 0;
  darwin::MatchSetup next = darwin::replay_from_json(match).setup;
  carry_over_stop(next);
  setup_ = std::move(next);
  const bool keep = frame_ && !frame_->rounds.empty();
  frame_.reset();
  if (!worker_) {
    worker_.emplace(
        "darwin", [this](JsonView data, const std::string& bytes) { receive(data, bytes); },
        [this](const Message& why) {
          ui::notify(ui::Tone::error, ui::tr("darwin.failed", {{"why", why}}));
          frame_.reset();
          worker_.reset();
        });
  }
  controls.selected = {};

  sought_.reset();
  paused_ = paused;
  command(
      "open",
      Json::object(
          {{"replay", Json(match)}, {"paused", paused}, {"round", round}, {"cycle", cycle}, {"keep", keep}}));
  opening_ = order_;
}

/// A gene's pause holds in the next match if its bot plays there and still has that gene.
void LiveMatch::carry_over_stop(const darwin::MatchSetup& next) {
  const std::optional<GeneStop> stop = std::exchange(controls.gene_stop, std::nullopt);
  for (int species = 0; stop && species < std::ssize(next.entrants); ++species) {
    const darwin::Dna& dna = next.entrants[species];
    if (dna.name != name_of(stop->species) || stop->gene > std::ssize(dna.gene_lines)) continue;
    if (!controls.gene_stop || species == stop->species) controls.gene_stop = GeneStop{species, stop->gene};
  }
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
  if (!frame_ || !can_step_back()) return;
  cycle() > 0 ? seek(round(), cycle() - 1) : seek(round() - 1, frame_->rounds[round() - 1].cycles);
}

void LiveMatch::seek(int round, int cycle) {
  paused_ = true;
  sought_ = {round, cycle};
  command("seek", Json::object({{"paused", true}, {"round", round}, {"cycle", cycle}}));
}

int LiveMatch::round() const {
  return sought_ ? sought_->round : frame_ ? frame_->status.round : 0;
}

int LiveMatch::cycle() const {
  return sought_ ? sought_->cycle : frame_ ? frame_->status.target.value_or(frame_->status.cycle) : 0;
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
  if (data.find("closed")) {
    Json closed = Json::parse(bytes, "");
    closed.set("round", Json(data["round"])).set("cycle", Json(data["cycle"]));
    return on_closed(std::move(closed));
  }
  answered_ = data["order"].integer();
  if (answered_ < opening_) return;
  if (const Message why = Message::from_json(data["divergence"]); !why.empty())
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
  if (status.stopped_by_gene != 0 && status.steps != before.steps) controls.selected = status.stopped_bot;
  if (status.round_over && !before.round_over)
    browser::announce(status.match_over ? describe_outcome(*this) : describe_round(*this, status.round));
}

}  // namespace palestra::page::darwin_page
