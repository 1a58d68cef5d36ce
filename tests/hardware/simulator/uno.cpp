#include "tests/hardware/simulator/uno.hpp"

#include <stdexcept>
#include <utility>

#include <avr_ioport.h>
#include <avr_uart.h>
#include <sim_avr.h>
#include <sim_elf.h>

namespace palestra::simulator {
namespace {

constexpr std::uint32_t clock_hertz = 16'000'000;

/// Addresses from the ATmega328P's data sheet.
struct StripPin {
  int timer_control;
  int output_enabled_bit;
  int compare;
  int port;
  int port_bit;
};
constexpr StripPin strip_pins[] = {
    {0x44, 5, 0x48, 0x2b, 5},  // Q on pin 5: TCCR0A, OCR0B, PORTD
    {0x80, 7, 0x88, 0x25, 1},  // E on pin 9: TCCR1A, OCR1A, PORTB
    {0x44, 7, 0x47, 0x2b, 6},  // Z on pin 6: TCCR0A, OCR0A, PORTD
    {0xb0, 7, 0xb3, 0x25, 3},  // C on pin 11: TCCR2A, OCR2A, PORTB
};
/// Pins 0 to 7 are the bits of port D.
constexpr int pad_pins[] = {2, 3, 4, 7};

avr_irq_t* uart_irq(avr_t* avr, int which) {
  return avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), which);
}

}  // namespace

Uno::Uno(const std::string& elf_path) : avr_(avr_make_mcu_by_name("atmega328p")) {
  elf_firmware_t firmware{};
  if (elf_read_firmware(elf_path.c_str(), &firmware) != 0)
    throw std::runtime_error("cannot read " + elf_path);
  firmware.frequency = clock_hertz;
  avr_init(avr_);
  avr_load_firmware(avr_, &firmware);

  avr_irq_register_notify(
      uart_irq(avr_, UART_IRQ_OUTPUT),
      [](avr_irq_t*, std::uint32_t byte, void* self) {
        Uno& uno = *static_cast<Uno*>(self);
        uno.sent_ += static_cast<char>(uno.over_the_line(byte));
      },
      this);
  avr_irq_register_notify(
      uart_irq(avr_, UART_IRQ_OUT_XON),
      [](avr_irq_t*, std::uint32_t, void* uno) { static_cast<Uno*>(uno)->uart_is_full_ = false; }, this);
  avr_irq_register_notify(
      uart_irq(avr_, UART_IRQ_OUT_XOFF),
      [](avr_irq_t*, std::uint32_t full, void* uno) { static_cast<Uno*>(uno)->uart_is_full_ = full != 0; },
      this);
  reset(0);
}

void Uno::reset(int boot_ms) {
  avr_reset(avr_);
  // No echo on the console, and no sleeping while the sketch polls.
  std::uint32_t uart_flags = 0;
  avr_ioctl(avr_, AVR_IOCTL_UART_SET_FLAGS('0'), &uart_flags);
  boot_ms_left_ = boot_ms;
  uart_is_full_ = false;
  incoming_.clear();
  drive_pad_pins();
}

void Uno::run_one_millisecond() {
  if (boot_ms_left_ > 0) {
    --boot_ms_left_;
    incoming_.clear();
    return;
  }
  feed_uart();
  run_cycles(clock_hertz / 1000);
}

void Uno::run_cycles(std::uint32_t cycles) {
  for (const avr_cycle_count_t end = avr_->cycle + cycles; avr_->cycle < end;) {
    const int state = avr_run(avr_);
    if (state == cpu_Done || state == cpu_Crashed) throw std::runtime_error("the sketch crashed");
  }
}

void Uno::set_pad(pads::Pad pad, bool down) {
  pads_down_[pads::index_of(pad)] = down;
  drive_pad_pins();
}

void Uno::spike(pads::Pad pad) {
  set_pad(pad, true);
  run_cycles(clock_hertz / 50'000);
  set_pad(pad, false);
}

void Uno::drive_pad_pins() {
  // Unless a closed switch is also declared external, the next write to the port restores the pull-up.
  avr_ioport_external_t external{.name = 'D', .mask = 0, .value = 0};
  for (int index = 0; index < pads::pad_count; ++index) external.mask |= pads_down_[index] << pad_pins[index];
  avr_ioctl(avr_, AVR_IOCTL_IOPORT_SET_EXTERNAL('D'), &external);
  for (int index = 0; index < pads::pad_count; ++index) {
    // An open switch leaves the pin to the sketch's pull-up.
    const bool pulled_up = (avr_->data[0x2b] >> pad_pins[index]) & 1;
    avr_raise_irq(avr_io_getirq(avr_, AVR_IOCTL_IOPORT_GETIRQ('D'), pad_pins[index]),
                  !pads_down_[index] && pulled_up);
  }
}

std::array<int, pads::pad_count> Uno::duties() const {
  std::array<int, pads::pad_count> duties{};
  for (int index = 0; index < pads::pad_count; ++index) {
    const StripPin& pin = strip_pins[index];
    const auto bit = [&](int address, int which) { return (avr_->data[address] >> which) & 1; };
    // The direction register lies just below the port's. analogWrite turns PWM off at 0 and 255.
    if (!bit(pin.port - 1, pin.port_bit)) continue;
    const bool is_pwm = bit(pin.timer_control, pin.output_enabled_bit);
    duties[index] = is_pwm ? avr_->data[pin.compare] : 255 * bit(pin.port, pin.port_bit);
  }
  return duties;
}

void Uno::receive(std::string_view bytes) {
  incoming_.insert(incoming_.end(), bytes.begin(), bytes.end());
}

void Uno::feed_uart() {
  for (; !incoming_.empty() && !uart_is_full_; incoming_.pop_front()) {
    avr_raise_irq(uart_irq(avr_, UART_IRQ_INPUT), over_the_line(incoming_.front()));
  }
}

int Uno::baud() const {
  // UBRR0, and the bit U2X0 of UCSR0A.
  const int divider = (avr_->data[0xc5] << 8 | avr_->data[0xc4]) + 1;
  const int exact = static_cast<int>(clock_hertz) / divider / ((avr_->data[0xc0] & 2) != 0 ? 8 : 16);
  return (exact + 4800) / 9600 * 9600;
}

std::uint8_t Uno::over_the_line(std::uint8_t byte) const {
  return host_baud_ == 0 || host_baud_ == baud() ? byte : byte | 0xe0;
}

std::string Uno::take_sent() {
  return std::exchange(sent_, {});
}

}  // namespace palestra::simulator
