#include <algorithm>

#include "core/common/text.hpp"
#include "wasm/darwin/evolve/world_panels.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/rows.hpp"

namespace palestra::page::darwin_page {
namespace {

bool draw_ready_world(std::string_view name) {
  const ui::Scope scope(name);
  const std::string title = ui::tr("evolve.ready.", name);
  const std::string about = ui::tr("evolve.about.", name);
  const std::vector<std::string> lines = ui::wrap_text(about, ui::font::small, ui::room() - 54);
  const float line_height = ui::font::small.line_height();
  const ui::Hit hit =
      ui::hit_area("begin", {ui::room(), 38 + line_height * lines.size()}, title + ". " + about);
  ui::fill(hit.box, hit.hovered ? ui::color::control : ui::color::card, ui::corner_radius);
  ui::Rect box = hit.box.inset(9);
  ui::draw_icon(ui::Icon::play, box.cut_left(32).center() - ImVec2(4, 0), ui::color::accent);
  ui::draw_text_in(box.cut_top(20), title, ui::font::bold);
  for (const std::string& line : lines)
    ui::draw_text(box.cut_top(line_height).min, line, ui::font::small, ui::color::muted);
  return hit.pressed;
}

}  // namespace

void open_world_files(LiveWorld& world, const std::vector<browser::File>& files) {
  const auto found = std::find_if(files.begin(), files.end(), [](const browser::File& file) {
    const std::string name = lower_case(file.name);
    return name.ends_with(".json") || name.ends_with(".world") || darwin::looks_like_a_world(file.bytes);
  });
  found != files.end() ? world.open_file(*found, files) : void(library().add_files(files));
}

void WorldsPanel::start(LiveWorld& world, std::string_view name) const {
  world.open_ready(name, seed_ ? static_cast<Seed>(*seed_) : browser::draw_seed());
}

void WorldsPanel::draw(LiveWorld& world) {
  ui::section(ui::tr("evolve.new-world"));
  for (const std::string_view name : ready_world_names) {
    if (draw_ready_world(name)) start(world, name);
  }
  ui::setting(ui::tr("darwin.seed-field"));
  ui::integer_field("darwin.seed-field", seed_, 0, max_seed, {ui::tr("darwin.any-seed")});
  if (ui::button("evolve.open", {ui::Icon::upload, ui::Emphasis::normal, ui::room()})) {
    browser::pick_files("", true, max_page_world_bytes, [&world](const std::vector<browser::File>& files) {
      open_world_files(world, files);
    });
  }
  ui::tip(ui::tr("evolve.open-tip"));
  draw_stored(world);
}

void WorldsPanel::draw_stored(LiveWorld& world) {
  ui::section(ui::tr("evolve.kept"));
  if (world.stored().empty())
    return ui::paragraph(ui::tr("evolve.none-kept"), ui::font::small, ui::color::muted);
  constexpr float height = 46;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  if (listed_.size() != world.stored().size() ||
      !ui::pointer_aims_at({corner, corner + ImVec2(ui::room(), height * listed_.size())}))
    listed_ = world.stored();
  ui::draw_rows(listed_.size(), height, [&](int index) {
    const StoredWorld& stored = listed_[index];
    const ui::Scope scope(index, stored.id);
    const std::string title = world_title(stored.name);
    const ui::Group group(ui::Role::group, title);
    const std::string facts = ui::tr("evolve.kept-facts", {{"cycle", stored.cycle}, {"bots", stored.bots}});
    const ui::Hit hit =
        ui::hit_area("reopen", {ui::room() - ui::control_height - 4, height}, title + ". " + facts);
    ui::tip(ui::tr("darwin.seed", {{"seed", stored.seed}}));
    if (stored.id == world.id() || hit.hovered)
      ui::fill(hit.box,
               stored.id == world.id() ? ui::with_alpha(ui::color::accent, 0.16F) : ui::color::control, 5);
    ui::Rect box = hit.box.inset(4);
    box.cut_left(5);
    ui::draw_text(box.cut_bottom(ui::font::small.line_height() + 1).min, facts, ui::font::small,
                  ui::color::muted);
    ui::draw_text_in(box, title, ui::font::bold);
    if (hit.pressed) world.open_stored(stored);
    ui::place_at({hit.box.max.x + 4, hit.box.center().y - ui::control_height / 2});
    if (ui::icon_button("darwin.delete", ui::Icon::trash)) world.remove(stored);
    ui::place_at(hit.box.min);
    ui::take_row(height);
  });
}

}  // namespace palestra::page::darwin_page
