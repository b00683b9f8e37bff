// A log of when watched pins changed. Each entry reads all three ports at once, so that no pin
// is favoured. A pin that has changed is not watched again until the next look(), so a bouncing
// contact can neither fill the log nor delay another's first edge.
#pragma once
#include "clock.h"
#include "gpio.h"

namespace edges {

struct Sample {
  uint32_t us;
  gpio::Levels levels;
};

// Room for a first edge of each of twelve buttons during one write of the LEDs.
const uint8_t LOG_ENTRIES = 16;

// One array a field, which is the quickest for an AVR to fill.
struct Log {
  uint8_t ticksLow[LOG_ENTRIES];
  uint8_t ticksHigh[LOG_ENTRIES];
  uint8_t levels[gpio::PORTS][LOG_ENTRIES];
  uint8_t head;
  uint8_t tail;
};

extern volatile Log log;

void begin();
// Watches these pins and no others, and returns their levels once new pull-ups have settled.
gpio::Levels watch(gpio::Pins pins);
inline bool waiting() { return log.head != log.tail; }
// Shows `see` each logged sample in turn and then a fresh one, and returns the time of that.
uint32_t look(void (*see)(const Sample&));

// The body of the pin-change interrupt. GPIOR0 to GPIOR2 hold the complement of the levels at the last look.
inline __attribute__((always_inline)) void record() {
  PCIFR = _BV(PCIF0) | _BV(PCIF1) | _BV(PCIF2);
  uint8_t b = PINB, c = PINC, d = PIND;
  uint8_t place = log.head;
  volatile uint8_t* entry = log.ticksLow + place;
  // Hides the address from the optimizer, which would otherwise work it out again for each field. It is
  // moved on by one as well, since an AVR reaches only 63 bytes past a pointer.
  asm volatile("st %a0+, %1" : "+b"(entry) : "r"(TCNT1L) : "memory");
  entry[LOG_ENTRIES - 1] = TCNT1H;
  entry[(2 + gpio::B) * LOG_ENTRIES - 1] = b;
  entry[(2 + gpio::C) * LOG_ENTRIES - 1] = c;
  entry[(2 + gpio::D) * LOG_ENTRIES - 1] = d;
  PCMSK0 &= b ^ GPIOR0;
  PCMSK1 &= c ^ GPIOR1;
  PCMSK2 &= d ^ GPIOR2;
  place = uint8_t(place + 1) % LOG_ENTRIES;
  if (place != log.tail) log.head = place;
}

}
