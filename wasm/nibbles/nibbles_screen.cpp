#include "wasm/nibbles/nibbles_screen.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "wasm/nibbles/board_view.hpp"
#include "wasm/nibbles/game_panel.hpp"
#include "wasm/nibbles/why_panel.hpp"
#include "wasm/players/players_panel.hpp"
#include "wasm/players/start_check.hpp"
#include "wasm/snakes/test_panel.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"
#include "wasm/ui/transport.hpp"

namespace palestra::page {
namespace {

using nibbles::Person;

enum class NibblesTab { players, game, why, kit, settings };
constexpr std::array<std::string_view, 5> nibbles_tab_names{"players", "game", "why", "kit", "settings"};

/// Keys by their place on the keyboard, in the order of nibbles::directions.
constexpr std::array<std::string_view, 4> arrow_codes{"ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"};
constexpr std::array<std::string_view, 4> wasd_codes{"KeyW", "KeyD", "KeyS", "KeyA"};

class NibblesScreen : public Screen {
 public:
  NibblesScreen() {
    roster().on_new_players = [this] { probe_all(); };
    probes_.on_result = [this] { start_check_.reconsider(); };
    pad_presses_ =
        browser::listen("pad:press", [this](const browser::Message& pad) { press_pad(pad.data().text()); });
    replays_ = browser::listen("nibbles:open", [this](const browser::Message& replay) {
      open_replay(replay.data());
      show_screen(name());
    });
  }

  std::string_view name() const override { return "nibbles"; }
  std::size_t max_dropped_bytes() const override { return nibbles::max_replay_bytes; }
  bool takes_arrow_keys() const override { return series_.running() && series_.has_person(Person::arrows); }

  void on_shown(bool shown) override {
    if (!shown) borrow_pads(false);
  }

  std::vector<KeyHelp> keys() const override {
    return {{{"P"}, "nibbles.key-play"},
            {{"R"}, "nibbles.restart"},
            {{",", "."}, "nibbles.key-step"},
            {{"↑", "→", "↓", "←"}, "nibbles.key-arrows"},
            {{"W", "D", "S", "A"}, "nibbles.key-wasd"},
            {{"Q", "Z", "E", "C"}, "nibbles.key-pads"}};
  }

  void on_key(const browser::Key& key) override {
    if (!key.down) return;
    if (key.key == ".") step_forward();
    if (key.key == ",") step_back();
    if (key.repeat) return;
    for (std::size_t i = 0; i < nibbles::directions.size(); ++i) {
      if (key.code == arrow_codes[i]) series_.steer(Person::arrows, nibbles::directions[i]);
      if (key.code == wasd_codes[i]) series_.steer(Person::wasd, nibbles::directions[i]);
    }
    const std::string letter = lower_case(key.key);
    if (letter == "p") play_or_pause();
    if (letter == "r") restart();
    press_pad(letter);
  }

  void on_files(const std::vector<browser::File>& files) override {
    for (const browser::File& file : files) {
      try {
        if (!file.error.empty()) throw InputError(file.error);
        const Json json = Json::parse(decode_text(file.bytes, file.name), file.name);
        if (json.view().is_array() || json.view().find("endpoints")) {
          roster().import_file(file);
          tab_ = NibblesTab::players;
        } else {
          open_replay(json.view());
        }
      } catch (const InputError& error) {
        ui::notify(ui::Tone::error, ui::tr("nibbles.not-opened", {{"why", ui::translated(error.what())}}));
      }
    }
  }

  void draw(ui::Rect area) override {
    borrow_pads(series_.running() && series_.has_person(Person::pads));
    const ui::Rect panel = ui::cut_side_panel(area);
    draw_transport(area);
    draw_headline(area.cut_top(62));
    area.cut_bottom(4);
    area.cut_left(ui::padding);
    area.cut_right(ui::padding);
    draw_arena(area);
    draw_side_panel(panel);
    ui::note_state("nibbles", [this] { return inspected_state(); });
  }

 private:
  void probe_all() {
    for (const Roster::Entry& entry : roster().entries()) {
      if (entry.playing && entry.endpoint.url() != nullptr)
        probes_.probe(*entry.endpoint.url(), settings_.timeout_ms);
    }
  }

  /// The bridge sends presses only to the page that has asked for control.
  void borrow_pads(bool wanted) {
    if (std::exchange(has_pads_, wanted) != wanted) browser::publish("pads:lend", {wanted});
  }

