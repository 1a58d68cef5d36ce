#include "wasm/darwin/darwin_screen.hpp"

#include <algorithm>

#include <emscripten/heap.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/darwin/replay.hpp"
#include "wasm/darwin/editor.hpp"
#include "wasm/darwin/library_panel.hpp"
#include "wasm/darwin/match_words.hpp"
#include "wasm/darwin/panels.hpp"
#include "wasm/darwin/trials_panel.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"
#include "wasm/ui/transport.hpp"

namespace palestra::page::darwin_page {
namespace {

enum class Mode { watch, write };
constexpr std::array<std::string_view, 2> mode_names{"watch", "write"};
enum class WatchTab { bots, rules, match, inspect, ledger };
constexpr std::array<std::string_view, 5> watch_tab_names{"bots", "rules", "match", "inspect", "ledger"};
enum class WriteTab { bots, rules, trials, compare };
constexpr std::array<std::string_view, 4> write_tab_names{"bots", "rules", "trials", "compare"};

constexpr float zoom_step = 1.5F;

template <typename Tab>
void draw_tabs(Tab& tab, std::span<const std::string_view> names, ui::Rect area) {
  int chosen = static_cast<int>(tab);
  ui::tabs("tab", chosen, ui::options_from("darwin.tab.", names), area);
  tab = static_cast<Tab>(chosen);
}

class DarwinScreen : public Screen {
 public:
  DarwinScreen() {
    // The stored bots take a moment to arrive.
    library();
    matches_ = browser::listen("darwin:open", [this](const browser::Message& match) {
      attempt([&] { open_match(match.data()); });
      show_screen(name());
    });
    bots_to_edit_ = browser::listen("darwin:edit", [this](const browser::Message& wish) {
      const bool tried = wish.data()["trials"].boolean();
      edit(*library().find(wish.data()["name"].text()));
      write_tab_ = tried ? WriteTab::trials : WriteTab::bots;
      if (tried) trials_.run_all();
      show_screen(name());
    });
    match_.on_closed = [this](Json match) {
      const Json seed(match.view()["seed"]);
      ui::offer_undo(ui::tr("darwin.closed", {{"seed", seed.dump()}}),
                     [this, match = std::move(match), sources = closed_sources_] {
                       attempt([&] { open_match(match.view(), true); });
                       sources_ = sources;
                       show_screen(name());
                     });
    };
  }

  std::string_view name() const override { return "darwin"; }
  std::size_t max_dropped_bytes() const override { return darwin::max_replay_bytes; }

  std::vector<KeyHelp> keys() const override {
    return {{{"P"}, "darwin.key-play"},      {{"R"}, "darwin.restart"},
            {{",", "."}, "darwin.key-step"}, {{"+", "-", "0"}, "darwin.key-zoom"},
            {{"N"}, "darwin.next-bot"},      {{"F"}, "darwin.follow"},
            {{"E"}, "darwin.key-mode"}};
  }

  void on_key(const browser::Key& key) override {
    if (!key.down) return;
    const std::string letter = key.repeat ? "" : lower_case(key.key);
    if (letter == "e") mode_ = mode_ == Mode::watch ? Mode::write : Mode::watch;
    if (mode_ != Mode::watch) return;
    if (key.key == ".") step();
    if (key.key == ",") match_.step_back();
    if (key.key == "+" || key.key == "=") view_.zoom_by(zoom_step);
    if (key.key == "-") view_.zoom_by(1 / zoom_step);
    if (letter == "0") view_.show_all();
    if (letter == "p") play_or_pause();
    if (letter == "r") start(false);
    if (letter == "f") view_.following = !view_.following;
    if (letter == "n") {
      select_next_bot(match_);
      watch_tab_ = WatchTab::inspect;
    }
  }

  void on_files(const std::vector<browser::File>& files) override {
    std::vector<browser::File> bots;
    for (const browser::File& file : files) {
      if (!lower_case(file.name).ends_with(".json")) {
        bots.push_back(file);
        continue;
      }
      // Of a dropped folder, only the DNA is wanted.
      if (file.name.find('/') == std::string::npos) attempt([&] { open_replay(file); });
    }
    if (bots.empty()) return;
    const std::vector<BotKey> keys = library().add_files(bots);
    if (keys.size() == 1) editor_.open(*library().find(keys[0]));
    watch_tab_ = WatchTab::bots;
    write_tab_ = WriteTab::bots;
  }

