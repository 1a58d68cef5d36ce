#include "wasm/compare/compare_panel.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/common/text.hpp"
#include "wasm/browser/page.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {

bool ComparePanel::draw() {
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
  const bool pressed = ui::button(
      "compare.run", {running ? ui::Icon::stop : ui::Icon::play, ui::Emphasis::primary, ui::room(), label});
  if (pressed && running) stop();
  if (comparison_) draw_result();
  if (std::exchange(just_started_, false)) ImGui::SetScrollHereY(1);
  return pressed && !running;
}

void ComparePanel::start(Json contest, std::array<std::string, 2> names, Seed seed,
                         std::shared_ptr<void> held) {
  names_ = {printable(names[0], 40), printable(names[1], 40)};
  seed_ = seed;
  just_started_ = true;
  held_ = std::move(held);
  game_limit_ = sequential_ ? league::usual_sprt_games : games_;
  faults_ = 0;
  comparison_.emplace(sequential_ ? std::optional(sprt_) : std::nullopt);
  curves_ = {{{ui::color::muted}, {ui::color::muted}, {ui::color::accent}}};
  const auto on_failure = [this](const std::string& why) {
    stop();
    ui::notify(ui::Tone::error, ui::tr("compare.failed", {{"why", why}}));
  };
  worker_.emplace(
      "compare", [this](JsonView report, const std::string&) { follow(report); }, on_failure);
  worker_->post(contest.set("seed", seed));
}

void ComparePanel::stop() {
  worker_.reset();
  held_.reset();
}

void ComparePanel::follow(JsonView report) {
  bool over = false;
  for (const JsonView pair : report.items()) {
    comparison_->add_pair(pair["first"].integer(0, 2), pair["second"].integer(0, 2));
    faults_ += pair["faults"].integer();
    over = comparison_->decided() || comparison_->games() >= game_limit_;
    if (over) break;
  }
  // The first intervals span everything, and would flatten the rest of the chart.
  constexpr double chart_reach = 600;
  const std::array<double, 2> interval = comparison_->interval();
  const std::array values{interval[0], interval[1], comparison_->elo()};
  for (std::size_t i = 0; i < values.size(); ++i) {
    curves_[i].points.emplace_back(comparison_->games(), std::clamp(values[i], -chart_reach, chart_reach));
  }
  if (!over) return;
  stop();
  browser::announce(finding());
}

std::string ComparePanel::finding() const {
  const std::string name = lower_case(league::finding_names[static_cast<int>(comparison_->finding())]);
  const league::Sprt sprt = comparison_->sprt().value_or(league::Sprt{});
  return ui::tr("compare.finding.", name,
                {{"a", names_[0]},
                 {"b", names_[1]},
                 {"elo0", ui::decimal(sprt.elo0, 0)},
                 {"elo1", ui::decimal(sprt.elo1, 0)}});
}

void ComparePanel::draw_result() const {
  const auto signed_elo = [](double elo) { return fmt::format("{:+.0f}", elo); };
  const std::array<double, 2> interval = comparison_->interval();
  const auto& outcomes = comparison_->outcomes();
  {
    const ui::Card card;
    ui::paragraph(worker_ ? ui::tr("compare.playing") : finding(), ui::font::bold);
    ui::paragraph(ui::tr("compare.elo", {{"elo", signed_elo(comparison_->elo())},
                                         {"low", signed_elo(interval[0])},
                                         {"high", signed_elo(interval[1])}}));
    ui::paragraph(ui::tr("compare.record", {{"won", outcomes[2]},
                                            {"drawn", outcomes[1]},
                                            {"lost", outcomes[0]},
                                            {"seed", std::to_string(seed_)}}),
                  ui::font::small, ui::color::muted);
    if (faults_ > 0)
      ui::paragraph(ui::tr("compare.faults", {{"count", faults_}}), ui::font::small, ui::color::warning);
  }
  ui::line_chart(ui::take_row(150), curves_, {ui::tr("compare.chart")});
  ui::note_state("compare", [this] { return comparison_->to_json().set("running", worker_.has_value()); });
}

}  // namespace palestra::page
