#include "wasm/nibbles/game_panel.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/common/text.hpp"
#include "core/nibbles/score.hpp"
#include "wasm/ui/chart.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

std::span<const nibbles::Turn> turns_in_view(const Timeline& timeline) {
  return std::span(timeline.replay().turns).first(timeline.in_view().turns_played());
}

/// The length, and for a bot its mean and worst latency.
std::string describe_snake(const Timeline& timeline, int seat) {
  const nibbles::Tally tally = nibbles::tally_answers(turns_in_view(timeline), seat);
  const int length = timeline.in_view().board().snake(seat).length;
  std::string text = length > 0 ? ui::tr("game.length", {{"count", length}}) : ui::tr("game.out");
  if (tally.timed_answers > 0) {
    const double mean = tally.mean_latency_ms();
    text += " · " + ui::tr("game.latency", {{"mean", ui::decimal(mean, mean < 10 ? 1 : 0)},
                                            {"worst", ui::decimal(tally.worst_latency_ms, 0)}});
  }
  return text;
}

void draw_faults_survived(const Timeline& timeline, int seat) {
  int count = 0;
  const nibbles::Fault* last = nullptr;
  for (const nibbles::Turn& turn : turns_in_view(timeline)) {
    const nibbles::Fault* const fault = turn.moves[seat] ? turn.fault_of(seat) : nullptr;
    count += fault != nullptr ? 1 : 0;
    if (fault != nullptr) last = fault;
  }
  if (last == nullptr) return;
  const std::string cause = ui::tr("fault.", name_of(last->cause)) +
                            (last->detail.empty() ? "" : ", " + ui::translated(last->detail));
  ui::paragraph(ui::tr("game.faults", {{"count", count}, {"cause", cause}}), ui::font::small,
                ui::color::warning);
}

/// Returns whether the author asked why it lost.
bool draw_standing(Series& series, int seat) {
  const Timeline& timeline = *series.timeline();
  Look look = timeline.looks()[seat];
  const ui::Scope scope(seat);
  const ui::Card card;
  ui::Rect row = ui::take_row(ui::control_height);
  draw_badge(look, row.cut_left(30).center(), 15);
  row.cut_left(10);
  ui::Rect title = row.cut_top(18);
  if (!series.players().empty()) {
    look.description = printable(series.players()[seat].description);
    const Score score = series.score_of(seat);
    const std::string record = fmt::format("{} – {} – {}", score.won, score.drawn, score.lost);
    ui::draw_text_in(title.cut_right(ui::text_width(record, ui::font::bold) + ui::gap), record,
                     ui::font::bold, ui::color::text, ui::Align::right);
  }
  ui::draw_text_in(title, look.caption(), ui::font::bold);
  ui::draw_text_in(row, describe_snake(timeline, seat), ui::font::small, ui::color::muted);
  draw_faults_survived(timeline, seat);

  const nibbles::Loss* const loss = timeline.latest().loss_of(seat);
  if (loss == nullptr) return false;
  ui::paragraph(describe_loss(*loss, timeline.looks()), ui::font::small, ui::color::danger);
  return ui::button("game.to-crash", {ui::Icon::search});
}

void draw_latency_chart(const Timeline& timeline) {
  std::vector<ui::Curve> curves;
  for (std::size_t seat = 0; seat < timeline.looks().size(); ++seat) {
    ui::Curve curve{timeline.looks()[seat].color};
    float number = 0;
    for (const nibbles::Turn& turn : timeline.replay().turns) {
      ++number;
      if (turn.latency_ms[seat] > 0) curve.points.emplace_back(number, turn.latency_ms[seat]);
    }
    if (!curve.points.empty()) curves.push_back(std::move(curve));
  }
  if (curves.empty()) return;
  ui::ChartStyle style{ui::tr("game.latency-chart")};
  if (timeline.looking_back()) style.cursor = timeline.in_view().turns_played();
  ui::line_chart(ui::take_row(130), curves, style);
}

void save_replay(const nibbles::Replay& replay) {
  const std::string name = replay.seed ? fmt::format("nibbles-{}.json", *replay.seed) : "nibbles-replay.json";
  browser::save_file(name, "application/json", to_json(replay).dump() + "\n");
}

}  // namespace

std::optional<int> draw_game_panel(Series& series, const browser::FilesHandler& open_replay) {
  const Timeline* const timeline = series.timeline().get();
  std::optional<int> seat_to_explain;
  if (timeline == nullptr) {
    ui::paragraph(ui::tr("game.none"), ui::font::body, ui::color::muted);
  } else {
    if (!series.players().empty()) {
      ui::draw_text_in(ui::take_row(14), ui::tr("game.score"), ui::font::small, ui::color::muted,
                       ui::Align::right);
    }
    for (int seat = 0; seat < timeline->latest().board().snake_count(); ++seat) {
      if (draw_standing(series, seat)) seat_to_explain = seat;
    }
    draw_latency_chart(*timeline);
  }

  ui::section(ui::tr("game.replay"));
  const float half = ui::share_of_room(2);
  {
    const ui::Disabled nothing(timeline == nullptr);
    if (ui::button("game.save", {ui::Icon::download, ui::Emphasis::normal, half}) && timeline != nullptr) {
      save_replay(timeline->replay());
    }
  }
  ImGui::SameLine();
  if (ui::button("game.open", {ui::Icon::upload, ui::Emphasis::normal, half})) {
    browser::pick_files(".json", false, nibbles::max_replay_bytes, open_replay);
  }
  if (!series.players().empty() && ui::button("game.reset-score", {.width = ui::room()}))
    series.reset_score();
  return seat_to_explain;
}

}  // namespace palestra::page
