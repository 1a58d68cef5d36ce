#include <algorithm>
#include <cmath>

#include "wasm/darwin/evolve/world_panels.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/rows.hpp"

namespace palestra::page::darwin_page {
namespace {

using WordState = darwin::DiffWord::State;

constexpr int max_drawn_diff_rows = 600;

/// With two significant digits.
std::string rough_figure(double value) {
  value = std::abs(value);
  return ui::decimal(
      value, value < 1e-4 ? 0 : std::clamp(1 - static_cast<int>(std::floor(std::log10(value))), 0, 4));
}

void draw_effect(const darwin::Effect& effect) {
  bool any = false;
  for (std::size_t yield = 0; yield < darwin::yield_names.size(); ++yield) {
    const darwin::Estimate& gain = effect.gain[yield];
    if (!gain.differs_from_zero() || std::abs(gain.mean) < 1e-4) continue;
    any = true;
    const auto kind = static_cast<darwin::Yield>(yield);
    const bool helps = (gain.mean > 0) == (kind == darwin::Yield::earned || kind == darwin::Yield::births);
    ui::paragraph(ui::tr(gain.mean > 0 ? "evolve.more." : "evolve.less.", darwin::yield_names[yield],
                         {{"by", rough_figure(gain.mean) + " ± " + rough_figure(gain.margin)},
                          {"base", rough_figure(effect.base[yield])}}),
                  ui::font::body, helps ? ui::color::accent : ui::color::warning);
  }
  if (!any) ui::paragraph(ui::tr("evolve.no-effect"), ui::font::body, ui::color::muted);
  const auto percent = [&](int half) { return rough_figure(100 * effect.firing[half]); };
  ui::paragraph(
      ui::tr(effect.gene ? "evolve.gene-cost" : "evolve.dna-cost", {{"was", rough_figure(effect.cost[0])},
                                                                    {"now", rough_figure(effect.cost[1])},
                                                                    {"ran", percent(0)},
                                                                    {"runs", percent(1)}}),
      ui::font::small, ui::color::muted);
}

void draw_effect_of(const Examination& examination, std::optional<int> gene) {
  const auto found = std::find_if(examination.effects.begin(), examination.effects.end(),
                                  [&](const darwin::Effect& effect) { return effect.gene == gene; });
  if (found != examination.effects.end()) return draw_effect(*found);
  ui::paragraph(ui::tr(examination.progress < 1 ? "evolve.measuring" : "evolve.not-measured"), ui::font::body,
                ui::color::muted);
}

/// One side of one line: its text, and where in that each changed word starts and ends.
struct DiffSide {
  std::string text;
  std::vector<std::array<std::size_t, 2>> marks;

  void add(const darwin::DiffWord& word) {
    text += text.empty() ? "" : " ";
    if (word.state != WordState::kept) marks.push_back({text.size(), text.size() + word.text.size()});
    text += word.text;
  }

