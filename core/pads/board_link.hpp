#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/pads/pad.hpp"

namespace palestra::pads {

/// The host's side of the serial protocol, from the moment a port opens. It does no I/O, so that the bridge
/// and the page's Web Serial treat a board alike.
class BoardLink {
 public:
  /// Opening resets an Uno, and a byte sent to its bootloader only keeps it there longer. A sketch that
  /// does not greet is taken to be listening after this long.
  static constexpr Milliseconds boot_time = 2300;
  /// If the board is still silent then, its lights are sent once more, in case it was slower.
  static constexpr Milliseconds slow_boot_time = 5000;
  /// A sketch that acknowledges its lights is sent them again this often until it does.
  static constexpr Milliseconds resend_time = 500;
  /// The speed that our sketch agrees to.
  static constexpr int fast_baud = 115'200;
  /// At that speed a quiet host calls this often, so that each end notices when the other has restarted.
  static constexpr Milliseconds call_time = 250;
  static constexpr int max_unanswered_calls = 4;

  /// Only a host that follows `is_fast` may let the link ask for the fast speed.
  enum class Speed { fixed, agreed };

  explicit BoardLink(Lights lights, Speed speed = Speed::fixed)
      : lights_(lights), may_ask_(speed == Speed::agreed) {}

  void show(Lights lights);
  void advance(Milliseconds elapsed);
  /// Takes bytes from the board, split anywhere. Whatever is not a whole, known report is noise.
  void receive(std::string_view bytes);
  /// The port has gone: pads that were down come up.
  void release_all();

  /// Bytes to write to the board.
  std::string take_output();
  std::vector<PadEvent> take_events();

  /// How long until `advance` may have something to send, if ever.
  std::optional<Milliseconds> time_to_next_send() const;
  bool is_listening() const { return has_spoken_ || age_ >= boot_time; }
  /// False for a rig whose sketch sends nothing, and whose presses come as keystrokes.
  bool has_spoken() const { return has_spoken_; }
  /// Whether the port must be at `fast_baud`, and not at its first speed, before the output is written.
  bool is_fast() const { return is_fast_; }

 private:
  void read_report(std::string_view report);
  void send_lights();
  void call_board();
  void change_speed(bool fast);

  Lights lights_;
  /// False once the fast speed has been agreed, until the board has been heard at it.
  bool may_ask_;
  bool has_asked_ = false;
  bool is_fast_ = false;
  Milliseconds next_call_ = 0;
  int unanswered_calls_ = 0;
  Milliseconds age_ = 0;
  bool has_spoken_ = false;
  bool acknowledges_ = false;
  /// When the lights were last sent, until they are acknowledged.
  std::optional<Milliseconds> sent_at_;
  std::array<bool, pad_count> down_{};
  /// From the last "<" on; empty between reports.
  std::string partial_;
  std::string output_;
  std::vector<PadEvent> events_;
};

}  // namespace palestra::pads
