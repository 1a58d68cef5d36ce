#include "wasm/compare/compare_panel.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "wasm/browser/page.hpp"
#include "wasm/compare/figures.hpp"
#include "wasm/players/look.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"

namespace palestra::page {
namespace {

constexpr std::size_t max_kept_bytes = 64 << 20;

bool plays_alike(const league::Entrant& a, const league::Entrant& b) {
  return a.url == b.url && a.dna == b.dna;
}

}  // namespace

ComparePanel::Run::Run(std::string founding_lines)
    : text(std::move(founding_lines)), journal("comparison", text), measurement(measure(journal.league())) {}

void ComparePanel::draw(const Inputs& inputs) {
  draw_settings(inputs);
  std::vector<league::Entrant> entrants = inputs.pair;
  if (against_field_) entrants.insert(entrants.end(), inputs.field.begin(), inputs.field.end());
  const bool running = worker_.has_value();
  bool pressed = false;
  {
    const ui::Disabled nobody(!running && (inputs.pair.empty() || (against_field_ && inputs.field.empty())));
    const std::string label = ui::tr(running ? "compare.stop" : "compare.run");
    pressed = ui::button("compare.run", {running ? ui::Icon::stop : ui::Icon::play, ui::Emphasis::primary,
                                         ui::share_of_room(2), label});
  }
  ImGui::SameLine();
  {
    const ui::Disabled nothing(running || !run_ || run_->text.empty() || run_->measurement.games() == 0);
    if (ui::button("compare.watch", {.width = ui::room()}))
      browser::publish("league:import", {{}, run_->text});
  }
  if (pressed && running) stop();
  if (pressed && !running && BotsInPlay::are_free(entrants)) start(inputs, entrants);
  if (!run_) return;
  const league::League& played = run_->journal.league();
  const bool same_players = std::equal(entrants.begin(), entrants.end(), played.entrants().begin(),
                                       played.entrants().end(), plays_alike);
  draw_result(!same_players || inputs.rules != played.settings().rules);
  if (pressed && !running) ImGui::SetScrollHereY(1);
}

void ComparePanel::draw_settings(const Inputs& inputs) {
  const ui::Disabled fixed(worker_.has_value());
  ui::checkbox("compare.field", against_field_);
  if (against_field_) {
    std::string names;
    for (const league::Entrant& rival : inputs.field)
      names += (names.empty() ? "" : ", ") + shown_name(rival);
    ui::label(names, ui::font::small, ui::color::muted);
  }
  ui::checkbox("compare.sequential", sequential_);
  ui::setting(ui::tr(sequential_ ? "compare.gains" : "compare.games"), 0.42F);
  if (!sequential_) return void(ui::integer_field("compare.games", games_, 2, league::max_comparison_games));
  ui::number_field("compare.elo0", sprt_.elo0, -league::max_elo_difference, sprt_.elo1 - 1,
                   ui::share_of_room(2));
  ImGui::SameLine();
  ui::number_field("compare.elo1", sprt_.elo1, sprt_.elo0 + 1, league::max_elo_difference);
}

void ComparePanel::start(const Inputs& inputs, const std::vector<league::Entrant>& entrants) {
  const int contenders = against_field_ ? 2 : 1;
  const int games =
      sequential_ ? league::usual_sprt_games / (static_cast<int>(entrants.size()) - contenders) : games_;
  const league::Settings settings{
      .title = printable(ui::tr("compare.title", {{"a", entrants[0].name}, {"b", entrants[1].name}}),
                         league::max_name_characters),
      .seed = inputs.seed ? static_cast<Seed>(*inputs.seed) : browser::draw_seed(),
      .game = std::string(game_.about().name),
      .rules = inputs.rules,
      .rate_by = league::RateBy::games,
      .comparison = league::ComparisonPlan{contenders, (games + 1) / 2,
                                           sequential_ ? std::optional(sprt_) : std::nullopt}};
  try {
    run_ = std::make_unique<Run>(league::founding_lines(settings, entrants));
  } catch (const InputError& error) {
    return ui::notify(ui::Tone::error, ui::tr(error));
  }
  in_play_.emplace(entrants);
  worker_.emplace(
      "compare", [this](JsonView news, const std::string& lines) { follow(news, lines); },
      [this](const Message& why) { fail(ui::tr(why)); });
  worker_->post({}, run_->text);
}

void ComparePanel::stop() {
  worker_.reset();
  in_play_.reset();
}

void ComparePanel::fail(const std::string& why) {
  run_->failure = why;
  browser::announce(ui::tr("compare.failed") + " " + why);
  stop();
}

void ComparePanel::follow(JsonView news, const std::string& lines) {
  Run& run = *run_;
  run.journal.feed(lines);
  run.text.empty() || run.text.size() > max_kept_bytes ? void(run.text = {}) : void(run.text += lines);
  const league::League& league = run.journal.league();
  run.measurement = measure(league);
  run.faults = 0;
  for (const league::Match* const match : league.draw().played()) {
    for (const league::Seat& seat : match->seats)
      run.faults += std::accumulate(seat.faults.begin(), seat.faults.end(), 0);
  }
  const std::array values{run.measurement.interval()[0], run.measurement.interval()[1],
                          run.measurement.elo()};
  for (std::size_t i = 0; i < values.size(); ++i)
    run.curves[i].points.emplace_back(run.measurement.games(), values[i]);

  if (const std::optional<JsonView> caveat = news.find("caveat")) run.caveat = Message::from_json(*caveat);
  if (const std::optional<JsonView> down = news.find("down")) {
    const league::Entrant& bot = league.entrants()[down->integer()];
    const BotState state = BotState::from_text(news["state"].text());
    fail(bot.name + ": " + state.summary() + ". " + state.remedy(game_, bot));
  } else if (news.find("over")) {
    browser::announce(finding_in_words(league, run.measurement));
    stop();
  }
}

void ComparePanel::draw_result(bool stale) const {
  const Run& run = *run_;
  ui::note_state("compare", [&] {
    return run.measurement.to_json().set("running", worker_.has_value()).set("stale", stale);
  });
  const ui::Color ink = stale ? ui::color::muted : ui::color::text;
  {
    const ui::Card card;
    if (stale) ui::paragraph(ui::tr("compare.stale"), ui::font::small, ui::color::warning);
    ui::paragraph(worker_               ? ui::tr("compare.playing")
                  : run.failure.empty() ? finding_in_words(run.journal.league(), run.measurement)
                                        : ui::tr("compare.failed"),
                  ui::font::bold, ink);
    if (!run.failure.empty()) ui::paragraph(run.failure, ui::font::small, ui::color::danger);
    draw_figures(run.journal.league(), run.measurement, ink);
    if (run.faults > 0)
      ui::paragraph(ui::tr("compare.faults", {{"count", run.faults}}), ui::font::small, ui::color::warning);
    if (!run.caveat.empty())
      ui::paragraph(ui::tr(run.caveat) + " " + ui::tr("compare.use-field"), ui::font::small,
                    ui::color::warning);
  }
  if (run.measurement.games() == 0) return;
  // The first intervals span everything, and would flatten the rest of the chart. What lies beyond it is left
  // out.
  const double reach = std::max(600.0, std::abs(run.measurement.elo()) * 1.25);
  std::array<ui::Curve, 3> shown = run.curves;
  shown[0].name = ui::tr("compare.line-low");
  shown[1].name = ui::tr("compare.line-high");
  shown[2].name = ui::tr("compare.line-elo");
  for (ui::Curve& curve : shown)
    std::erase_if(curve.points, [reach](ImVec2 point) { return !(std::abs(point.y) <= reach); });
  ui::note_state("chartedElo", [&] { return shown[2].points.empty() ? 0 : shown[2].points.back().y; });
  ui::line_chart(ui::take_row(150), shown, {ui::tr("compare.chart")});
}

}  // namespace palestra::page
