#include <algorithm>

#include <fmt/core.h>

#include "core/common/text.hpp"
#include "core/darwin/dna/sysvars.hpp"
#include "wasm/darwin/panels.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page::darwin_page {
namespace {

void draw_vitals(const InspectedBot& bot) {
  const std::array<std::pair<std::string_view, double>, 10> stats{{{"energy", bot.energy},
                                                                   {"body", bot.body},
                                                                   {"age", bot.age},
                                                                   {"ties", bot.ties},
                                                                   {"kills", bot.kills},
                                                                   {"shell", bot.shell},
                                                                   {"slime", bot.slime},
                                                                   {"venom", bot.venom},
                                                                   {"poison", bot.poison},
                                                                   {"waste", bot.waste}}};
  constexpr std::size_t columns = 5;
  const ui::Card card;
  for (std::size_t first = 0; first < stats.size(); first += columns) {
    ui::Rect row = ui::take_row(34);
    const float width = row.width() / columns;
    for (const auto& [name, value] : std::span(stats).subspan(first, columns)) {
      ui::Rect cell = row.cut_left(width);
      ui::note_text_at(cell, ui::tr("darwin.stat.", name) + ": " + ui::decimal(value, 0));
      const ui::Group unheard(ui::Role::hidden);
      ui::draw_text_in(cell.cut_top(16), ui::tr("darwin.stat.", name), ui::font::small, ui::color::muted);
      ui::draw_text_in(cell, ui::decimal(value, 0), ui::font::bold);
    }
  }
}

void draw_eye_values(const InspectedBot& bot) {
  ui::section(ui::tr("darwin.eyes"));
  ui::Rect row = ui::take_row(24);
  const float width = row.width() / darwin::eye_count;
  for (int eye = 0; eye < darwin::eye_count; ++eye) {
    const int value = bot.memory[darwin::cell::eye1 + eye];
    const ui::Rect cell = row.cut_left(width).inset(1);
    ui::note_text_at(cell, ui::tr("darwin.eye", {{"eye", eye + 1}, {"value", value}}));
    const ui::Group unheard(ui::Role::hidden);
    ui::fill(cell, value > 0 ? ui::color::accent : ui::color::card, 4);
    ui::draw_text_in(cell, value < 1000 ? std::to_string(value) : fmt::format("{}k", value / 1000),
                     ui::font::small, value > 0 ? ui::color::on_accent : ui::color::muted, ui::Align::center);
  }
}

void draw_fired_genes(LiveMatch& match, const InspectedBot& bot) {
  const Frame& frame = *match.frame();
  if (frame.ledger.empty()) return;
  ui::section(ui::tr("darwin.fired"));
  const int columns = static_cast<int>(ui::room() + 4) / static_cast<int>(ui::target(32) + 4);
  const float width = (ui::room() - 4 * (columns - 1)) / columns;
  for (int gene = 1; gene < std::ssize(frame.ledger[bot.species].genes); ++gene) {
    if ((gene - 1) % columns != 0) ImGui::SameLine(0, 4);
    const ui::Scope scope(gene);
    const bool fired = std::find(frame.fired.begin(), frame.fired.end(), gene) != frame.fired.end();
    const GeneStop stop{bot.species, gene, true};
    const ui::Hit hit = ui::hit_area("darwin.stop-gene", {width, ui::target(24)},
                                     ui::tr("darwin.stop-gene-number", {{"gene", gene}}), "",
                                     {.on = match.controls.gene_stop == stop});
    if (fired) ui::note_description(ui::tr("darwin.just-fired"));
    ui::fill(hit.box, fired ? ui::color::accent : hit.hovered ? ui::color::control : ui::color::card, 4);
    ui::draw_text_in(hit.box, std::to_string(gene), ui::font::small_bold,
                     fired ? ui::color::on_accent : ui::color::muted, ui::Align::center);
    std::optional<GeneStop>& chosen = match.controls.gene_stop;
    if (chosen == stop)
      ImGui::GetWindowDrawList()->AddRect(hit.box.min, hit.box.max, ui::color::danger, 4, 0, 2);
    if (hit.pressed) chosen = chosen == stop ? std::nullopt : std::optional(stop);
  }
}

/// Returns whether it was pressed.
bool draw_cell(const InspectedBot& bot, int address, ui::Icon icon, std::string_view action) {
  const ui::Scope scope(address);
  const std::string value = std::to_string(bot.memory[address]);
  const ui::Hit hit =
      ui::hit_area(action, {ui::room(), ui::target(18)}, ui::tr(action) + " " + cell_name(address), value);
  if (const darwin::Sysvar* const sysvar = darwin::sysvar_at(address)) ui::tip(sysvar->help);
  if (hit.hovered) ui::fill(hit.box.inset(-3), ui::color::card, 4);
  ui::Rect row = hit.box;
  ui::draw_icon(icon, row.cut_right(18).center(), ui::color::muted, 12);
  ui::draw_text_in(row.cut_left(36), std::to_string(address), ui::font::small, ui::color::muted);
  ui::draw_text_in(row.cut_right(70).inset(4), value, ui::font::bold, ui::color::text, ui::Align::right);
  ui::draw_text_in(row, cell_name(address));
  return hit.pressed;
}

}  // namespace

