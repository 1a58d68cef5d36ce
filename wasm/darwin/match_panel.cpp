#include <algorithm>

#include "wasm/darwin/match_words.hpp"
#include "wasm/darwin/panels.hpp"
#include "wasm/ui/chart.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page::darwin_page {
namespace {

void draw_score(const LiveMatch& match) {
  const Frame& frame = *match.frame();
  const ui::Card card;
  const ui::Group table(ui::Role::table, ui::tr("darwin.score"));
  const auto line = [](std::string_view name, const std::array<std::string, 3>& figures, ui::Font font,
                       ui::Color color) {
    const ui::Group cells(font.bold ? ui::Role::row : ui::Role::head_row);
    ui::Rect row = ui::take_row(font.line_height());
    for (const std::string& figure : figures)
      ui::draw_text_in(row.cut_right(62), figure, font, font.bold ? ui::color::text : color,
                       ui::Align::right);
    ui::draw_text_in(row, name, font, color);
  };
  line(ui::tr("darwin.species"), {ui::tr("darwin.won"), ui::tr("darwin.stat.energy"), ui::tr("darwin.bots")},
       ui::font::small, ui::color::muted);
  for (int species = 0; species < std::ssize(match.setup().entrants); ++species) {
    const darwin::SpeciesTotals& totals = frame.totals[species];
    line(match.name_of(species),
         {std::to_string(frame.wins(species)), compact(totals.energy), std::to_string(totals.bots)},
         ui::font::bold, species_color(species));
  }
}

void draw_history(const LiveMatch& match, float Sample::*measure, std::string_view title) {
  const Status& status = match.frame()->status;
  std::vector<ui::Curve> curves(match.setup().entrants.size());
  for (const Sample& sample : match.frame()->samples) {
    curves[sample.species].color = species_color(sample.species);
    curves[sample.species].points.emplace_back(static_cast<float>(sample.cycle), sample.*measure);
  }
  for (int species = 0; species < std::ssize(curves); ++species)
    curves[species].name = match.name_of(species);
  ui::ChartStyle style{ui::tr(title)};
  if (static_cast<float>(status.cycle) < curves[0].points.back().x)
    style.cursor = static_cast<float>(status.cycle);
  ui::line_chart(ui::take_row(118), curves, style);
}

void draw_rounds(LiveMatch& match) {
  const Frame& frame = *match.frame();
  int round = frame.status.round + 1;
  int cycle = match.cycle();
  ui::setting(ui::tr("darwin.go-to"));
  const int last_round = std::max(round, static_cast<int>(frame.rounds.size()) + (match.running() ? 1 : 0));
  if (ui::integer_field("darwin.go-round", round, 1, last_round, 60)) match.seek(round - 1, 0);
  ImGui::SameLine();
  if (ui::integer_field("darwin.go-cycle", cycle, 0, darwin::max_round_cycles))
    match.seek(frame.status.round, cycle);

  constexpr int listed_rounds = 20;
  const int count = static_cast<int>(frame.rounds.size());
  for (int index = count - 1; index >= std::max(0, count - listed_rounds); --index) {
    const ui::Scope scope(index);
    const std::string text = describe_round(match, index);
    const std::vector<std::string> lines = ui::wrap_text(text, ui::font::small, ui::room() - 44);
    const float height = ui::font::small.line_height();
    const ui::Hit hit =
        ui::hit_area("darwin.round", {ui::room(), ui::target(height * lines.size() + 14)}, text);
    ui::fill(hit.box, hit.hovered || index == frame.status.round ? ui::color::control : ui::color::card,
             ui::corner_radius);
    ui::Rect box = hit.box.inset(7);
    const std::optional<int> winner = frame.rounds[index].winner;
    ui::draw_text_in(box.cut_left(30), std::to_string(index + 1), ui::font::bold,
                     winner ? species_color(*winner) : ui::color::muted);
    box.cut_top((box.height() - height * lines.size()) / 2);
    for (const std::string& line : lines) ui::draw_text(box.cut_top(height).min, line, ui::font::small);
    if (hit.pressed) match.seek(index, 0);
  }
}

}  // namespace

void draw_match_panel(LiveMatch& match) {
  draw_score(match);
  draw_history(match, &Sample::bots, "darwin.chart-bots");
  draw_history(match, &Sample::energy, "darwin.chart-energy");
  draw_rounds(match);
}

}  // namespace palestra::page::darwin_page
