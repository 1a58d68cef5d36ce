#pragma once

#include <array>
#include <functional>
#include <optional>

#include "core/pads/game.hpp"
#include "core/pads/light_curves.h"
#include "core/pads/top_ten.hpp"
#include "wasm/pads/hardware.hpp"
#include "wasm/pads/preferences.hpp"

namespace palestra::page::pads_ui {

/// Lights each strip in turn, or the one that is stepped on, and counts the presses.
struct WiringTest {
  static constexpr pads::Milliseconds time_per_strip = 2000;

  pads::Pad lit = pads::Pad::q;
  pads::Milliseconds lit_at = 0;
  std::array<int, pads::pad_count> presses{};
  std::array<bool, pads::pad_count> down{};
};

/// Runs the game against the browser's clock, and keeps the hardware and the top ten in step with it.
/// Inputs act at once, not at the next frame, so a slow or hidden canvas delays no light.
class Session {
 public:
  /// `on_board_press` gets the board's presses while the screen is hidden.
  explicit Session(std::function<void(pads::Pad)> on_board_press);

  void set_shown(bool shown);
  /// Keeps hold of the board while the screen is hidden, for another game.
  void set_lent(bool lent);

  /// Brings the game up to the present, runs `change` on it, and passes on what that changed.
  void update(const std::function<void(pads::Game&)>& change = nullptr);
  void on_pad(pads::PadEvent event);
  void on_key(char32_t key, bool down);

  pads::Mode mode() const { return game_.settings().mode; }
  /// Ends the game, and takes the mode from the preferences. No seed draws one.
  void renew_game(std::optional<Seed> seed);
  void set_testing(bool testing);
  /// Clears the list of the mode in play, and offers to undo that.
  void clear_top_ten();

  Preferences& preferences() { return preferences_; }
  Hardware& hardware() { return hardware_; }
  const pads::Game& game() const { return game_; }
  Seed seed() const { return seed_; }
  const std::optional<WiringTest>& wiring_test() const { return test_; }
  const pads::TopTen& top_ten() const { return top_ten_; }
  /// The place in the top ten, from 0, of the game that ended last.
  std::optional<int> last_place() const;

  pads::Lights lights() const;
  bool is_held(pads::Pad pad) const;
  /// What that strip shows now, from 0 to 1.
  float duty(pads::Pad pad);

 private:
  pads::Settings settings() const;

  void record(const pads::Tally& result);
  void schedule_update();

  std::function<void(pads::Pad)> on_board_press_;
  Preferences preferences_;
  ui::Stored stored_top_ten_{std::string(pads::TopTen::format), pads::TopTen::version};
  pads::TopTen top_ten_;
  std::optional<pads::HighScore> last_score_;

  bool shown_ = false;
  bool lent_ = false;
  Seed seed_;
  pads::Game game_;
  pads::Milliseconds now_;
  std::optional<WiringTest> test_;
  light_curves::Strips strips_;
  browser::Subscription timer_;
  browser::Subscription leaving_;
  std::optional<pads::Milliseconds> timer_due_;
  Hardware hardware_;
};

}  // namespace palestra::page::pads_ui
