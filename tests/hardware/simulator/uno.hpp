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
  /// The duty of each strip's pin, from the timers' and ports' registers.
  std::array<int, pads::pad_count> duties() const;

  void receive(std::string_view bytes);
  std::string take_sent();

 private:
  void drive_pad_pins();
  void feed_uart();

  avr_t* avr_;
  int boot_ms_left_ = 0;
  std::array<bool, pads::pad_count> pads_down_{};
  bool uart_is_full_ = false;
  std::deque<char> incoming_;
  std::string sent_;
};

}  // namespace palestra::simulator