  /// The left pads turn the snake to its left, and the right ones to its right.
  void press_pad(std::string_view pad) {
    if (pad == "q" || pad == "z") series_.turn(Person::pads, false);
    if (pad == "e" || pad == "c") series_.turn(Person::pads, true);
  }

  void start(bool paused) {
    series_.stop();
    start_check_.gather([this, paused](std::vector<nibbles::Endpoint> players) {
      series_.start(std::move(players), settings_, paused);
      if (tab_ == NibblesTab::players) tab_ = NibblesTab::game;
    });
  }

  void play_or_pause() {
    if (!series_.running()) return start(false);
    if (series_.timeline() != nullptr && series_.paused()) series_.timeline()->view(INT32_MAX);
    series_.set_paused(!series_.paused());
  }

  void restart() { start(series_.paused()); }

  void step_forward() {
    Timeline* const timeline = series_.timeline().get();
    if (timeline != nullptr && timeline->looking_back())
      return timeline->view(timeline->in_view().turns_played() + 1);
    if (series_.running()) return series_.step();
    if (timeline == nullptr) start(true);
  }

  void step_back() {
    if (Timeline* const timeline = series_.timeline().get())
      timeline->view(timeline->in_view().turns_played() - 1);
  }

  void open_replay(JsonView json) {
    nibbles::Replay replay = nibbles::read_replay(json);
    if (const nibbles::Verdict verdict = verify(replay); !verdict.problem.empty()) json.fail(verdict.problem);
    start_check_.cancel();
    series_.open(std::move(replay));
    tab_ = NibblesTab::game;
  }

  void draw_arena(ui::Rect area) {
    const std::shared_ptr<Timeline> timeline = series_.timeline();
    const nibbles::Rules& rules = timeline ? timeline->replay().rules : settings_.rules;
    const BoardFrame frame(area, rules.width, rules.height);
    draw_board_floor(frame);
    if (!timeline) return;
    why_.follow(timeline);
    if (tab_ == NibblesTab::why) why_.draw_territory(frame);
    draw_snakes(frame, timeline->in_view(), timeline->looks(), tab_ != NibblesTab::why);
    if (tab_ == NibblesTab::why) why_.draw_moves(frame);
  }

  void draw_headline(ui::Rect area) {
    area = {area.min + ImVec2(ui::padding, 9), area.max - ImVec2(ui::padding, 9)};
    const Timeline* const timeline = series_.timeline().get();
    if (timeline == nullptr || start_check_.probing()) {
      ui::draw_text_in(area.cut_top(26),
                       ui::tr(start_check_.probing() ? "nibbles.checking" : "nibbles.welcome"),
                       ui::font::heading);
      return ui::draw_text_in(area, ui::tr("nibbles.hint"), ui::font::body, ui::color::muted);
    }
    const nibbles::Game& game = timeline->in_view();
    std::string title = ui::tr(timeline->looking_back() ? "nibbles.turn-of" : "nibbles.turn",
                               {{"turn", game.turns_played()}, {"last", timeline->latest().turns_played()}});
    if (game.over()) title = describe_result(game, timeline->looks());
    if (series_.paused()) title += " · " + ui::tr("nibbles.paused");
    if (series_.running() && settings_.timeout_off) title += " · " + ui::tr("nibbles.no-timeout");

    std::string facts = timeline->replay().seed
                            ? ui::tr("nibbles.seed", {{"seed", std::to_string(*timeline->replay().seed)}})
                            : "";
    if (series_.game_count() > 1) {
      facts = ui::tr("nibbles.game-of", {{"game", series_.game_number()}, {"count", series_.game_count()}}) +
              " · " + facts;
    }
    ui::Rect top = area.cut_top(26);
    ui::draw_text_in(top.cut_right(ui::text_width(facts, ui::font::small) + ui::gap), facts, ui::font::small,
                     ui::color::muted, ui::Align::right);
    ui::draw_text_in(top, title, ui::font::heading, game.over() ? ui::color::accent : ui::color::text);
    const nibbles::Rules& rules = game.rules();
    ui::draw_text_in(area,
                     game.losses().empty()
                         ? fmt::format("{} · {} × {} · {}", ui::tr("rules.preset.", name_of(rules.preset)),
                                       rules.width, rules.height, ui::tr("rules.end.", name_of(rules.ending)))
                         : describe_loss(game.losses().back(), timeline->looks()),
                     ui::font::body, ui::color::muted);
  }

