// Palestra's floor pads, for an Uno R3 or R4. docs/pads-build.md has the wiring and the serial protocol.
// Nothing here waits: every pass reads the line, reads the pads and sets the strips.
#include <Arduino.h>

#include "light_curves.h"

const uint8_t pad_count = light_curves::strip_count;
const char pad_letters[pad_count] = {'Q', 'E', 'Z', 'C'};
const uint8_t strip_pins[pad_count] = {5, 9, 6, 11};
// Each pad is a switch to ground.
const uint8_t pad_pins[pad_count] = {2, 3, 4, 7};

const long baud = 9600;
// A press must last this long, which a spike on a long cable does not. It is short because it adds to every
// reaction time.
const uint8_t press_ms = 3;
// A release must last longer than any bounce.
const uint8_t release_ms = 30;

struct Pad {
  bool down;
  // When the pin last agreed with `down`.
  uint32_t agreed_ms;
};

Pad pads[pad_count];
light_curves::Strips strips;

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

// Gives false if the report does not fit, since writing would then wait for the line.
bool report(char kind, char letter) {
  const char line[] = {'<', kind, letter, '>', '\n'};
  if (!has_room(sizeof line)) return false;
  Serial.write(line, sizeof line);
  return true;
}

void read_commands(uint32_t now_ms) {
  char latest = 0;
  for (int waiting = Serial.available(); waiting > 0; --waiting) {
    const char byte = tolower(Serial.read());
    if (light_curves::is_pattern(byte)) latest = byte;
  }
  if (latest == 0) return;
  strips.show(latest, now_ms);
  if (has_room(kept_for_presses + 1)) report('=', latest);
}

void read_pad(uint8_t index, uint32_t now_ms) {
  Pad& pad = pads[index];
  const bool down = digitalRead(pad_pins[index]) == LOW;
  if (down != pad.down) {
    if (now_ms - pad.agreed_ms < (down ? press_ms : release_ms)) return;
    if (!report(down ? '+' : '-', pad_letters[index])) return;
    pad.down = down;
  }
  pad.agreed_ms = now_ms;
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