  void draw(ui::Rect area) override {
    const ui::Rect panel = ui::cut_side_panel(area);
    ui::Rect head = area.cut_top(area.is_narrow() ? 124 : 62);
    head.cut_left(ui::padding);
    head.cut_right(ui::padding);
    draw_mode_switch(area.is_narrow() ? head.cut_top(52) : head.cut_right(170));
    if (!area.is_narrow()) head.cut_right(ui::gap);
    if (mode_ == Mode::watch) {
      draw_headline(head);
      draw_transport(area);
      draw_arena(area);
      draw_watch_panel(panel);
    } else {
      head.cut_top((head.height() - ui::control_height) / 2);
      area.cut_left(ui::padding);
      area.cut_right(ui::padding);
      editor_.draw(head, area);
      draw_write_panel(panel);
    }
    match_.controls.pace = form_.pace;
    match_.controls.ledger =
        mode_ == Mode::watch && (watch_tab_ == WatchTab::ledger || watch_tab_ == WatchTab::inspect);
    match_.controls.whole_ledger = mode_ == Mode::watch && watch_tab_ == WatchTab::ledger && ledger_.whole();
    if (mode_ == Mode::watch) match_.drawn();
    ui::note_state("darwin", [this] { return inspected_state(); });
  }

 private:
  static void attempt(const std::function<void()>& action) {
    try {
      action();
    } catch (const InputError& error) {
      ui::notify(ui::Tone::error, ui::tr(error));
    }
  }

  void open_replay(const browser::File& file) {
    if (!file.error.empty()) throw InputError(file.error);
    const Json replay = Json::parse_file(file.bytes, file.name);
    open_match(replay.view());
  }

  void open_match(JsonView match, bool paused = false) {
    match_.open(match, paused);
    closed_sources_ = std::exchange(sources_, {});
    mode_ = Mode::watch;
    watch_tab_ = WatchTab::match;
    ui::scroll_to_arena();
  }

  void start(bool paused) {
    attempt([&] {
      match_.controls.pace = form_.pace;
      match_.open(form_.setup(), paused);
      closed_sources_ = std::exchange(sources_, {});
      for (const LibraryBot* const bot : form_.ticked()) sources_.push_back(bot->key);
      if (watch_tab_ < WatchTab::match) watch_tab_ = WatchTab::match;
    });
  }

  void play_or_pause() { match_.running() ? match_.set_paused(!match_.paused()) : start(false); }
  void step() { match_.running() || match_.frame() != nullptr ? match_.step() : start(true); }

  void edit(const LibraryBot& bot, int line = 0) {
    editor_.open(bot, line);
    ui::scroll_to_arena();
    if (std::exchange(mode_, Mode::write) == Mode::watch) write_tab_ = WriteTab::trials;
  }

  /// A replay's bot joins the library, unless it is there. From then on its genes lead to that bot.
  void edit_gene(int species, int gene) {
    const darwin::Dna& dna = match_.setup().entrants[species];
    sources_.resize(match_.setup().entrants.size());
    const LibraryBot* bot = library().find(sources_[species]);
    if (bot == nullptr) bot = &library().find_or_add(dna.name, dna.text);
    sources_[species] = bot->key;
    edit(*bot, line_of_gene(dna, gene, bot->text));
  }

  void draw_mode_switch(ui::Rect area) {
    ui::place_at({area.min.x, area.center().y - ui::control_height / 2});
    int chosen = static_cast<int>(mode_);
    ui::segmented("mode", chosen, ui::options_from("darwin.mode.", mode_names), area.width());
    mode_ = static_cast<Mode>(chosen);
  }

  void draw_headline(ui::Rect area) const {
    area.cut_top(area.height() > 62 ? 2 : 9);
    area.cut_bottom(area.height() > 62 ? 2 : 9);
    const ui::Rect top = area.cut_top(26);
    const Frame* const frame = match_.frame();
    if (frame == nullptr) {
      ui::draw_text_in(top, ui::tr("darwin.welcome"), ui::font::heading);
      return ui::draw_text_in(area, ui::tr("darwin.hint"), ui::font::body, ui::color::muted);
    }
    ui::draw_text_in(top, title_of(match_), ui::font::heading,
                     frame->status.match_over ? ui::color::accent : ui::color::text);
    ui::draw_text_in(area, caption_of(match_), ui::font::body, ui::color::muted);
  }

