#include <algorithm>
#include <utility>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "wasm/players/players_panel.hpp"
#include "wasm/snakes/game_panel.hpp"
#include "wasm/snakes/test_panel.hpp"
#include "wasm/snakes/why_panel.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"
#include "wasm/ui/touch.hpp"
#include "wasm/ui/transport.hpp"

namespace palestra::page {
namespace {

enum class SnakeTab { players, game, why, kit, settings };
constexpr std::array<std::string_view, 5> snake_tab_names{"players", "game", "why", "kit", "settings"};

/// Keys by their place on the keyboard, clockwise from up: for the person on the arrows, and on WASD.
constexpr std::array<std::array<std::string_view, 4>, 2> steering_codes{
    {{"ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"}, {"KeyW", "KeyD", "KeyS", "KeyA"}}};
constexpr int person_on_pads = 2;

class SnakeScreen : public Screen {
 public:
  SnakeScreen(SnakeView& view, bool has_persons) : view_(view), has_persons_(has_persons) {
    roster_.on_change = [this] { probe_all(false); };
    probes_.on_result = [this] { start_check_.reconsider(); };
    pad_presses_ =
        browser::listen("pad:press", [this](const browser::Message& pad) { press_pad(pad.data().text()); });
    replays_ = browser::listen(std::string(view.name()) + ":open", [this](const browser::Message& replay) {
      open_replay(replay.data());
      show_screen(view_.name());
    });
    replays_to_watch_ =
        browser::listen(std::string(view.name()) + ":watch", [this](const browser::Message& replay) {
          browser::publish(std::string(view_.name()) + ":open", replay);
          if (!series_.timeline()) return;
          series_.timeline()->view(0);
          if (!ui::display().reduced_motion) watch_on();
        });
  }

  std::string_view name() const override { return view_.name(); }
  std::size_t max_dropped_bytes() const override { return games::max_replay_bytes; }
  bool takes_arrow_keys() const override { return arrows_steer_; }

  void on_shown(bool shown) override { shown ? probe_all(false) : borrow_pads(false); }

  std::vector<KeyHelp> keys() const override {
    std::vector<KeyHelp> keys{
        {{"P"}, "snakes.key-play"}, {{"R"}, "snakes.restart"}, {{",", "."}, "snakes.key-step"}};
    if (!has_persons_) return keys;
    keys.insert(keys.end(), {{{"↑", "→", "↓", "←"}, "snakes.key-arrows"},
                             {{"W", "D", "S", "A"}, "snakes.key-wasd"},
                             {{"Q", "Z", "E", "C"}, "snakes.key-pads"}});
    return keys;
  }

  void on_key(const browser::Key& key) override {
    if (!key.down) return;
    // People go on steering after a crash, so the arrows stay theirs until they turn to the controls.
    if (key.key == "Tab") arrows_steer_ = series_.has_person("arrows");
    if (key.key == ".") step_forward();
    if (key.key == ",") step_back();
    if (key.repeat) return;
    for (int person = 0; person < std::ssize(steering_codes); ++person) {
      for (int way = 0; way < 4; ++way) {
        if (key.code == steering_codes[person][way]) series_.steer(person, way, false);
      }
    }
    const std::string letter = lower_case(key.key);
    if (letter == "p") play_or_pause();
    if (letter == "r") start(series_.paused());
    press_pad(letter);
  }

  void on_files(const std::vector<browser::File>& files) override {
    for (const browser::File& file : files) {
      try {
        if (!file.error.empty()) throw InputError(file.error);
        open_file(file);
      } catch (const InputError& error) {
        ui::notify(ui::Tone::error, ui::tr("snakes.not-opened", {{"why", error.message()}}));
      }
    }
  }

  void draw(ui::Rect area) override {
    borrow_pads(series_.has_person("pads"));
    const ui::Rect panel = ui::cut_side_panel(area);
    draw_headline(area.cut_top(area.is_narrow() ? 84 : 62));
    draw_transport(area);
    area = {area.min + ImVec2(ui::padding, 0), area.max - ImVec2(ui::padding, 4)};
    // The board gives way to notices, down to half its room.
    area.max.y = std::clamp(ui::notices_top(), area.center().y, area.max.y);
    draw_arena(area);
    draw_side_panel(panel);
    ui::note_state(name(), [this] { return inspected_state(); });
  }

