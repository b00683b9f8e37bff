#include "clock.h"

#include <avr/interrupt.h>

namespace clock {

// The clock starts just short of its wrap, so that every test and every host meets it.
const uint32_t START_US = -4000000L;
// Leaves 12 ms of Timer1's turn for the longest pass of the main loop.
const uint16_t LONGEST_SLEEP_US = 20000;

volatile bool alarmRang;
static uint32_t lastUs;
static Ticks lastTicks;
static uint32_t wakeUs;

// The pin-change interrupt reads Timer1 too, and its 16-bit registers share one latch.
static Ticks ticks() {
  cli();
  Ticks now = TCNT1;
  sei();
  return now;
}

void begin() {
  TCCR1A = 0;
  TCCR1B = _BV(CS11);
  TIMSK1 = _BV(OCIE1A);
  lastTicks = TCNT1 & ~1;
  wakeUs = lastUs = START_US;
}

uint32_t nowUs() {
  Ticks now = ticks() & ~1;
  lastUs += Ticks(now - lastTicks) / 2;
  lastTicks = now;
  return lastUs;
}

uint32_t usAt(Ticks then) { return lastUs - Ticks(lastTicks - (then & ~1)) / 2; }

void wakeBy(uint32_t us) {
  if (before(us, wakeUs)) wakeUs = us;
}

bool reached(uint32_t now, uint32_t dueUs) {
  if (!before(now, dueUs)) return true;
  wakeBy(dueUs);
  return false;
}

void setAlarm() {
  uint32_t now = nowUs();
  Ticks span = before(now, wakeUs) ? Ticks(wakeUs - now) * 2 : 0;
  wakeUs = now + LONGEST_SLEEP_US;
  cli();
  OCR1A = lastTicks + span;
  TIFR1 = _BV(OCF1A);
  alarmRang = Ticks(TCNT1 - lastTicks) >= span;
  sei();
}

}

ISR(TIMER1_COMPA_vect) { clock::alarmRang = true; }