  void draw(ui::Rect box, ui::Color mark) const {
    const auto x_at = [&](std::size_t at) {
      return box.min.x + ui::text_width(std::string_view(text).substr(0, at), ui::font::small);
    };
    for (const auto& [start, end] : marks)
      ui::fill({{x_at(start) - 2, box.min.y}, {x_at(end) + 2, box.max.y - 1}}, ui::with_alpha(mark, 0.35F),
               3);
    ui::draw_text_in(box, text, ui::font::small);
  }
};

/// The founder's words on the left, and the mutant's on the right.
void draw_diff(const darwin::GeneDiff& gene, int& rows_left) {
  const float width = ui::share_of_room(2);
  std::vector<std::array<DiffSide, 2>> rows(1);
  for (std::size_t at = 0; at < gene.words.size() && std::ssize(rows) <= rows_left; ++at) {
    const darwin::DiffWord& word = gene.words[at];
    const auto overflows = [&](const DiffSide& side) {
      return ui::text_width(side.text + " " + word.text, ui::font::small) > width - 4;
    };
    if (std::any_of(rows.back().begin(), rows.back().end(), overflows)) rows.emplace_back();
    if (word.state != WordState::gained) rows.back()[0].add(word);
    if (word.state != WordState::lost) rows.back()[1].add(word);
    if (!word.ends_line || at + 1 == gene.words.size()) continue;
    // What took a word's place stays beside it.
    if (word.state != WordState::lost || gene.words[at + 1].state != WordState::gained) rows.emplace_back();
  }
  rows_left -= std::ssize(rows);
  const float height = ui::font::small.line_height() + 2;
  ui::Rect table = ui::take_row(height * (rows.size() + 1));
  const ui::Group whole(ui::Role::table, ui::tr(gene.gene == 0 ? "evolve.outside-genes" : "evolve.gene",
                                                {{"gene", gene.gene}}));
  std::optional<ui::Group> headings(ui::Role::head_row);
  ui::Rect head = table.cut_top(height);
  ui::draw_text_in(head.cut_left(width), ui::tr("evolve.founder"), ui::font::small_bold, ui::color::muted);
  ui::draw_text_in(head.cut_right(width), ui::tr("evolve.mutant"), ui::font::small_bold, ui::color::muted);
  headings.reset();
  for (const auto& [old, now] : rows) {
    const ui::Group cells(ui::Role::row);
    ui::Rect row = table.cut_top(height);
    old.draw(row.cut_left(width), ui::color::danger);
    now.draw(row.cut_right(width), ui::color::accent);
  }
}

void draw_examination(const Examination& examination) {
  std::string unchanged;
  for (const darwin::GeneDiff& gene : examination.genes) {
    if (!gene.changed && gene.gene > 0)
      unchanged += (unchanged.empty() ? "" : ", ") + std::to_string(gene.gene);
  }
  if (std::none_of(examination.genes.begin(), examination.genes.end(),
                   [](const auto& gene) { return gene.changed; }))
    return ui::paragraph(ui::tr("evolve.same-as-founder"));
  {
    const ui::Card card;
    ui::label(ui::tr("evolve.all-changes"), ui::font::bold);
    draw_effect_of(examination, std::nullopt);
    if (examination.progress < 1) ui::draw_progress_bar(ui::take_row(5), examination.progress);
  }
  int rows_left = max_drawn_diff_rows;
  for (const darwin::GeneDiff& gene : examination.genes) {
    if (!gene.changed || rows_left <= 0) continue;
    const ui::Card card;
    ui::label(ui::tr(gene.gene == 0 ? "evolve.outside-genes" : "evolve.gene", {{"gene", gene.gene}}),
              ui::font::bold);
    if (gene.gene > 0) draw_effect_of(examination, gene.gene);
    draw_diff(gene, rows_left);
  }
  if (rows_left <= 0) ui::paragraph(ui::tr("evolve.diff-cut"), ui::font::body, ui::color::warning);
  if (!unchanged.empty())
    ui::paragraph(ui::tr("evolve.unchanged", {{"genes", unchanged}}), ui::font::body, ui::color::muted);
  ui::paragraph(ui::tr("evolve.method"), ui::font::small, ui::color::muted);
}

}  // namespace

void GenesView::examine(LiveWorld& world, int line, Subject subject, std::int64_t subspecies) {
  subject_ = subject;
  subspecies_ = subspecies;
  world.examine(line, subject, subspecies);
}

void GenesView::examine_again(LiveWorld& world) {
  examine(world, world.controls.line, subject_ == Subject::fittest ? subject_ : Subject::commonest);
}

void GenesView::draw(LiveWorld& world, ui::Rect area) {
  const WorldFrame& frame = *world.frame();
  const ui::Pane pane("genes", area, {ui::padding, 4});
  const float width = std::floor((ui::room() - ui::control_height - 2 * ui::gap) / 2);
  bool again = choose_line(world, width);
  ImGui::SameLine();
  // The other subjects are chosen in the tree and on the field, and are listed only while they are shown.
  std::vector<ui::Option> options = ui::options_from("evolve.subject.", std::span(subject_names).first(2));
  if (subject_ > Subject::fittest) {
    const std::string name(subject_names[static_cast<int>(subject_)]);
    options.push_back({name, ui::tr("evolve.subject.", name, {{"number", subspecies_}})});
  }
  if (int chosen = std::min(static_cast<int>(subject_), 2);
      ui::dropdown("evolve.subject", chosen, options, width) && chosen < 2) {
    subject_ = static_cast<Subject>(chosen);
    again = true;
  }
  ImGui::SameLine();
  if (ui::icon_button("evolve.again", ui::Icon::restart, ui::Emphasis::normal) || again) examine_again(world);

  const Specimen& specimen = frame.examination.specimen;
  if (specimen.serial == 0) return ui::paragraph(ui::tr("evolve.no-bots"), ui::font::body, ui::color::muted);
  draw_send_buttons(frame, specimen);
  ui::paragraph(ui::tr("evolve.specimen", {{"cycle", specimen.cycle},
                                           {"carriers", specimen.carriers},
                                           {"bots", specimen.bots},
                                           {"generation", static_cast<int>(specimen.heredity.generation)},
                                           {"children", specimen.children}}),
                ui::font::body, ui::color::muted);
  draw_examination(frame.examination);
}

}  // namespace palestra::page::darwin_page