  void draw_arena(ui::Rect area) {
    area.cut_left(ui::padding);
    area.cut_right(ui::padding);
    const float side = ui::target(26);
    // On a phone that lies sideways, the field needs all of the height.
    const bool low = area.height() < 240 && !area.is_narrow();
    ui::Rect strip = low ? area.cut_right(std::max(220.0F, area.width() * 0.4F))
                         : area.cut_bottom(area.is_narrow() ? 66 : side);
    area.cut_bottom(4);
    const Frame* const frame = match_.frame();
    const Picture empty;
    const InspectedBot* const bot = frame != nullptr && frame->bot ? &*frame->bot : nullptr;
    if (const auto clicked = view_.draw(area, frame != nullptr ? frame->picture : empty, bot)) {
      match_.controls.selected = *clicked;
      if (clicked->serial != 0) watch_tab_ = WatchTab::inspect;
    }
    if (low) strip.cut_left(ui::padding);
    ui::Rect buttons = low ? strip.cut_bottom(side) : strip.cut_right(3 * side);
    buttons.cut_top((buttons.height() - side) / 2);
    draw_shot_legend(strip);
    const auto zoom_button = [&](std::string_view key, ui::Icon icon) {
      ui::place_at(buttons.cut_left(side).min);
      return ui::icon_button(key, icon, ui::Emphasis::quiet, side);
    };
    if (zoom_button("darwin.zoom-out", ui::Icon::minus)) view_.zoom_by(1 / zoom_step);
    if (zoom_button("darwin.zoom-in", ui::Icon::plus)) view_.zoom_by(zoom_step);
    if (zoom_button("darwin.zoom-all", ui::Icon::search)) view_.show_all();
  }

  void draw_transport(ui::Rect& arena) {
    const ui::Pane pane = ui::transport_pane(arena);
    const bool playing = match_.running() && !match_.paused();
    const std::string_view label = playing            ? "control.pause"
                                   : match_.running() ? "control.resume"
                                                      : "darwin.start";
    if (ui::play_button("darwin.start", label, playing)) play_or_pause();
    if (ui::transport_button("darwin.restart", ui::Icon::restart)) start(false);
    if (ui::transport_button("darwin.back", ui::Icon::step_back, match_.can_step_back())) match_.step_back();
    if (ui::transport_button("darwin.step", ui::Icon::step, match_.running() || match_.frame() == nullptr))
      step();

    const Frame* const frame = match_.frame();
    const std::optional<int> last = frame != nullptr ? std::optional(frame->status.furthest) : std::nullopt;
    int cycle = std::min(match_.cycle(), last.value_or(0));
    if (ui::scrubber("darwin.scrubber", cycle, last) && frame != nullptr)
      match_.seek(frame->status.round, cycle);
    form_.draw_pace();
  }

  void draw_watch_panel(ui::Rect panel) {
    draw_tabs(watch_tab_, watch_tab_names, panel.cut_top(44));
    if (watch_tab_ == WatchTab::bots) return library_panel_.draw(panel, BotKey::none);
    if (watch_tab_ == WatchTab::match) draw_replay_buttons(panel.cut_bottom(ui::control_height + 24));
    const ui::Pane pane(watch_tab_names[static_cast<int>(watch_tab_)], panel);
    if (watch_tab_ == WatchTab::rules) return draw_rules();
    if (match_.frame() == nullptr)
      return ui::paragraph(ui::tr("darwin.no-match"), ui::font::body, ui::color::muted);
    if (watch_tab_ == WatchTab::match) draw_match_panel(match_);
    if (watch_tab_ == WatchTab::inspect) inspector_.draw(match_, view_);
    if (watch_tab_ == WatchTab::ledger)
      ledger_.draw(match_, [this](int species, int gene) { edit_gene(species, gene); });
  }

  void draw_rules() {
    // It keeps its place while the next match's rules are typed, so that no field moves.
    if (match_.frame() != nullptr && draw_rules_in_view(match_.setup().settings)) {
      form_.settings = match_.setup().settings;
      form_.save();
    }
    form_.draw_rules();
  }

