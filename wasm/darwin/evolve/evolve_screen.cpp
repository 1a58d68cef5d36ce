#include "wasm/darwin/evolve/evolve_screen.hpp"

#include "core/common/text.hpp"
#include "wasm/darwin/evolve/breed_view.hpp"
#include "wasm/darwin/evolve/world_panels.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/transport.hpp"

namespace palestra::page::darwin_page {
namespace {

enum class EvolveMode { world, breed };
constexpr std::array<std::string_view, 2> evolve_mode_names{"world", "breed"};
enum class WorldTab { worlds, story, change, inspect };
constexpr std::array<std::string_view, 4> world_tab_names{"worlds", "story", "change", "inspect"};

constexpr std::array<int, 10> world_paces{1, 5, 20, 60, 120, 250, 500, 1000, 2500, 0};
constexpr float world_zoom_step = 1.5F;

void draw_scale(const WorldFrame& frame, ui::Rect area) {
  const bool is_distance = frame.coloring == Coloring::distance;
  const auto figure = [&](int end) {
    return ui::decimal(frame.status.scale[end], 0) + (is_distance ? "%" : "");
  };
  std::string high = figure(1);
  if (is_distance) {
    high = ui::tr(frame.status.reference != 0 ? "evolve.from-bot" : "evolve.from-founder",
                  {{"share", high}, {"serial", frame.status.reference}});
  }
  ui::draw_text_in(area.cut_left(ui::text_width(figure(0), ui::font::small) + 6), figure(0), ui::font::small,
                   ui::color::muted);
  constexpr int steps = 20;
  const float step =
      std::clamp(std::floor((area.width() - ui::text_width(high, ui::font::small) - 8) / steps), 1.0F, 4.0F);
  for (int i = 0; i < steps; ++i) {
    const ui::Rect cell = area.cut_left(step);
    ui::fill({{cell.min.x, cell.center().y - 4}, {cell.max.x, cell.center().y + 4}},
             scale_color(static_cast<float>(i) / (steps - 1)));
  }
  area.cut_left(6);
  ui::draw_text_in(area, high, ui::font::small, ui::color::muted);
}

class EvolveScreen : public Screen {
 public:
  EvolveScreen() {
    world_.on_opened = [this] {
      mode_ = EvolveMode::world;
      tab_ = WorldTab::story;
      world_.controls.view = WorldView::field;
      field_.show_all();
      ui::scroll_to_arena();
      browser::announce(world_title(world_.name()));
    };
  }

  std::string_view name() const override { return "evolve"; }
  std::size_t max_dropped_bytes() const override { return max_page_world_bytes; }
  void on_files(const std::vector<browser::File>& files) override { open_world_files(world_, files); }

  std::vector<KeyHelp> keys() const override {
    return {{{"P"}, "darwin.key-play"},
            {{"."}, "darwin.step"},
            {{"+", "-", "0"}, "darwin.key-zoom"},
            {{"N"}, "darwin.next-bot"},
            {{"F"}, "darwin.follow"}};
  }

  float least_arena_height(ui::Rect window) const override { return window.is_narrow() ? 540 : 440; }

  void on_shown(bool shown) override {
    if (!shown || std::exchange(loaded_, true)) return;
    world_.open_latest();
    breeding_.load();
  }

  void on_key(const browser::Key& key) override {
    if (!key.down || mode_ != EvolveMode::world) return;
    const std::string letter = key.repeat ? "" : lower_case(key.key);
    if (letter == "p") play_or_pause();
    if (world_.frame() == nullptr) return;
    if (key.key == ".") world_.step();
    if (key.key == "+" || key.key == "=") field_.zoom_by(world_zoom_step);
    if (key.key == "-") field_.zoom_by(1 / world_zoom_step);
    if (letter == "0") field_.show_all();
    if (letter == "f") field_.following = !field_.following;
    if (letter == "n" && world_.frame()->view == WorldView::field) {
      select_next_bot(world_);
      tab_ = WorldTab::inspect;
    }
  }

