#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/common/random.hpp"
#include "core/pads/pad.hpp"
#include "core/pads/tally.hpp"

namespace palestra::pads {

enum class Mode { classic, arcade };
constexpr std::array<std::string_view, 2> mode_names = {"classic", "arcade"};

/// Only an arcade game has `finished`: a pause, so that a last step does not start the next game.
enum class Phase { standby, waiting, correct, wrong, finished };
constexpr std::array<std::string_view, 5> phase_names = {"standby", "waiting", "correct", "wrong",
                                                         "finished"};

constexpr Milliseconds classic_feedback_time = 5000;
/// A pad that comes down this soon after it went up never left: some rigs repeat whole keystrokes.
constexpr Milliseconds rebound_time = 120;

namespace arcade {
constexpr Milliseconds game_time = 60'000;
constexpr Milliseconds hit_feedback_time = 500;
/// Longer than a hit's, so that stamping on every pad does not pay.
constexpr Milliseconds miss_feedback_time = 1000;
constexpr Milliseconds finished_time = 4000;

/// The time allowed for a target: 3 s, less 75 ms for each hit, down to 750 ms.
Milliseconds time_limit(int hits);
}  // namespace arcade

struct Settings {
  Mode mode = Mode::classic;
  /// Back to standby after this long without a press. 0 is never.
  Milliseconds idle_limit = 0;
};

struct Countdown {
  Milliseconds left;
  Milliseconds total;
};

/// The floor game. It has no clock: call `advance` before each input, and whenever it is drawn.
class Game {
 public:
  Game(Settings settings, Seed seed);

  /// One long step ends where many short ones would.
  void advance(Milliseconds elapsed);

  /// A pad that is held counts once, however often it is reported.
  void press(Pad pad);
  void release(Pad pad);
  /// Any key: a pad's letter in either case, `0`, or another, which only leaves standby.
  void key_down(char32_t key);
  void key_up(char32_t key);
  /// For when releases can no longer be seen, as after the window loses focus.
  void release_all();

  /// Leaves standby. In any other phase it does nothing.
  void start();
  /// To standby from any phase; `0` works only while waiting.
  void stop();
  void set_idle_limit(Milliseconds limit) { settings_.idle_limit = limit; }

  const Settings& settings() const { return settings_; }
  Phase phase() const { return phase_; }
  /// While waiting.
  std::optional<Pad> target() const;
  bool is_held(Pad pad) const { return contacts_[index_of(pad)].down; }
  /// Whether the last miss was a time limit that ran out.
  bool was_too_slow() const { return too_slow_; }
  Lights lights() const;
  Track track() const;

  Milliseconds time_in_phase() const { return now_ - phase_began_; }
  /// How long until something happens with no input, if ever.
  std::optional<Milliseconds> time_to_next_change() const;
  /// Of a phase that ends by itself.
  std::optional<Countdown> phase_countdown() const;
  /// Of an arcade game in play.
  std::optional<Countdown> game_countdown() const;

  /// Of the game in play, or in standby of the last one.
  const Tally& tally() const { return tally_; }
  /// The tally of a game that has ended, once.
  std::optional<Tally> take_result();

 private:
  /// A pad or a key, which tells a new press from one that goes on.
  struct Contact {
    bool down = false;
    Milliseconds released_at = -rebound_time;

    bool is_new_press(Milliseconds now);
    void release(Milliseconds now);
  };

  bool in_play() const { return phase_ != Phase::standby && phase_ != Phase::finished; }
  std::optional<Milliseconds> phase_length() const;
  std::optional<Milliseconds> idle_deadline() const;
  std::optional<Milliseconds> next_deadline() const;
  void meet_deadline();
  void enter(Phase phase);
  void miss(bool too_slow);
  void end_game(Phase next);

  Settings settings_;
  Random random_;
  Phase phase_ = Phase::standby;
  Pad target_ = Pad::q;
  bool too_slow_ = false;
  Tally tally_;
  std::optional<Tally> result_;

  Milliseconds now_ = 0;
  Milliseconds phase_began_ = 0;
  Milliseconds game_began_ = 0;
  Milliseconds last_press_ = 0;

  std::array<Contact, pad_count> contacts_;
  Contact zero_key_;
};

}  // namespace palestra::pads