  void draw_replay_buttons(ui::Rect area) {
    const ui::Pane pane("replay", area, {ui::padding, 12});
    {
      const ui::Disabled nothing(match_.frame() == nullptr);
      if (ui::button("darwin.save", {ui::Icon::download, ui::Emphasis::normal, ui::share_of_room(2)}))
        match_.save_replay();
    }
    ImGui::SameLine();
    if (!ui::button("darwin.open", {ui::Icon::upload, ui::Emphasis::normal, ui::room()})) return;
    browser::pick_files(".json", false, darwin::max_replay_bytes,
                        [this](const std::vector<browser::File>& files) {
                          for (const browser::File& file : files) attempt([&] { open_replay(file); });
                        });
  }

  void draw_write_panel(ui::Rect panel) {
    draw_tabs(write_tab_, write_tab_names, panel.cut_top(44));
    if (write_tab_ == WriteTab::bots) return library_panel_.draw(panel, form_.edited().key);
    const ui::Pane pane(write_tab_names[static_cast<int>(write_tab_)], panel);
    if (write_tab_ == WriteTab::rules) form_.draw_rules();
    if (write_tab_ == WriteTab::trials) trials_.draw();
    if (write_tab_ == WriteTab::compare) trials_.draw_comparison();
  }

  Json inspected_state() const {
    Json own = Json::array();
    for (const LibraryBot& bot : library().bots()) {
      if (!bot.built_in) own.push(bot.name);
    }
    Json ticked = Json::array();
    for (const LibraryBot* const bot : form_.ticked()) ticked.push(bot->name);
    Json state = Json::object({{"bots", library().bots().size()},
                               {"own", own},
                               {"ticked", ticked},
                               {"rival", form_.rival().name},
                               {"editor", editor_.inspected_state()},
                               {"trials", trials_.inspected_state()},
                               {"paused", match_.paused()},
                               {"settled", match_.settled()},
                               {"pageBytes", emscripten_get_heap_size()}});
    const Frame* const frame = match_.frame();
    if (frame == nullptr) return state;
    const Status& status = frame->status;
    Json hashes = Json::array();
    for (const RoundSummary& round : frame->rounds) hashes.push(hash_text(round.hash));
    Json species = Json::array();
    for (const darwin::SpeciesTotals& totals : frame->totals)
      species.push(Json::object({{"bots", totals.bots}, {"energy", totals.energy}}));
    state.set("round", status.round)
        .set("cycle", status.cycle)
        .set("over", status.match_over)
        .set("seed", match_.setup().seed);
    state.set("hashes", std::move(hashes)).set("species", std::move(species));
    state.set("steps", status.steps)
        .set("elapsedMs", status.elapsed_ms)
        .set("workerBytes", status.heap_bytes);
    state.set("zoom", view_.zoom()).set("left", view_.on_screen({0, 0}).x);
    if (const std::optional<InspectedBot>& bot = frame->bot) {
      const ImVec2 place = view_.on_screen(bot->position) * ui::display().zoom;
      state.set("bot", Json::object({{"serial", bot->id.serial},
                                     {"species", bot->species},
                                     {"energy", bot->energy},
                                     {"balance", bot->account.balance()},
                                     {"fired", Json::array_of(frame->fired)},
                                     {"x", place.x},
                                     {"y", place.y}}));
    }
    return state;
  }

  MatchForm form_;
  LiveMatch match_;
  /// The library's bot behind each species of the match in view, and of the one before it.
  std::vector<BotKey> sources_;
  std::vector<BotKey> closed_sources_;
  FieldView view_;
  Editor editor_{form_};
  LibraryPanel library_panel_{form_, [this](const LibraryBot& bot) { edit(bot); }};
  Inspector inspector_;
  LedgerPanel ledger_;
  TrialsPanel trials_{form_};
  Mode mode_ = Mode::watch;
  WatchTab watch_tab_ = WatchTab::bots;
  WriteTab write_tab_ = WriteTab::trials;
  browser::Subscription matches_;
  browser::Subscription bots_to_edit_;
};

}  // namespace
}  // namespace palestra::page::darwin_page

std::unique_ptr<palestra::page::Screen> palestra::page::make_darwin_screen() {
  return std::make_unique<darwin_page::DarwinScreen>();
}