  void draw(ui::Rect area) override {
    const ui::Rect panel = ui::cut_side_panel(area);
    draw_head(area);
    if (mode_ == EvolveMode::breed) {
      breeding_.draw_progress(area);
      breeding_.draw_form(panel);
    } else {
      draw_transport(area);
      draw_view(area);
      draw_panel(panel);
      world_.controls.ledger = tab_ == WorldTab::inspect;
      world_.drawn();
    }
    ui::note_state("evolve", [this] { return inspected_state(); });
  }

 private:
  void play_or_pause() {
    world_.frame() != nullptr ? world_.set_paused(!world_.paused())
                              : worlds_.start(world_, ready_world_names[0]);
  }

  std::array<std::string, 2> headline() const {
    if (mode_ == EvolveMode::breed) return breeding_.headline();
    const WorldFrame* const frame = world_.frame();
    if (frame == nullptr) return {ui::tr("evolve.welcome"), ui::tr("evolve.hint")};
    const WorldStatus& status = frame->status;
    std::string caption = ui::tr("evolve.cycle", {{"cycle", status.cycle}}) + " · " +
                          ui::tr("darwin.seed", {{"seed", status.seed}});
    if (!status.shining) caption += " · " + ui::tr("evolve.night");
    if (world_.paused()) caption += " · " + ui::tr("darwin.paused");
    return {world_title(world_.name()), caption};
  }

  void draw_head(ui::Rect& area) {
    ui::Rect head = area.cut_top(area.is_narrow() ? 124 : 62);
    head.cut_left(ui::padding);
    head.cut_right(ui::padding);
    const ui::Rect modes = area.is_narrow() ? head.cut_top(52) : head.cut_right(170);
    ui::place_at({modes.min.x, modes.center().y - ui::control_height / 2});
    int chosen = static_cast<int>(mode_);
    ui::segmented("mode", chosen, ui::options_from("evolve.mode.", evolve_mode_names), modes.width());
    mode_ = static_cast<EvolveMode>(chosen);
    head.cut_right(ui::gap);
    head.cut_top(area.is_narrow() ? 2 : 9);
    head.cut_bottom(area.is_narrow() ? 2 : 9);
    const auto [title, caption] = headline();
    ui::draw_text_in(head.cut_top(26), title, ui::font::heading);
    ui::draw_text_in(head, caption, ui::font::body, ui::color::muted);
  }

  void draw_transport(ui::Rect& area) {
    const ui::Pane pane = ui::transport_pane(area, false);
    const bool is_open = world_.frame() != nullptr;
    const bool playing = is_open && !world_.paused();
    if (ui::play_button("evolve.play",
                        playing   ? "control.pause"
                        : is_open ? "control.resume"
                                  : "darwin.start",
                        playing))
      play_or_pause();
    if (ui::transport_button("darwin.step", ui::Icon::step, is_open)) world_.step();
    int& pace = world_.controls.pace;
    ui::speed_slider("darwin.pace", pace, world_paces,
                     pace == 0 ? ui::tr("darwin.unlimited") : ui::tr("darwin.per-second", {{"count", pace}}));
  }

  void draw_view(ui::Rect area) {
    const WorldFrame* const frame = world_.frame();
    {
      const ui::Disabled nothing(frame == nullptr || frame->lines.empty());
      ui::Rect strip = area.cut_top(std::max(40.0F, ui::control_height));
      strip.cut_left(ui::padding);
      strip.cut_right(ui::padding);
      if (int chosen = static_cast<int>(world_.controls.view);
          ui::tabs("view", chosen, ui::options_from("evolve.view.", world_view_names), strip)) {
        world_.controls.view = static_cast<WorldView>(chosen);
        if (world_.controls.view == WorldView::genes) genes_.examine_again(world_);
      }
    }
    area.cut_top(ui::gap);
    if (frame == nullptr || frame->view == WorldView::field || frame->lines.empty()) return draw_field(area);
    if (frame->view == WorldView::charts) draw_world_charts(*frame, area);
    if (frame->view == WorldView::tree) tree_.draw(world_, genes_, area);
    if (frame->view == WorldView::genes) genes_.draw(world_, area);
  }