 private:
  /// Without `again`, only the bots of which nothing is known.
  void probe_all(bool again) {
    for (const Roster::Player& player : roster_.playing()) {
      if (again || probes_.state(player.entrant) == nullptr)
        probes_.probe(player.entrant, settings_.played_rules());
    }
  }

  /// The bridge sends presses only to the page that has asked for control.
  void borrow_pads(bool wanted) {
    if (std::exchange(has_pads_, wanted) != wanted) browser::publish("pads:lend", {wanted});
  }

  /// The left pads turn the snake to its left, and the right ones to its right.
  void press_pad(std::string_view pad) {
    if (pad == "q" || pad == "z") series_.steer(person_on_pads, 3, true);
    if (pad == "e" || pad == "c") series_.steer(person_on_pads, 1, true);
  }

  void start(bool paused) {
    series_.stop();
    start_check_.begin(settings_.played_rules(), [this, paused](const StartCheck::Players& players) {
      series_.start(players, settings_, paused);
      arrows_steer_ = series_.has_person("arrows");
      if (tab_ == SnakeTab::players) tab_ = SnakeTab::game;
    });
    ui::scroll_to_arena();
  }

  void stop() {
    start_check_.cancel();
    series_.stop();
  }

  /// Whether Play means to go on through a replay that was opened.
  bool can_watch() {
    const Timeline* const timeline = series_.timeline().get();
    return timeline != nullptr && timeline->player_ids.empty() && timeline->looking_back();
  }

  void watch_on() {
    constexpr int fastest_pace = 60;
    const int pace = settings_.pace == 0 ? fastest_pace : settings_.pace;
    watching_ = browser::after(1000.0 / pace, [this] {
      if (can_watch()) step_forward();
      can_watch() ? watch_on() : watching_.reset();
    });
  }

  void play_or_pause() {
    if (can_watch()) return watching_ ? watching_.reset() : watch_on();
    if (!series_.running()) return start(false);
    if (series_.timeline() != nullptr && series_.paused()) series_.timeline()->view(INT32_MAX);
    series_.set_paused(!series_.paused());
  }

  void step_forward() {
    Timeline* const timeline = series_.timeline().get();
    if (timeline != nullptr && timeline->looking_back()) return timeline->view(timeline->turn_in_view() + 1);
    if (series_.running()) return series_.step();
    if (timeline == nullptr) start(true);
  }

  void step_back() {
    if (Timeline* const timeline = series_.timeline().get())
      timeline->view(std::max(0, timeline->turn_in_view() - 1));
  }

  /// A list of players, or a replay, which goes to its own game's screen.
  void open_file(const browser::File& file) {
    const std::string text = decode_strictly(file.bytes, file.name);
    for (const auto& view : game_views()) {
      if (const std::optional<Json> imported = view->game().import_replay(text, file.name))
        return browser::publish(std::string(view->name()) + ":open", {*imported});
    }
    const Json json = Json::parse(text, file.name);
    if (json.view().is_array() || json.view().find("endpoints")) {
      tab_ = SnakeTab::players;
      return roster_.import_file(file);
    }
    const games::Game& game = *games::open_replay(text, file.name).game;
    if (&game != &view_.game()) return browser::publish(std::string(game.about().name) + ":open", {json});
    open_replay(json.view());
  }

  void open_replay(JsonView replay) {
    const games::Verification verification =
        view_.game().verify(replay, "", [](std::int64_t count, const auto& work) {
          for (std::int64_t index = 0; index < count && work(index)();) ++index;
        });
    if (!verification.problem.empty()) replay.fail(verification.problem);
    start_check_.cancel();
    series_.open(view_.open_timeline(replay));
    tab_ = SnakeTab::game;
    ui::scroll_to_arena();
  }

  void draw_arena(ui::Rect area) {
    if (start_check_.asking_host()) {
      const ui::Pane pane("question", area, {std::max(0.0F, (area.width() - 560) / 2), ui::gap});
      return start_check_.draw_question();
    }
    const std::shared_ptr<Timeline> timeline = series_.timeline();
    const JsonView rules = settings_.rules().view();
    const BoardFrame frame = timeline ? timeline->frame(area)
                                      : BoardFrame(area, rules["width"].integer(), rules["height"].integer());
    draw_board_floor(frame);
    ui::note_picture(frame.box, [&] { return describe_board(frame, timeline.get()); });
    if (!timeline) return;
    follow_swipes(area);
    why_.follow(timeline);
    if (tab_ == SnakeTab::why) why_.draw_territory(frame);
    timeline->draw(frame, tab_ != SnakeTab::why);
    if (tab_ == SnakeTab::why) why_.draw_moves(frame);
  }