  void draw_transport(ui::Rect& arena) {
    const ui::Pane pane = ui::transport_pane(arena);
    const bool playing = series_.running() && !series_.paused();
    const std::string_view label = playing             ? "control.pause"
                                   : series_.running() ? "control.resume"
                                                       : "nibbles.start";
    if (ui::play_button("nibbles.start", label, playing)) play_or_pause();
    const bool has_game = series_.timeline() != nullptr;
    const bool can_step = !has_game || series_.timeline()->looking_back() || series_.running();
    if (ui::transport_button("nibbles.restart", ui::Icon::restart)) restart();
    if (ui::transport_button("nibbles.stop", ui::Icon::stop, series_.running())) series_.stop();
    if (ui::transport_button("nibbles.back", ui::Icon::step_back, has_game)) step_back();
    if (ui::transport_button("nibbles.step", ui::Icon::step, can_step)) step_forward();
    draw_scrubber();
    if (settings_.draw_pace()) series_.apply(settings_);
  }

  void draw_scrubber() {
    Timeline* const timeline = series_.timeline().get();
    int turn = timeline == nullptr ? 0 : timeline->in_view().turns_played();
    if (timeline == nullptr) return void(ui::scrubber("nibbles.scrubber", turn, std::nullopt));
    const int last = timeline->latest().turns_played();
    if (ui::scrubber("nibbles.scrubber", turn, last)) timeline->view(turn);
    if (last == 0) return;
    // Each loss has a mark on the track, and so has the turn on which that snake was shut in.
    const ui::Rect track = ui::Rect{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}.inset(8);
    const auto mark = [&](int at, ui::Color color) {
      const float x = track.min.x + track.width() * at / last;
      ui::fill({{x - 1.5F, track.min.y - 6}, {x + 1.5F, track.min.y}}, color, 1);
    };
    for (const nibbles::Loss& loss : timeline->latest().losses()) {
      if (const auto shut_in = timeline->shut_in_turn(loss.seat)) mark(*shut_in, ui::color::warning);
      mark(loss.turn, ui::color::danger);
    }
  }

  void draw_side_panel(ui::Rect panel) {
    if (start_check_.asking_host()) tab_ = NibblesTab::players;
    int chosen = static_cast<int>(tab_);
    if (ui::tabs("tab", chosen, ui::options_from("nibbles.tab.", nibbles_tab_names), panel.cut_top(44)))
      start_check_.cancel();
    tab_ = static_cast<NibblesTab>(chosen);
    const ui::Pane pane(nibbles_tab_names[chosen], panel);
    switch (tab_) {
      case NibblesTab::players:
        if (start_check_.asking_host()) start_check_.draw_question();
        if (players_.draw()) probe_all();
        break;
      case NibblesTab::game:
        if (const auto loser = draw_game_panel(series_, [this](const auto& files) { on_files(files); })) {
          why_.explain_loss(*loser);
          tab_ = NibblesTab::why;
        }
        break;
      case NibblesTab::why:
        series_.timeline() ? why_.draw(settings_)
                           : ui::paragraph(ui::tr("game.none"), ui::font::body, ui::color::muted);
        break;
      case NibblesTab::kit: test_.draw(settings_); break;
      case NibblesTab::settings:
        if (settings_.draw_panel()) series_.apply(settings_);
        break;
    }
  }

  Json inspected_state() {
    Json state = Json::object(
        {{"running", series_.running()}, {"paused", series_.paused()}, {"game", series_.game_number()}});
    state.set("run", series_.run());
    if (const Timeline* const timeline = series_.timeline().get()) {
      state.set("over", timeline->latest().over()).set("outcome", outcome_json(timeline->latest()));
      state.set("turnInView", timeline->in_view().turns_played()).set("hash", hash_of(timeline->replay()));
    }
    return state;
  }

  NibblesSettings settings_;
  Probes probes_;
  StartCheck start_check_{probes_, settings_};
  PlayersPanel players_{probes_};
  Series series_;
  BotCaller caller_;
  WhyPanel why_{caller_};
  TestPanel test_{caller_};
  NibblesTab tab_ = NibblesTab::players;
  bool has_pads_ = false;
  browser::Subscription pad_presses_;
  browser::Subscription replays_;
};

}  // namespace

std::unique_ptr<Screen> make_nibbles_screen() {
  return std::make_unique<NibblesScreen>();
}

}  // namespace palestra::page
