#pragma once

// As much of a core like the Uno R4's as the sketch uses. It has no SERIAL_TX_BUFFER_SIZE, and never admits
// to having room. The line is standard input and output, and the pad on pin 2 is held down.
#include <cctype>
#include <cstdint>
#include <cstdio>

enum { LOW, HIGH, OUTPUT, INPUT_PULLUP };
#define F(text) text

struct {
  void begin(long) {}
  void flush() {}
  void end() {}
  int available() { return std::feof(stdin) ? 0 : 1; }
  int read() { return std::getchar(); }
  int availableForWrite() { return 0; }
  void write(const char* bytes, size_t count) { std::fwrite(bytes, 1, count, stdout); }
  void print(const char* text) { std::fputs(text, stdout); }
} Serial;

uint32_t clock_ms = 0;
uint32_t millis() {
  return clock_ms;
}
void pinMode(int, int) {}
void analogWrite(int, int) {}
int digitalRead(int pin) {
  return pin == 2 ? LOW : HIGH;
}

void setup();
void loop();
int main() {
  for (setup(); clock_ms < 50; ++clock_ms) loop();
}