std::string cell_name(int address) {
  const darwin::Sysvar* const sysvar = darwin::sysvar_at(address);
  return sysvar != nullptr ? fmt::format(".{}", sysvar->name) : fmt::format("*{}", address);
}

void select_next_bot(LiveMatch& match) {
  if (match.frame() != nullptr)
    match.controls.selected = bot_after(match.frame()->picture, match.controls.selected);
}

void Inspector::draw(LiveMatch& match, FieldView& view) {
  const std::optional<InspectedBot>& bot = match.frame()->bot;
  ui::Rect head = ui::take_row(ui::control_height);
  const ImVec2 below = ImGui::GetCursorScreenPos();
  ui::place_at(head.cut_right(ui::button_width("darwin.next-bot")).min);
  if (ui::button("darwin.next-bot")) select_next_bot(match);
  ui::place_at(below);
  if (!bot) {
    return ui::paragraph(ui::tr(match.controls.selected.serial != 0 && match.settled() ? "darwin.bot-gone"
                                                                                       : "darwin.pick-bot"),
                         ui::font::body, ui::color::muted);
  }
  const bool alga = bot->species >= std::ssize(match.setup().entrants);
  const ui::Color color = alga ? alga_color : species_color(bot->species);
  ui::draw_text_in(head, fmt::format("{} #{}", match.name_of(bot->species), bot->id.serial),
                   ui::font::heading, color);
  if (ui::checkbox("darwin.follow", view.following) && view.following) view.zoom_by(3);
  draw_vitals(*bot);
  draw_eye_values(*bot);
  draw_fired_genes(match, *bot);
  draw_watches(*bot);
  if (!watched_.empty()) ui::checkbox("darwin.stop-cells", pause_on_change_);
  match.controls.cell_stops = {};
  if (pause_on_change_) std::copy(watched_.begin(), watched_.end(), match.controls.cell_stops.begin());
  const AccountColumn column{&bot->account, color};
  draw_accounts({&column, 1});
  draw_memory(*bot);
}

void Inspector::draw_alone(const InspectedBot& bot, ui::Color color) {
  draw_vitals(bot);
  draw_eye_values(bot);
  draw_watches(bot);
  const AccountColumn column{&bot.account, color};
  draw_accounts({&column, 1});
  draw_memory(bot);
}

void Inspector::draw_watches(const InspectedBot& bot) {
  ui::section(ui::tr("darwin.watches"));
  int dropped = 0;
  for (const int address : watched_) {
    if (draw_cell(bot, address, ui::Icon::close, "darwin.unwatch")) dropped = address;
  }
  if (dropped != 0) toggle_watch(dropped);
  if (watched_.empty()) ui::paragraph(ui::tr("darwin.no-watches"), ui::font::small, ui::color::muted);
}

void Inspector::draw_memory(const InspectedBot& bot) {
  ui::section(ui::tr("darwin.memory"));
  ui::text_field("darwin.find-cell", search_, {ui::tr("darwin.find-cell")});
  // People type a cell as DNA reads it, and some cells have two names.
  const std::string_view typed = trim(search_);
  const std::string wanted = lower_case(typed.substr(std::min(typed.find_first_not_of("*."), typed.size())));
  const darwin::Sysvar* const named = darwin::find_sysvar(wanted);
  for (int address = 1; address <= darwin::memory_cells; ++address) {
    const bool listed = wanted.empty() ? bot.memory[address] != 0
                                       : wanted == std::to_string(address) ||
                                             (named != nullptr && named->address == address) ||
                                             cell_name(address).find(wanted) != std::string::npos;
    const bool watched = std::find(watched_.begin(), watched_.end(), address) != watched_.end();
    if (listed && draw_cell(bot, address, watched ? ui::Icon::check : ui::Icon::plus, "darwin.watch"))
      toggle_watch(address);
  }
}

void Inspector::toggle_watch(int address) {
  if (std::erase(watched_, address) > 0) return;
  if (watched_.size() == max_watched_cells)
    return ui::notify(ui::Tone::warning, ui::tr("darwin.too-many-watches", {{"count", max_watched_cells}}));
  watched_.push_back(address);
}

}  // namespace palestra::page::darwin_page
