#include "wasm/compare/compare_panel.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/common/text.hpp"
#include "wasm/browser/page.hpp"
#include "wasm/players/look.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/strings.hpp"
#include "wasm/worker/task_loop.hpp"

namespace palestra::page {

namespace {

bool plays_alike(const league::Entrant& a, const league::Entrant& b) {
  return a.url == b.url && a.dna == b.dna;
}

}  // namespace

void ComparePanel::draw(const Json& rules, const std::vector<league::Entrant>& players,
                        std::optional<std::int64_t> seed) {
  const bool running = worker_.has_value();
  {
    const ui::Disabled fixed(running);
    ui::checkbox("compare.sequential", sequential_);
    ui::setting(ui::tr(sequential_ ? "compare.gains" : "compare.games"), 0.42F);
    if (sequential_) {
      ui::number_field("compare.elo0", sprt_.elo0, -league::max_elo_difference, sprt_.elo1 - 1,
                       ui::share_of_room(2));
      ImGui::SameLine();
      ui::number_field("compare.elo1", sprt_.elo1, sprt_.elo0 + 1, league::max_elo_difference);
    } else {
      ui::integer_field("compare.games", games_, 2, league::max_comparison_games);
    }
  }
  const std::string label = ui::tr(running ? "compare.stop" : "compare.run");
  bool pressed = false;
  {
    const ui::Disabled nobody(!running && players.size() != 2);
    pressed = ui::button(
        "compare.run", {running ? ui::Icon::stop : ui::Icon::play, ui::Emphasis::primary, ui::room(), label});
  }
  if (pressed && running) stop();
  if (pressed && !running && BotsInPlay::are_free(players)) {
    setup_ = {rules, players, seed ? static_cast<Seed>(*seed) : browser::draw_seed()};
    start();
  }
  if (!comparison_) return;
  const bool same_players =
      std::equal(players.begin(), players.end(), setup_.players.begin(), setup_.players.end(), plays_alike);
  draw_result(*comparison_, !same_players || rules != setup_.rules);
  if (pressed && !running) ImGui::SetScrollHereY(1);
}

void ComparePanel::start() {
  in_play_.emplace(setup_.players);
  game_limit_ = sequential_ ? league::usual_sprt_games : games_;
  faults_ = 0;
  failure_.clear();
  comparison_.emplace(sequential_ ? std::optional(sprt_) : std::nullopt);
  curves_ = {{{ui::color::muted}, {ui::color::muted}, {ui::color::accent}}};
  worker_.emplace(
      "compare", [this](JsonView report, const std::string&) { follow(report); },
      [this](const Message& why) { fail(ui::tr(why)); });
  worker_->post(worker::to_json(setup_).set("game", game_.about().name));
}

void ComparePanel::stop() {
  worker_.reset();
  in_play_.reset();
}

void ComparePanel::fail(std::string why) {
  failure_ = std::move(why);
  browser::announce(ui::tr("compare.failed") + " " + failure_);
  stop();
}

void ComparePanel::follow(JsonView report) {
  if (!comparison_) return;
  league::Comparison& comparison = *comparison_;
  bool over = false;
  for (const JsonView pair : report["pairs"].items()) {
    comparison.add_pair(pair["first"].integer(0, 2), pair["second"].integer(0, 2));
    faults_ += pair["faults"].integer();
    over = comparison.decided() || comparison.games() >= game_limit_;
    if (over) break;
  }
  const std::array<double, 2> interval = comparison.interval();
  const std::array values{interval[0], interval[1], comparison.elo()};
  for (std::size_t i = 0; i < values.size(); ++i)
    curves_[i].points.emplace_back(comparison.games(), values[i]);
  if (over) {
    browser::announce(finding(comparison));
    return stop();
  }
  if (const std::optional<JsonView> error = report.find("error"))
    return fail(ui::tr(Message::from_json(*error)));
  if (const std::optional<JsonView> down = report.find("down")) {
    const league::Entrant& bot = setup_.players[down->integer(0, 1)];
    const BotState state = BotState::from_text(report["state"].text());
    fail(bot.name + ": " + state.summary() + ". " + state.remedy(game_, bot));
  }
}

std::string ComparePanel::finding(const league::Comparison& comparison) const {
  const std::string name = lower_case(league::finding_names[static_cast<int>(comparison.finding())]);
  const league::Sprt sprt = comparison.sprt().value_or(league::Sprt{});
  return ui::tr("compare.finding.", name,
                {{"a", shown_name(setup_.players[0])},
                 {"b", shown_name(setup_.players[1])},
                 {"elo0", ui::decimal(sprt.elo0, 0)},
                 {"elo1", ui::decimal(sprt.elo1, 0)}});
}

void ComparePanel::draw_result(const league::Comparison& comparison, bool stale) const {
  ui::note_state("compare", [&] {
    return comparison.to_json().set("running", worker_.has_value()).set("stale", stale);
  });
  const auto signed_elo = [](double elo) { return fmt::format("{:+.0f}", elo); };
  const std::array<double, 2> interval = comparison.interval();
  const auto& outcomes = comparison.outcomes();
  const ui::Color ink = stale ? ui::color::muted : ui::color::text;
  {
    const ui::Card card;
    if (stale) ui::paragraph(ui::tr("compare.stale"), ui::font::small, ui::color::warning);
    ui::paragraph(worker_            ? ui::tr("compare.playing")
                  : failure_.empty() ? finding(comparison)
                                     : ui::tr("compare.failed"),
                  ui::font::bold, ink);
    if (!failure_.empty()) ui::paragraph(failure_, ui::font::small, ui::color::danger);
    if (comparison.games() == 0) return;
    ui::paragraph(ui::tr("compare.elo", {{"elo", signed_elo(comparison.elo())},
                                         {"low", signed_elo(interval[0])},
                                         {"high", signed_elo(interval[1])}}),
                  ui::font::body, ink);
    ui::paragraph(
        ui::tr("compare.record",
               {{"won", outcomes[2]}, {"drawn", outcomes[1]}, {"lost", outcomes[0]}, {"seed", setup_.seed}}),
        ui::font::small, ui::color::muted);
    if (faults_ > 0)
      ui::paragraph(ui::tr("compare.faults", {{"count", faults_}}), ui::font::small, ui::color::warning);
  }
  // The first intervals span everything, and would flatten the rest of the chart. What lies beyond it is left
  // out.
  const double reach = std::max(600.0, std::abs(comparison.elo()) * 1.25);
  std::array<ui::Curve, 3> shown = curves_;
  for (ui::Curve& curve : shown)
    std::erase_if(curve.points, [reach](ImVec2 point) { return !(std::abs(point.y) <= reach); });
  const float drawn_elo = shown[2].points.empty() ? 0 : shown[2].points.back().y;
  ui::note_state("chartedElo", [drawn_elo] { return drawn_elo; });
  ui::line_chart(ui::take_row(150), shown, {ui::tr("compare.chart")});
}

}  // namespace palestra::page
