#include <fmt/core.h>

#include "wasm/darwin/evolve/world_panels.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"

namespace palestra::page::darwin_page {

void select_next_bot(LiveWorld& world) {
  if (world.frame() == nullptr) return;
  const Picture& picture = world.frame()->picture;
  const darwin::BotId animal = bot_after(picture, world.controls.selected);
  world.controls.selected =
      animal.serial != 0 ? animal : bot_after(picture, world.controls.selected, Sprite::Kind::alga);
}

void draw_world_bot(LiveWorld& world, Inspector& inspector, FieldView& view, GenesView& genes) {
  const WorldFrame& frame = *world.frame();
  const Specimen& specimen = frame.selected;
  const ui::Scope scope("bot");
  ui::Rect head = ui::take_row(ui::control_height);
  const ImVec2 below = ImGui::GetCursorScreenPos();
  ui::place_at(head.cut_right(ui::button_width("darwin.next-bot")).min);
  {
    const ui::Disabled no_field(frame.view != WorldView::field);
    if (ui::button("darwin.next-bot")) select_next_bot(world);
  }
  ui::place_at(below);
  if (specimen.serial == 0 && !frame.bot)
    return ui::paragraph(ui::tr("darwin.pick-bot"), ui::font::body, ui::color::muted);
  const int line = specimen.serial != 0 ? specimen.line : frame.species[frame.bot->species][0];
  const ui::Color color = line_color(frame, line);
  ui::draw_text_in(head, fmt::format("{} #{}", frame.lines[line].name, world.controls.selected.serial),
                   ui::font::heading, color);
  if (specimen.serial != 0) {
    draw_send_buttons(frame, specimen);
    if (ui::button("evolve.compare", {.width = ui::room()})) genes.examine(world, line, Subject::selected);
    ui::paragraph(ui::tr("evolve.descent", {{"generation", static_cast<int>(specimen.heredity.generation)},
                                            {"mutations", static_cast<int>(specimen.heredity.mutations)},
                                            {"children", specimen.children}}));
  }
  if (specimen.serial == 0 || specimen.cycle < frame.status.cycle)
    ui::paragraph(ui::tr(frame.bot ? "evolve.corpse" : "evolve.dead"), ui::font::body, ui::color::warning);
  if (!frame.bot) return;
  if (ui::checkbox("darwin.follow", view.following) && view.following) view.zoom_by(3);
  std::string fired;
  for (const int gene : frame.fired) fired += (fired.empty() ? "" : ", ") + std::to_string(gene);
  ui::label(ui::tr("evolve.fired", {{"genes", fired.empty() ? "–" : fired}}), ui::font::small,
            ui::color::muted);
  ui::label(ui::tr("evolve.ledger-since", {{"cycle", frame.status.ledger_since}}), ui::font::small,
            ui::color::muted);
  inspector.draw_alone(*frame.bot, color);
}

}  // namespace palestra::page::darwin_page
