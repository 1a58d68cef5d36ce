#include <algorithm>

#include "wasm/darwin/evolve/world_panels.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"

namespace palestra::page::darwin_page {
namespace {

constexpr std::size_t max_listed_lines = 20;
constexpr std::size_t max_listed_events = 60;

void draw_line_summary(const WorldFrame& frame, int index) {
  using darwin::Measure;
  const LineSummary& line = frame.lines[index];
  const darwin::Census& census = line.census;
  const bool alive = census[Measure::alive] > 0;
  const ui::Card card;
  ui::Rect head = ui::take_row(18);
  const ui::Rect count = head.cut_right(120);
  ui::draw_text_in(head, line.name, ui::font::bold, line_color(frame, index));
  ui::draw_text_in(count,
                   alive ? ui::tr("evolve.alive", {{"count", static_cast<int>(census[Measure::alive])}})
                         : ui::tr("evolve.extinct"),
                   ui::font::bold, alive ? ui::color::text : ui::color::muted, ui::Align::right);
  if (!alive) return;
  std::string means = ui::tr("evolve.means", {{"generation", ui::decimal(census[Measure::generation], 0)},
                                              {"mutations", ui::decimal(census[Measure::mutations], 0)},
                                              {"length", ui::decimal(census[Measure::dna_length], 0)}});
  ui::paragraph(means, ui::font::small, ui::color::muted);
  if (line.forks > 0)
    ui::label(ui::tr("evolve.forks", {{"count", line.forks}}), ui::font::small, ui::color::muted);
}

void draw_events(const WorldFrame& frame) {
  ui::section(ui::tr("evolve.events"));
  if (frame.events.empty()) ui::paragraph(ui::tr("darwin.nothing-yet"), ui::font::small, ui::color::muted);
  std::size_t listed = 0;
  for (auto event = frame.events.rbegin(); event != frame.events.rend() && listed < max_listed_events;
       ++event, ++listed) {
    ui::paragraph(ui::tr("evolve.event.", darwin::event_names[static_cast<int>(event->kind)],
                         {{"cycle", event->cycle},
                          {"name", frame.lines[event->line].name},
                          {"number", event->number},
                          {"since", event->since}}),
                  ui::font::small,
                  event->kind == darwin::Event::Kind::extinction ? ui::color::warning : ui::color::text);
  }
}

}  // namespace

void draw_story_panel(LiveWorld& world) {
  const WorldFrame& frame = *world.frame();
  // The controls come first, since all else changes its height as the world runs.
  constexpr std::array<std::string_view, 4> kinds{"world", "json", "csv", "html"};
  if (int kind = -1; ui::dropdown("evolve.download", kind, ui::options_from("evolve.download.", kinds)))
    world.save_file(kinds[kind]);
  ui::setting(ui::tr("evolve.stop-at"));
  ui::integer_field("evolve.stop-at", world.controls.stop_at, 0, darwin::max_world_cycles,
                    {ui::tr("evolve.never")});
  ui::section(ui::tr("evolve.species"));
  for (std::size_t line = 0; line < std::min(frame.lines.size(), max_listed_lines); ++line)
    draw_line_summary(frame, line);
  if (frame.lines.size() > max_listed_lines)
    ui::label(ui::tr("evolve.others", {{"count", frame.lines.size() - max_listed_lines}}), ui::font::small,
              ui::color::muted);
  draw_events(frame);
}

}  // namespace palestra::page::darwin_page
