#include <algorithm>
#include <numeric>

#include "wasm/darwin/panels.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page::darwin_page {
namespace {

constexpr std::size_t max_listed_genes = 100;
constexpr std::array<std::string_view, 2> span_names{"round", "match"};

struct BarRow {
  std::string name;
  /// By column.
  std::vector<double> values;
};

/// The rows that are not all 0, largest first.
void draw_bars(std::string_view title, std::vector<BarRow> rows, std::span<const AccountColumn> columns) {
  const auto largest = [](const BarRow& row) {
    return *std::max_element(row.values.begin(), row.values.end());
  };
  std::erase_if(rows, [&](const BarRow& row) { return largest(row) <= 0; });
  std::stable_sort(rows.begin(), rows.end(),
                   [&](const BarRow& a, const BarRow& b) { return largest(a) > largest(b); });
  ui::section(ui::tr(title));
  if (rows.empty()) return ui::label(ui::tr("darwin.nothing-yet"), ui::font::small, ui::color::muted);
  constexpr float row_height = 20;
  ui::Rect table = ui::take_row(row_height * rows.size());
  const ui::Group whole(ui::Role::table, ui::tr(title));
  if (columns.size() > 1) {
    const ui::Group head(ui::Role::head_row);
    ui::note_text_at(table, ui::tr(title));
    for (const AccountColumn& column : columns) ui::note_text_at(table, column.name);
  }
  for (const BarRow& row : rows) {
    const ui::Group cells(ui::Role::row);
    ui::Rect line = table.cut_top(row_height);
    ui::draw_text_in(line.cut_left(ui::display().touch_sized ? 140 : 116), row.name, ui::font::small);
    const float width = line.width() / columns.size();
    for (std::size_t column = 0; column < columns.size(); ++column) {
      const ui::Rect cell = line.cut_left(width).inset(1.5F);
      const auto share = static_cast<float>(row.values[column] / largest(rows[0]));
      ui::fill(cell, ui::color::card, 3);
      if (share > 0)
        ui::fill({cell.min, {cell.min.x + std::max(2.0F, cell.width() * share), cell.max.y}},
                 ui::with_alpha(columns[column].color, 0.5F), 3);
      ui::draw_text_in(cell.inset(4), compact(row.values[column]), ui::font::small, ui::color::text,
                       ui::Align::right);
    }
  }
}

std::string percent(double part, double whole) {
  const double share = whole > 0 ? 100 * part / whole : 0;
  return ui::decimal(share, share > 0 && share < 1 ? 2 : 0) + "%";
}

void draw_gene_costs(LiveMatch& match, int species, const std::vector<darwin::GeneAccount>& genes,
                     const LedgerPanel::ShowGene& show_gene) {
  double total = 0;
  for (const darwin::GeneAccount& gene : genes) total += gene.cost;
  std::vector<int> order(genes.size() - 1);
  std::iota(order.begin(), order.end(), 1);
  // A long genome shows its dearest genes. They stay in the file's order, so that none moves under the
  // pointer.
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return genes[a].cost > genes[b].cost; });
  order.resize(std::min(order.size(), max_listed_genes));
  std::sort(order.begin(), order.end());

  ui::section(ui::tr("darwin.gene-costs", {{"name", match.name_of(species)}, {"total", compact(total)}}));
  for (const int number : order) {
    const darwin::GeneAccount& gene = genes[number];
    const int line = match.setup().entrants[species].gene_lines[number - 1];
    const ui::Scope scope(number);
    const float side = ui::target(26);
    const std::string name = ui::tr("darwin.gene-at", {{"gene", number}, {"line", line}});
    const ui::Hit hit = ui::hit_area("darwin.gene", {ui::room() - side - 4, side}, name);
    ui::tip(ui::tr("darwin.show-gene"));
    if (hit.pressed) show_gene(species, number);
    ui::fill(hit.box, hit.hovered ? ui::color::control : ui::color::card, 4);
    ui::Rect bar = hit.box;
    if (gene.cost > 0)
      ui::fill(bar.cut_left(bar.width() * static_cast<float>(gene.cost / total)),
               ui::with_alpha(species_color(species), 0.35F), 4);
    ui::Rect text{hit.box.min + ImVec2(6, 0), hit.box.max - ImVec2(6, 0)};
    ui::draw_text_in(text.cut_right(44), percent(gene.cost, total), ui::font::small_bold, ui::color::text,
                     ui::Align::right);
    const bool never = gene.fired == 0;
    const std::string rate = percent(static_cast<double>(gene.fired), static_cast<double>(gene.runs));
    ui::draw_text_in(text.cut_right(104),
                     never ? ui::tr("darwin.never-fires") : ui::tr("darwin.fires", {{"share", rate}}),
                     ui::font::small, never ? ui::color::warning : ui::color::muted);
    ui::draw_text_in(text, name, ui::font::small);

    ImGui::SameLine(0, 4);
    const GeneStop stop{species, number, false};
    std::optional<GeneStop>& chosen = match.controls.gene_stop;
    if (ui::icon_button("darwin.stop-gene", ui::Icon::pause,
                        chosen == stop ? ui::Emphasis::primary : ui::Emphasis::quiet, side))
      chosen = chosen == stop ? std::nullopt : std::optional(stop);
  }
}

}  // namespace