  /// They steer the first person who plays.
  void follow_swipes(ui::Rect area) {
    constexpr std::array<std::string_view, 3> persons{"arrows", "wasd", "pads"};
    const auto person = std::find_if(persons.begin(), persons.end(),
                                     [this](std::string_view each) { return series_.has_person(each); });
    if (person == persons.end()) return;
    for (const int way : ui::touch_area(ImGui::GetID("board"), area, ui::Takes::touches).swipes)
      series_.steer(static_cast<int>(person - persons.begin()), way, false);
  }

  void draw_headline(ui::Rect area) {
    area = {area.min + ImVec2(ui::padding, 9), area.max - ImVec2(ui::padding, 9)};
    ui::Rect top = area.cut_top(26);
    const Timeline* const timeline = series_.timeline().get();
    if (timeline == nullptr || start_check_.active()) {
      const bool probing = start_check_.active() && !start_check_.asking_host();
      ui::draw_text_in(top, probing ? ui::tr("snakes.checking") : ui::tr("welcome.", name()),
                       ui::font::heading);
      return ui::draw_text_in(area, ui::tr("snakes.hint"), ui::font::body, ui::color::muted);
    }
    const int turn = timeline->turn_in_view();
    const bool at_end = timeline->over() && !timeline->looking_back();
    std::string title = at_end ? timeline->result()
                               : ui::tr(timeline->looking_back() ? "snakes.turn-of" : "snakes.turn",
                                        {{"turn", turn}, {"last", timeline->turn_count()}});
    if (series_.paused()) title += " · " + ui::tr("snakes.paused");
    if (series_.running() && settings_.timeout_off) title += " · " + ui::tr("snakes.no-timeout");

    const std::optional<Seed> seed = timeline->seed();
    std::string facts = seed ? ui::tr("snakes.seed", {{"seed", *seed}}) : "";
    if (timeline->game_count > 1)
      facts = ui::tr("snakes.game-of", {{"game", timeline->game_number}, {"count", timeline->game_count}}) +
              " · " + facts;
    const float facts_width = ui::text_width(facts, ui::font::small) + ui::gap;
    const bool has_facts =
        !top.is_narrow() || ui::text_width(title, ui::font::heading) + facts_width <= top.width();
    const ui::Rect corner = top.cut_right(has_facts ? facts_width : 0);
    ui::draw_text_in(top, title, ui::font::heading, at_end ? ui::color::accent : ui::color::text);
    if (has_facts) ui::draw_text_in(corner, facts, ui::font::small, ui::color::muted, ui::Align::right);

    std::string news;
    if (timeline->game_number != series_.game_number())
      news = ui::tr("snakes.later-game", {{"game", series_.game_number()}});
    if (!series_.awaited().empty()) news = ui::tr("snakes.awaiting", {{"names", series_.awaited()}});
    if (!news.empty()) return ui::draw_text_in(area, news, ui::font::body, ui::color::warning);
    news = timeline->rules_in_words();
    for (const Timeline::Loss& loss : timeline->losses()) {
      if (loss.turn <= turn) news = loss.text;
    }
    ui::draw_text_in(area, has_facts || facts.empty() ? news : news + " · " + facts, ui::font::body,
                     ui::color::muted);
  }

  void draw_transport(ui::Rect& arena) {
    const ui::Pane pane = ui::transport_pane(arena);
    const bool playing = (series_.running() && !series_.paused()) || watching_;
    const std::string_view label = playing                            ? "control.pause"
                                   : series_.running() || can_watch() ? "control.resume"
                                                                      : "snakes.start";
    if (ui::play_button("snakes.start", label, playing)) play_or_pause();
    const bool has_game = series_.timeline() != nullptr;
    const bool can_step = !has_game || series_.timeline()->looking_back() || series_.running();
    if (ui::transport_button("snakes.restart", ui::Icon::restart)) start(series_.paused());
    if (ui::transport_button("snakes.stop", ui::Icon::stop, series_.running() || start_check_.active()))
      stop();
    if (ui::transport_button("snakes.back", ui::Icon::step_back, has_game)) step_back();
    if (ui::transport_button("snakes.step", ui::Icon::step, can_step)) step_forward();
    draw_scrubber();
    if (settings_.draw_pace()) series_.apply(settings_);
  }

