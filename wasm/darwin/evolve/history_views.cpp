#include <algorithm>
#include <numeric>

#include "wasm/darwin/evolve/world_panels.hpp"
#include "wasm/ui/chart.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/rows.hpp"

namespace palestra::page::darwin_page {
namespace {

constexpr std::size_t max_charted_lines = 12;
constexpr float least_drawn_branches = 12;

void draw_measure(const WorldFrame& frame, darwin::Measure measure, ui::Rect area) {
  std::vector<ui::Curve> curves;
  for (std::size_t line = 0; line < std::min(frame.lines.size(), max_charted_lines); ++line) {
    ui::Curve& curve =
        curves.emplace_back(ui::Curve{.color = line_color(frame, line), .name = frame.lines[line].name});
    for (const darwin::Sample& sample : frame.samples) {
      if (line < sample.lines.size() && sample.lines[line].knows(measure))
        curve.points.emplace_back(sample.cycle, sample.lines[line][measure]);
    }
  }
  ui::line_chart(area, curves, {ui::tr("evolve.chart.", darwin::measure_names[static_cast<int>(measure)])});
}

struct TreeRow {
  const darwin::Branch* branch;
  /// The row of its parent, and the cycle in which its own last shown child arose.
  int parent;
  int last_child = 0;
};

/// The largest branches, from the last common ancestor on. Each is followed by its descendants, the latest
/// first, so that no lines cross.
std::vector<TreeRow> rows_of(const darwin::FamilyTree& tree, std::size_t most) {
  const std::size_t root = tree.size() > 1 && tree[1].clade == tree[0].clade ? 1 : 0;
  std::vector<std::size_t> shown(tree.size() - root);
  std::iota(shown.begin(), shown.end(), root);
  // A parent is at least as large as its child, and comes before it.
  std::stable_sort(shown.begin(), shown.end(),
                   [&](std::size_t a, std::size_t b) { return tree[a].clade > tree[b].clade; });
  shown.resize(std::min(shown.size(), most));
  std::sort(shown.begin(), shown.end());
  std::vector<TreeRow> rows;
  for (std::vector<TreeRow> waiting{{&tree[root], -1}}; !waiting.empty();) {
    TreeRow& row = rows.emplace_back(waiting.back());
    waiting.pop_back();
    for (const std::size_t index : shown) {
      if (index == root || tree[index].parent != row.branch->number) continue;
      waiting.push_back({&tree[index], static_cast<int>(rows.size()) - 1});
      row.last_child = tree[index].cycle;
    }
  }
  return rows;
}

std::string describe_branch(const darwin::Branch& branch) {
  if (branch.alive == 0) return ui::tr("evolve.ancestor", {{"count", branch.clade}});
  return ui::tr(branch.number == 0 ? "evolve.founders" : "evolve.branch",
                {{"number", branch.number}, {"count", branch.alive}, {"mutations", branch.mutations}});
}

}  // namespace

void draw_line_legend(const WorldFrame& frame, ui::Rect area) {
  const ui::Group unheard(ui::Role::hidden);
  for (int line = 0; line < std::ssize(frame.lines); ++line) {
    const std::string& name = frame.lines[line].name;
    const float width = std::min(ui::text_width(name, ui::font::small), 140.0F) + 26;
    if (width > area.width()) return;
    ui::Rect box = area.cut_left(width);
    ImGui::GetWindowDrawList()->AddCircleFilled(box.cut_left(14).center() - ImVec2(2, 0), 4,
                                                line_color(frame, line));
    ui::draw_text_in(box, name, ui::font::small, ui::color::muted);
  }
}

bool choose_line(LiveWorld& world, float width) {
  std::vector<ui::Option> options;
  for (const LineSummary& line : world.frame()->lines)
    options.push_back({std::to_string(options.size()), line.name});
  return ui::dropdown("evolve.line", world.controls.line, options, width);
}

void draw_world_charts(const WorldFrame& frame, ui::Rect area) {
  using darwin::Measure;
  const ui::Pane pane("charts", area, {ui::padding, 4});
  draw_line_legend(frame, ui::take_row(18));
  const int columns = area.width() < 560 ? 1 : 2;
  const float height = std::max(150.0F, std::floor((area.height() - 44) / 2));
  constexpr std::array measures{Measure::alive, Measure::energy, Measure::dna_length, Measure::generation};
  for (std::size_t first = 0; first < measures.size(); first += columns) {
    const float width = ui::share_of_room(columns);
    ui::Rect row = ui::take_row(height);
    for (const Measure measure : std::span(measures).subspan(first, columns)) {
      draw_measure(frame, measure, row.cut_left(width));
      row.cut_left(ui::gap);
    }
  }
}

void TreeView::draw(LiveWorld& world, GenesView& genes, ui::Rect area) {
  const WorldFrame& frame = *world.frame();
  const ui::Pane pane("tree", area, {ui::padding, 4});
  choose_line(world, std::min(ui::room(), 220.0F));
  const bool aimed_at = ui::pointer_aims_at({{area.min.x, ImGui::GetItemRectMax().y}, area.max});
  if (!aimed_at || frame.status.paused || line_ != frame.tree_line || frame.status.cycle < cycle_) {
    tree_ = frame.tree;
    line_ = frame.tree_line;
    cycle_ = frame.status.cycle;
  }
  if (tree_.empty() || tree_[0].clade == 0)
    return ui::paragraph(ui::tr("evolve.no-bots"), ui::font::body, ui::color::muted);
  ui::paragraph(ui::tr("evolve.tree-about"), ui::font::small, ui::color::muted);
  const float height = ui::target(20);
  const float fitting = (ImGui::GetContentRegionAvail().y - 28) / height;
  const std::vector<TreeRow> rows =
      rows_of(tree_, static_cast<std::size_t>(std::max(least_drawn_branches, fitting)));
  const int first_cycle = rows[0].branch->cycle;

  const float label_width = std::min(230.0F, ui::room() * 0.6F);
  ui::Rect axis = ui::take_row(16);
  axis.cut_right(label_width);
  ui::draw_text_in(axis, std::to_string(first_cycle), ui::font::small, ui::color::muted);
  ui::draw_text_in(axis, ui::tr("evolve.cycle", {{"cycle", cycle_}}), ui::font::small, ui::color::muted,
                   ui::Align::right);
  const auto x_of = [&](int cycle) {
    return std::round(axis.min.x + 4 +
                      (axis.width() - 8) * (cycle - first_cycle) / std::max(cycle_ - first_cycle, 1));
  };
  const ui::Color color = line_color(frame, line_);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  for (int index = 0; index < std::ssize(rows); ++index) {
    const auto& [branch, parent, last_child] = rows[index];
    const bool alive = branch->alive > 0;
    const ui::Scope scope(index);
    const std::string text = describe_branch(*branch);
    const ui::Hit hit =
        alive ? ui::clickable_row("subspecies", text, height, false) : ui::Hit{ui::take_row(height)};
    if (hit.pressed) genes.examine(world, line_, Subject::subspecies, branch->number);
    const ImVec2 start(x_of(branch->cycle), hit.box.center().y);
    const float half = 0.75F + 4 * std::sqrt(static_cast<float>(branch->alive) / tree_[0].clade);
    const ui::Color faint = ui::mix(color, ui::color::background, 0.5F);
    if (parent >= 0) ui::fill({start - ImVec2(0, height * (index - parent)), start + ImVec2(1, 0)}, faint);
    ui::fill({start - ImVec2(0, half),
              {x_of(alive ? cycle_ : std::max(last_child, branch->cycle)) + 2, start.y + half}},
             alive ? color : faint);
    ui::draw_text_in({{axis.max.x + ui::gap, hit.box.min.y}, hit.box.max}, text, ui::font::small,
                     alive ? ui::color::text : ui::color::muted);
  }
  ImGui::PopStyleVar();
  ui::note_state("branches", [&] { return rows.size(); });
}

}  // namespace palestra::page::darwin_page
