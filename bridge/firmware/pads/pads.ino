// Palestra's floor pads, for an Uno R3 or R4. docs/pads-build.md has the wiring and the serial protocol.
// Only a change of speed waits: every pass reads the line, reads the pads and sets the strips.
#include <Arduino.h>

#include "light_curves.h"

const uint8_t pad_count = light_curves::strip_count;
const char pad_letters[pad_count] = {'Q', 'E', 'Z', 'C'};
const uint8_t strip_pins[pad_count] = {5, 9, 6, 11};
// Each pad is a switch to ground.
const uint8_t pad_pins[pad_count] = {2, 3, 4, 7};

const long baud = 9600;
// The Uno's bootloader uses this speed too, so the USB chip of any board that can be flashed manages it.
const long fast_baud = 115200;
const char fast_request[] = "[115200]";
// A host that says nothing for this long at the fast speed has gone, and the next one starts at the slow
// speed.
const uint16_t silence_ms = 1500;
// A press counts from its first edge. These readings take about 40 microseconds, which outlasts a spike on a
// long cable.
const uint8_t press_readings = 10;
// A release must last longer than any bounce.
const uint8_t release_ms = 30;

struct Pad {
  bool down;
  // What the host has been told. A change waits here until it can be reported, so none is lost.
  bool told_down;
  // When the pin last agreed with `down`.
  uint32_t agreed_ms;
};

Pad pads[pad_count];
light_curves::Strips strips;

// `changing` lasts until the host has been heard at the fast speed.
enum class Speed : uint8_t { slow, changing, fast };
Speed speed = Speed::slow;
uint32_t heard_ms;
// How much of `fast_request` has come.
uint8_t request_length;

#ifdef SERIAL_TX_BUFFER_SIZE
// Half of the buffer is kept for presses.
const int kept_for_presses = SERIAL_TX_BUFFER_SIZE / 2;
bool has_room(int bytes) {
  return Serial.availableForWrite() >= bytes;
}
#else
// Other cores, such as the Uno R4's, do not say how much room there is. A report may then wait for the line.
const int kept_for_presses = 0;
bool has_room(int /*bytes*/) {
  return true;
}
#endif

// Gives false if the host would miss the report, or if writing would wait for the line.
bool report(char kind, char letter) {
  const char line[] = {'<', kind, letter, '>', '\n'};
  if (speed == Speed::changing || !has_room(sizeof line)) return false;
  Serial.write(line, sizeof line);
  return true;
}

void change_speed(Speed to) {
  Serial.flush();
  Serial.end();
  Serial.begin(to == Speed::slow ? baud : fast_baud);
  speed = to;
}

bool ends_request(char byte) {
  request_length = byte == fast_request[request_length] ? request_length + 1 : byte == fast_request[0];
  if (fast_request[request_length] != 0) return false;
  request_length = 0;
  return true;
}

void read_commands(uint32_t now_ms) {
  char latest = 0;
  bool is_called = false;
  bool wants_speed = false;
  for (int waiting = Serial.available(); waiting > 0; --waiting) {
    const char byte = tolower(Serial.read());
    if (light_curves::is_pattern(byte)) latest = byte;
    is_called |= byte == '.';
    wants_speed |= ends_request(byte);
  }
  if (latest != 0 || is_called) {
    heard_ms = now_ms;
    if (speed == Speed::changing) speed = Speed::fast;
  }
  if (latest != 0) {
    strips.show(latest, now_ms);
    if (has_room(kept_for_presses + 1)) report('=', latest);
  }
  if (speed != Speed::slow) {
    if (is_called && has_room(kept_for_presses + 1)) report('O', 'K');
    if (now_ms - heard_ms > silence_ms) change_speed(Speed::slow);
  } else if (wants_speed) {
    Serial.print(F("<BAUD 115200>\n"));
    change_speed(Speed::changing);
    heard_ms = now_ms;
  }
}

bool stays_low(uint8_t pin) {
  for (uint8_t reading = 0; reading < press_readings; ++reading) {
    if (digitalRead(pin) != LOW) return false;
  }
  return true;
}

void read_pad(uint8_t index, uint32_t now_ms) {
  Pad& pad = pads[index];
  const bool down = digitalRead(pad_pins[index]) == LOW;
  if (down == pad.down) {
    pad.agreed_ms = now_ms;
  } else if (pad.told_down == pad.down &&
             (down ? stays_low(pad_pins[index]) : now_ms - pad.agreed_ms >= release_ms)) {
    pad.down = down;
    pad.agreed_ms = now_ms;
  }
  if (pad.told_down != pad.down && report(pad.down ? '+' : '-', pad_letters[index])) pad.told_down = pad.down;
}

void setup() {
  for (uint8_t index = 0; index < pad_count; ++index) {
    pinMode(strip_pins[index], OUTPUT);
    pinMode(pad_pins[index], INPUT_PULLUP);
  }
  Serial.begin(baud);
  Serial.print(F("<PADS 1>\n"));
}

void loop() {
  const uint32_t now_ms = millis();
  read_commands(now_ms);
  for (uint8_t index = 0; index < pad_count; ++index) {
    read_pad(index, now_ms);
    analogWrite(strip_pins[index], strips.level(index, now_ms));
  }
}
