#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

#include "core/pads/pad.hpp"

struct avr_t;

namespace palestra::simulator {

/// An ATmega328P at 16 MHz in simavr, wired as docs/pads-build.md draws it.
class Uno {
 public:
  explicit Uno(const std::string& elf_path);

  /// Starts the sketch again after `boot_ms`. Until then bytes are lost, as they are to the bootloader.
  void reset(int boot_ms);
  void run_one_millisecond();

  void set_pad(pads::Pad pad, bool down);
  /// Pulls the pin low for 20 microseconds.
  void spike(pads::Pad pad);
  /// The duty of each strip's pin, from the timers' and ports' registers.
  std::array<int, pads::pad_count> duties() const;

  void receive(std::string_view bytes);
  /// The speed of the other end of the line, or 0 if it always matches. A byte at another speed arrives as
  /// noise.
  void set_host_baud(int baud) { host_baud_ = baud; }
  /// The nearest usual speed to the one in the chip's registers.
  int baud() const;
  std::string take_sent();

 private:
  void drive_pad_pins();
  void feed_uart();
  void run_cycles(std::uint32_t cycles);
  std::uint8_t over_the_line(std::uint8_t byte) const;

  avr_t* avr_;
  int boot_ms_left_ = 0;
  int host_baud_ = 0;
  std::array<bool, pads::pad_count> pads_down_{};
  bool uart_is_full_ = false;
  std::deque<char> incoming_;
  std::string sent_;
};

}  // namespace palestra::simulator