  void draw_field(ui::Rect area) {
    area.cut_left(ui::padding);
    area.cut_right(ui::padding);
    const WorldFrame* const frame = world_.frame();
    if (frame == nullptr) return void(field_.draw(area, Picture()));
    const ui::Rect own_line = area.cut_bottom(area.is_narrow() ? 26 : 0);
    ui::Rect strip = area.cut_bottom(ui::control_height);
    area.cut_bottom(ui::gap);
    if (const auto clicked =
            field_.draw(area, frame->picture, frame->bot ? &*frame->bot : nullptr, palette_of(*frame))) {
      world_.controls.selected = *clicked;
      if (clicked->serial != 0) tab_ = WorldTab::inspect;
    }
    ui::Rect buttons = strip.cut_right(3 * ui::control_height);
    ui::place_at(strip.min);
    ui::dropdown_of("evolve.coloring", world_.controls.coloring, coloring_names,
                    strip.cut_left(std::min(190.0F, strip.width())).width());
    strip.cut_left(12);
    if (area.is_narrow()) strip = own_line;
    if (frame->coloring == Coloring::species) draw_line_legend(*frame, strip);
    if (frame->coloring == Coloring::family)
      ui::draw_text_in(strip, ui::tr("evolve.family-about"), ui::font::small, ui::color::muted);
    if (has_scale(frame->coloring)) draw_scale(*frame, strip);
    const auto zoom_button = [&](std::string_view key, ui::Icon icon) {
      ui::place_at(buttons.cut_left(ui::control_height).min);
      return ui::icon_button(key, icon);
    };
    if (zoom_button("darwin.zoom-out", ui::Icon::minus)) field_.zoom_by(1 / world_zoom_step);
    if (zoom_button("darwin.zoom-in", ui::Icon::plus)) field_.zoom_by(world_zoom_step);
    if (zoom_button("darwin.zoom-all", ui::Icon::search)) field_.show_all();
  }

  void draw_panel(ui::Rect panel) {
    int chosen = static_cast<int>(tab_);
    ui::tabs("tab", chosen, ui::options_from("evolve.tab.", world_tab_names), panel.cut_top(44));
    tab_ = static_cast<WorldTab>(chosen);
    const ui::Pane pane(world_tab_names[chosen], panel);
    if (tab_ == WorldTab::worlds) return worlds_.draw(world_);
    if (world_.frame() == nullptr)
      return ui::paragraph(ui::tr("evolve.no-world"), ui::font::body, ui::color::muted);
    if (tab_ == WorldTab::story) draw_story_panel(world_);
    if (tab_ == WorldTab::change) changes_.draw(world_);
    if (tab_ == WorldTab::inspect) draw_world_bot(world_, inspector_, field_, genes_);
  }

  Json inspected_state() const {
    Json stored = Json::array();
    for (const StoredWorld& each : world_.stored())
      stored.push(Json::object({{"id", each.id}, {"cycle", each.cycle}}));
    Json state = Json::object(
        {{"stored", stored}, {"settled", world_.settled()}, {"breeding", breeding_.inspected_state()}});
    const WorldFrame* const frame = world_.frame();
    if (frame == nullptr) return state;
    const WorldStatus& status = frame->status;
    Json alive = Json::object();
    for (const LineSummary& line : frame->lines) alive.set(line.name, line.census[darwin::Measure::alive]);
    return state.set_all(Json::object({{"id", world_.id()},
                                       {"name", world_.name()},
                                       {"cycle", status.cycle},
                                       {"botCycles", status.bot_cycles},
                                       {"paused", world_.paused()},
                                       {"hash", hash_text(status.hash)},
                                       {"alive", alive},
                                       {"scale", Json::array_of(status.scale)},
                                       {"selected", frame->selected.serial},
                                       {"effects", frame->examination.effects.size()},
                                       {"measured", frame->examination.progress >= 1},
                                       {"engineMs", status.engine_ms},
                                       {"workerBytes", status.heap_bytes}}));
  }

  LiveWorld world_;
  FieldView field_;
  TreeView tree_;
  GenesView genes_;
  WorldsPanel worlds_;
  ChangePanel changes_;
  Inspector inspector_;
  BreedView breeding_;
  EvolveMode mode_ = EvolveMode::world;
  WorldTab tab_ = WorldTab::worlds;
  bool loaded_ = false;
};

}  // namespace
}  // namespace palestra::page::darwin_page

std::unique_ptr<palestra::page::Screen> palestra::page::make_evolve_screen() {
  return std::make_unique<darwin_page::EvolveScreen>();
}