std::string compact(double value) {
  const double size = std::abs(value);
  if (size >= 1e6) return ui::decimal(value / 1e6, size < 1e7 ? 2 : 1) + "M";
  if (size >= 1e4) return ui::decimal(value / 1e3, size < 1e5 ? 1 : 0) + "k";
  return ui::decimal(value, size < 10 && value != std::round(value) ? 2 : 0);
}

void draw_accounts(std::span<const AccountColumn> columns) {
  const auto rows_of = [&](auto amounts) {
    std::vector<BarRow> rows;
    for (int cause = 0; cause < darwin::cause_count; ++cause) {
      rows.push_back({ui::tr("darwin.cause.", darwin::cause_names[cause]), {}});
      for (const AccountColumn& column : columns)
        rows.back().values.push_back((column.account->*amounts)[cause]);
    }
    return rows;
  };
  draw_bars("darwin.income", rows_of(&darwin::Account::income), columns);
  draw_bars("darwin.spending", rows_of(&darwin::Account::spending), columns);
}

void LedgerPanel::choose_species(const LiveMatch& match) {
  std::vector<ui::Option> options;
  options.reserve(match.setup().entrants.size());
  for (const darwin::Dna& dna : match.setup().entrants)
    options.push_back({std::to_string(options.size()), dna.name});
  for (const int side : {0, 1}) {
    const auto is_it = [&](const ui::Option& option) { return option.label == names_[side]; };
    if (species_[side] < std::ssize(options) && is_it(options[species_[side]])) continue;
    const auto found = std::find_if(options.begin(), options.end(), is_it);
    species_[side] = found != options.end() ? static_cast<int>(found - options.begin()) : side;
  }
  if (species_[0] == species_[1]) species_[1] = species_[0] == 0 ? 1 : 0;

  const std::array<int, 2> before = species_;
  ui::dropdown("darwin.ledger-of", species_[0], options, ui::share_of_room(2));
  ImGui::SameLine();
  ui::dropdown("darwin.ledger-beside", species_[1], options);
  if (species_[0] == species_[1]) species_ = {before[1], before[0]};
  names_ = {options[species_[0]].label, options[species_[1]].label};
}

void LedgerPanel::draw(LiveMatch& match, const ShowGene& show_gene) {
  choose_species(match);
  ui::segmented("darwin.span", span_, ui::options_from("darwin.span.", span_names));
  const Frame& frame = *match.frame();
  const std::vector<darwin::SpeciesLedger>& ledger = whole() ? frame.whole_ledger : frame.ledger;
  if (ledger.empty()) return;
  ui::label(ui::tr(whole() ? "darwin.ledger-whole" : "darwin.ledger-span",
                   {{"round", frame.status.round + 1}, {"cycle", frame.status.cycle}}),
            ui::font::small, ui::color::muted);

  const darwin::SpeciesLedger& own = ledger[species_[0]];
  const darwin::SpeciesLedger& rival = ledger[species_[1]];
  const std::array<AccountColumn, 2> columns{{{&own.account, species_color(species_[0]), names_[0]},
                                              {&rival.account, species_color(species_[1]), names_[1]}}};
  const auto row = [](std::string name, auto first, auto second) {
    return BarRow{std::move(name), {static_cast<double>(first), static_cast<double>(second)}};
  };
  draw_accounts(columns);
  draw_gene_costs(match, species_[0], own.genes, show_gene);
  std::vector<BarRow> deaths;
  deaths.reserve(darwin::death_count);
  for (int death = 0; death < darwin::death_count; ++death)
    deaths.push_back(
        row(ui::tr("darwin.death.", darwin::death_names[death]), own.deaths[death], rival.deaths[death]));
  draw_bars("darwin.deaths", std::move(deaths), columns);
  std::vector<BarRow> weapons;
  weapons.reserve(darwin::weapon_names.size());
  for (std::size_t weapon = 0; weapon < darwin::weapon_names.size(); ++weapon) {
    const auto worth_lost = [weapon](const darwin::SpeciesLedger& victim) {
      const darwin::Harm& harm = victim.harm_from_rivals[weapon];
      return darwin::SpeciesTotals{.energy = harm.energy, .body = harm.body}.worth();
    };
    weapons.push_back(
        row(ui::tr("darwin.weapon.", darwin::weapon_names[weapon]), worth_lost(own), worth_lost(rival)));
  }
  draw_bars("darwin.weapons", std::move(weapons), columns);
  draw_bars("darwin.harm",
            {row(ui::tr("darwin.stat.energy"), own.energy_lost_to_kin, rival.energy_lost_to_kin),
             row(ui::tr("darwin.stat.body"), own.body_lost_to_kin, rival.body_lost_to_kin),
             row(ui::tr("darwin.stat.kills"), own.killed_by_kin, rival.killed_by_kin)},
            columns);
}

}  // namespace palestra::page::darwin_page
