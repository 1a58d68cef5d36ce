#include "wasm/pads/session.hpp"

#include <algorithm>
#include <utility>

#include "wasm/browser/page.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page::pads_ui {
namespace {

pads::Milliseconds clock_ms() {
  return static_cast<pads::Milliseconds>(browser::now_ms());
}

}  // namespace

Session::Session(std::function<void(pads::Pad)> on_board_press)
    : on_board_press_(std::move(on_board_press)),
      seed_(browser::draw_seed()),
      game_(settings(), seed_),
      now_(clock_ms()),
      hardware_(preferences_, [this](pads::PadEvent event) { on_pad(event); }) {
  stored_top_ten_.follow([this](JsonView stored, int /*version*/) { top_ten_ = pads::TopTen::read(stored); });
  // A reload ends the game like any other stop, so that its score is entered.
  leaving_ = browser::listen(
      "page:leaving", [this](const browser::Message&) { update([](pads::Game& game) { game.stop(); }); });
}

void Session::set_shown(bool shown) {
  shown_ = shown;
  test_.reset();
  browser::keep_awake("pads", shown);
  update([](pads::Game& game) {
    game.stop();
    game.release_all();
  });
}

void Session::set_lent(bool lent) {
  lent_ = lent;
  update();
}

void Session::update(const std::function<void(pads::Game&)>& change) {
  const pads::Milliseconds before = std::exchange(now_, clock_ms());
  game_.set_idle_limit(settings().idle_limit);
  game_.advance(now_ - before);
  if (change) change(game_);
  if (test_ && now_ - test_->lit_at >= WiringTest::time_per_strip) {
    test_->lit = pads::all_pads[(pads::index_of(test_->lit) + 1) % pads::pad_count];
    test_->lit_at = now_;
  }

  std::optional<Hardware::Output> output;
  if (shown_ || lent_) output = Hardware::Output{.lights = lights()};
  if (shown_) output->track = game_.track();
  hardware_.drive(output);
  strips_.show(static_cast<char>(lights()), static_cast<std::uint32_t>(now_));
  if (const std::optional<pads::Tally> result = game_.take_result()) record(*result);
  schedule_update();
}

void Session::on_pad(pads::PadEvent event) {
  if (!shown_) {
    if (event.down) on_board_press_(event.pad);
    return;
  }
  if (!test_) {
    return update(
        [event](pads::Game& game) { event.down ? game.press(event.pad) : game.release(event.pad); });
  }
  const int index = pads::index_of(event.pad);
  if (std::exchange(test_->down[index], event.down) || !event.down) return;
  ++test_->presses[index];
  test_->lit = event.pad;
  test_->lit_at = clock_ms();
  update();
}

void Session::on_key(char32_t key, bool down) {
  if (const auto pad = pads::pad_of_letter(key)) return on_pad({*pad, down});
  if (!test_) update([=](pads::Game& game) { down ? game.key_down(key) : game.key_up(key); });
}

void Session::renew_game(std::optional<Seed> seed) {
  update([](pads::Game& game) { game.stop(); });
  seed_ = seed ? *seed : browser::draw_seed();
  game_ = pads::Game(settings(), seed_);
  last_score_.reset();
}

void Session::set_testing(bool testing) {
  test_.reset();
  if (testing) test_ = WiringTest{.lit_at = clock_ms()};
  update([](pads::Game& game) {
    game.stop();
    game.release_all();
  });
}

void Session::clear_top_ten() {
  ui::offer_undo(ui::tr("pads.cleared"), [this, mode = mode(), cleared = top_ten_.of(mode())] {
    top_ten_.restore(mode, cleared);
    stored_top_ten_.save(top_ten_.write());
  });
  top_ten_.clear(mode());
  stored_top_ten_.save(top_ten_.write());
}

std::optional<int> Session::last_place() const {
  const std::vector<pads::HighScore>& scores = top_ten_.of(mode());
  const auto found = std::find(scores.rbegin(), scores.rend(), last_score_);
  return found == scores.rend() ? std::nullopt : std::optional<int>(scores.rend() - found - 1);
}

pads::Lights Session::lights() const {
  return test_ ? pads::blinking(test_->lit) : game_.lights();
}

bool Session::is_held(pads::Pad pad) const {
  return test_ ? test_->down[pads::index_of(pad)] : game_.is_held(pad);
}

float Session::duty(pads::Pad pad) {
  const auto strip = static_cast<std::uint8_t>(pads::index_of(pad));
  return static_cast<float>(strips_.level(strip, static_cast<std::uint32_t>(now_))) / light_curves::full;
}

pads::Settings Session::settings() const {
  return {.mode = preferences_.mode, .idle_limit = preferences_.idle_seconds * pads::Milliseconds{1000}};
}

void Session::record(const pads::Tally& result) {
  const browser::Message today = browser::call("pads:today");
  const std::optional<int> place = top_ten_.add(mode(), result, preferences_.player, today.data().text());
  last_score_ = place ? std::optional(top_ten_.of(mode())[*place]) : std::nullopt;
  if (place) stored_top_ten_.save(top_ten_.write());
}

/// A hidden tab draws no frames, and the lights must still change on time.
void Session::schedule_update() {
  std::optional<pads::Milliseconds> due;
  if (const auto left = game_.time_to_next_change()) due = now_ + *left;
  if (test_) due = test_->lit_at + WiringTest::time_per_strip;
  if (std::exchange(timer_due_, due) == due) return;
  timer_ = {};
  if (!due) return;
  timer_ = browser::after(static_cast<double>(*due - now_), [this] {
    timer_due_.reset();
    update();
  });
}

}  // namespace palestra::page::pads_ui
