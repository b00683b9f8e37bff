#include "edges.h"

#include <avr/interrupt.h>
#include <util/delay.h>

namespace edges {

// Four time constants of a 50 kΩ pull-up into the 1 nF of 10 m of cable.
const uint8_t PULL_UP_SETTLES_US = 200;

volatile Log log;
static gpio::Levels watched;

void begin() { PCICR = _BV(PCIE0) | _BV(PCIE1) | _BV(PCIE2); }

struct Fresh {
  clock::Ticks ticks;
  gpio::Levels levels;
  uint8_t logEnd;
};

// The pins are watched again before they are read, so that no edge can fall between the two.
static inline __attribute__((always_inline)) Fresh watchAgain() {
  cli();
  PCMSK0 = watched.of[gpio::B];
  PCMSK1 = watched.of[gpio::C];
  PCMSK2 = watched.of[gpio::D];
  uint8_t b = PINB, c = PINC, d = PIND;
  clock::Ticks ticks = TCNT1;
  GPIOR0 = ~b;
  GPIOR1 = ~c;
  GPIOR2 = ~d;
  uint8_t logEnd = log.head;
  sei();
  return {ticks, {{b, c, d}}, logEnd};
}

gpio::Levels watch(gpio::Pins pins) {
  watched = gpio::byPort(pins);
  _delay_us(PULL_UP_SETTLES_US);
  Fresh fresh = watchAgain();
  log.tail = fresh.logEnd;
  return fresh.levels;
}

uint32_t look(void (*see)(const Sample&)) {
  Fresh fresh = watchAgain();
  clock::nowUs();
  for (uint8_t place = log.tail; place != fresh.logEnd; log.tail = place = uint8_t(place + 1) % LOG_ENTRIES) {
    uint32_t us = clock::usAt(log.ticksHigh[place] << 8 | log.ticksLow[place]);
    see({us, {{log.levels[gpio::B][place], log.levels[gpio::C][place], log.levels[gpio::D][place]}}});
  }
  uint32_t us = clock::usAt(fresh.ticks);
  see({us, fresh.levels});
  return us;
}

}

ISR(PCINT0_vect) { edges::record(); }
ISR(PCINT1_vect, ISR_ALIASOF(PCINT0_vect));
ISR(PCINT2_vect, ISR_ALIASOF(PCINT0_vect));
