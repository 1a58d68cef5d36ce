#include "wasm/snakes/game_panel.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "wasm/ui/chart.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

/// A snake's answers up to the position in view.
struct AnswerTally {
  int timed = 0;
  double total_ms = 0;
  float worst_ms = 0;
  /// Those after which it played on.
  int faults = 0;
  Timeline::Answer last_fault;
  /// Over the whole game.
  ui::Curve latencies;
};

AnswerTally tally_answers(const Timeline& timeline, int seat) {
  AnswerTally tally{
      .latencies = {.color = timeline.looks()[seat].color, .name = timeline.looks()[seat].name}};
  // Only a bot can be late or wrong.
  if (!timeline.players()[seat].url.starts_with("http") && !timeline.players()[seat].url.empty())
    return tally;
  for (int turn = 0; turn < timeline.turn_count(); ++turn) {
    const Timeline::Answer answer = timeline.answer(turn, seat);
    if (answer.latency_ms > 0)
      tally.latencies.points.emplace_back(timeline.number_of(turn), answer.latency_ms);
    if (turn >= timeline.turn_in_view()) continue;
    tally.timed += answer.latency_ms > 0 ? 1 : 0;
    tally.total_ms += answer.latency_ms;
    tally.worst_ms = std::max(tally.worst_ms, answer.latency_ms);
    if (answer.fault.empty() || answer.move.empty()) continue;
    ++tally.faults;
    tally.last_fault = answer;
  }
  return tally;
}

/// It is as tall at any moment of a game. Returns whether the author asked why it lost.
bool draw_standing(const Timeline& timeline, int seat, const AnswerTally& tally, const Score* score,
                   bool has_lost) {
  const Look& look = timeline.looks()[seat];
  const ui::Scope scope(seat);
  const ui::Card card(look.caption());
  ui::Rect row = ui::take_row(ui::control_height);
  // In larger text the figures need a line of their own.
  const std::optional<ui::Rect> own_line =
      ui::display().touch_sized ? std::optional(ui::take_row(14)) : std::nullopt;
  draw_badge(look, row.cut_left(30).center(), 15);
  row.cut_left(10);
  bool asked = false;
  if (has_lost) {
    ui::place_at(row.cut_right(ui::button_width("game.to-crash")).min);
    asked = ui::button("game.to-crash");
    row.cut_right(ui::gap);
  }
  ui::Rect title = own_line ? row : row.cut_top(18);
  if (score != nullptr) {
    const std::string record = fmt::format("{} – {} – {}", (*score)[0], (*score)[1], (*score)[2]);
    const ui::Rect box = title.cut_right(ui::text_width(record, ui::font::bold) + ui::gap);
    ui::draw_text_in(box, record, ui::font::bold, ui::color::text, ui::Align::right);
  }
  ui::draw_text_in(title, look.caption(), ui::font::bold);
  std::string text = timeline.describe_snake(seat);
  if (tally.timed > 0) {
    const double mean = tally.total_ms / tally.timed;
    text += " · " + ui::tr("game.latency", {{"mean", ui::decimal(mean, mean < 10 ? 1 : 0)},
                                            {"worst", ui::decimal(tally.worst_ms, 0)}});
  }
  ui::draw_text_in(own_line.value_or(row), text, ui::font::small, ui::color::muted);
  if (own_line) {
    ui::place_at(own_line->min);
    ImGui::Dummy(own_line->size());
  }
  return asked;
}

void draw_replay_buttons(std::string_view game, Series& series, const browser::FilesHandler& open_replay) {
  const std::shared_ptr<Timeline> timeline = series.timeline();
  const auto button = [half = ui::share_of_room(2)](std::string_view key, ui::Icon icon, bool enabled) {
    const ui::Disabled disabled(!enabled);
    return ui::button(key, {icon, ui::Emphasis::normal, half});
  };
  if (button("game.save", ui::Icon::download, timeline != nullptr)) {
    const std::optional<Seed> seed = timeline->seed();
    browser::save_file(fmt::format("{}-{}.json", game, seed ? std::to_string(*seed) : "replay"),
                       "application/json", timeline->replay().dump() + "\n");
  }
  ImGui::SameLine();
  if (button("game.open", ui::Icon::upload, true))
    browser::pick_files("", false, games::max_replay_bytes, open_replay);
  if (button("game.previous", ui::Icon::step_back, series.previous() != nullptr))
    series.open(series.previous());
  ImGui::SameLine();
  if (button("game.reset-score", ui::Icon::none, timeline && !series.score_for(*timeline).empty()))
    series.reset_score();
}

}  // namespace

std::optional<int> draw_game_panel(std::string_view game, Series& series,
                                   const browser::FilesHandler& open_replay) {
  draw_replay_buttons(game, series, open_replay);
  if (!series.timeline()) {
    ui::paragraph(ui::tr("game.none"), ui::font::body, ui::color::muted);
    return std::nullopt;
  }
  const Timeline& timeline = *series.timeline();
  const std::vector<Timeline::Loss> losses = timeline.losses();
  const std::span<const Score> score = series.score_for(timeline);
  ui::draw_text_in(ui::take_row(14), score.empty() ? "" : ui::tr("game.score"), ui::font::small,
                   ui::color::muted, ui::Align::right);
  std::optional<int> seat_to_explain;
  std::vector<AnswerTally> tallies;
  for (int seat = 0; seat < std::ssize(timeline.players()); ++seat) {
    const bool has_lost =
        std::any_of(losses.begin(), losses.end(), [seat](const auto& loss) { return loss.seat == seat; });
    if (draw_standing(timeline, seat, tallies.emplace_back(tally_answers(timeline, seat)),
                      score.empty() ? nullptr : &score[seat], has_lost))
      seat_to_explain = seat;
  }

  // What comes by itself goes under the last control, so that it moves none.
  for (const Timeline::Loss& loss : losses) ui::paragraph(loss.text, ui::font::small, ui::color::danger);
  std::vector<ui::Curve> curves;
  for (std::size_t seat = 0; seat < tallies.size(); ++seat) {
    if (!tallies[seat].latencies.points.empty()) curves.push_back(std::move(tallies[seat].latencies));
    if (tallies[seat].faults == 0) continue;
    const Timeline::Answer& last = tallies[seat].last_fault;
    const std::string cause =
        ui::tr("fault.", last.fault) + (last.detail.empty() ? "" : ", " + fault_in_words(last.detail));
    ui::paragraph(
        ui::tr("game.faults",
               {{"name", timeline.looks()[seat].name}, {"count", tallies[seat].faults}, {"cause", cause}}),
        ui::font::small, ui::color::warning);
  }
  ui::ChartStyle style{ui::tr("game.latency-chart")};
  if (timeline.looking_back()) style.cursor = timeline.turn_in_view();
  if (!curves.empty()) ui::line_chart(ui::take_row(130), curves, style);
  return seat_to_explain;
}

}  // namespace palestra::page