  void draw_scrubber() {
    Timeline* const timeline = series_.timeline().get();
    int turn = timeline == nullptr ? 0 : timeline->turn_in_view();
    if (timeline == nullptr) return void(ui::scrubber("snakes.scrubber", turn, std::nullopt));
    const int last = timeline->turn_count();
    if (ui::scrubber("snakes.scrubber", turn, last)) timeline->view(turn);
    if (last == 0) return;
    // Each loss has a mark on the track, and so has the turn on which that snake was shut in.
    ui::Rect track = ui::Rect{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}.inset(8);
    track.min.y = track.center().y - 9;
    const auto mark = [&](int at, ui::Color color) {
      const float x = track.min.x + track.width() * at / last;
      ui::fill({{x - 1.5F, track.min.y - 6}, {x + 1.5F, track.min.y}}, color, 1);
    };
    for (const Timeline::Loss& loss : timeline->losses()) {
      if (const auto shut_in = timeline->shut_in_turn(loss.seat)) mark(*shut_in, ui::color::warning);
      mark(loss.turn, ui::color::danger);
    }
  }

  void draw_side_panel(ui::Rect panel) {
    int chosen = static_cast<int>(tab_);
    ui::tabs("tab", chosen, ui::options_from("snakes.tab.", snake_tab_names), panel.cut_top(44));
    tab_ = static_cast<SnakeTab>(chosen);
    const ui::Pane pane(snake_tab_names[chosen], panel);
    switch (tab_) {
      case SnakeTab::players:
        if (players_.draw()) probe_all(true);
        break;
      case SnakeTab::game:
        if (const auto loser =
                draw_game_panel(name(), series_, [this](const auto& files) { on_files(files); })) {
          why_.follow(series_.timeline());
          why_.explain_loss(*loser);
          tab_ = SnakeTab::why;
        }
        break;
      case SnakeTab::why:
        if (!series_.timeline()) return ui::paragraph(ui::tr("game.none"), ui::font::body, ui::color::muted);
        why_.follow(series_.timeline());
        why_.draw(settings_.timeout_ms());
        break;
      case SnakeTab::kit: test_.draw(settings_); break;
      case SnakeTab::settings:
        if (!settings_.draw_panel()) break;
        series_.apply(settings_);
        // A verdict holds for the rules that it was given under.
        if (start_check_.asking_host()) start_check_.cancel();
        probe_all(true);
        break;
    }
  }

  Json inspected_state() {
    Json state = Json::object({{"running", series_.running()},
                               {"paused", series_.paused()},
                               {"game", series_.game_number()},
                               {"run", series_.run()}});
    if (const Timeline* const timeline = series_.timeline().get()) {
      state.set("over", timeline->over())
          .set("turnInView", timeline->turn_in_view())
          .set_all(timeline->inspected_state());
    }
    return state;
  }

  SnakeView& view_;
  bool has_persons_;
  Roster& roster_ = *view_.roster();
  PlaySettings settings_{view_.game()};
  Probes probes_{view_.game()};
  StartCheck start_check_{roster_, probes_};
  PlayersPanel players_{roster_, probes_};
  Series series_{view_};
  BotCaller caller_{view_.game()};
  WhyPanel why_{roster_, caller_};
  TestPanel test_{view_, caller_};
  SnakeTab tab_ = SnakeTab::players;
  bool arrows_steer_ = false;
  bool has_pads_ = false;
  browser::Subscription pad_presses_;
  browser::Subscription replays_;
  browser::Subscription replays_to_watch_;
  /// Set while a replay plays on by itself.
  std::optional<browser::Subscription> watching_;
  browser::Subscription relay_changes_ = follow_relay([this] { probe_all(true); });
};

}  // namespace

std::unique_ptr<Screen> SnakeView::make_screen() {
  return std::make_unique<SnakeScreen>(*this, !persons_.empty());
}

}  // namespace palestra::page
