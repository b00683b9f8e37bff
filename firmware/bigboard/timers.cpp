#include "timers.h"

#include <avr/io.h>

namespace timers {

// Both timers have their registers in this order, and the same bits in the first.
struct Registers {
  uint8_t control, clock, count, compare[2];
};

static bool onTimer0(uint8_t pin) { return pin == 5 || pin == 6; }
static bool onChannelB(uint8_t pin) { return pin == 3 || pin == 5; }

static volatile Registers& timerOf(uint8_t pin) {
  return *reinterpret_cast<volatile Registers*>(onTimer0(pin) ? &TCCR0A : &TCCR2A);
}

static uint8_t pwmBit(uint8_t pin) { return !reach(pin) ? 0 : onChannelB(pin) ? _BV(COM0B1) : _BV(COM0A1); }

static void start(uint8_t pin) { timerOf(pin).clock = onTimer0(pin) ? _BV(CS01) | _BV(CS00) : _BV(CS22); }

void reset() { TCCR0A = TCCR0B = TCCR2A = TCCR2B = 0; }

bool reach(uint8_t pin) { return onTimer0(pin) || pin == 3 || pin == 11; }

bool areShared(uint8_t pin, uint8_t otherPin) {
  return reach(pin) && reach(otherPin) && onTimer0(pin) == onTimer0(otherPin);
}

bool drive(uint8_t pin) { return timerOf(pin).control & pwmBit(pin); }

void letGo(uint8_t pin) { timerOf(pin).control &= ~pwmBit(pin); }

void pwm(uint8_t pin, uint8_t duty) {
  timerOf(pin).compare[onChannelB(pin)] = duty;
  timerOf(pin).control |= pwmBit(pin) | _BV(WGM00);
  start(pin);
}

uint8_t dutyOf(uint8_t pin) { return timerOf(pin).compare[onChannelB(pin)]; }

void squareWave(uint8_t pin, uint8_t top) {
  volatile Registers& timer = timerOf(pin);
  timer.clock = timer.control = 0;
  if (top == 0) return;
  // The bit below a channel's PWM bit makes it toggle at each match.
  timer.control = pwmBit(pin) >> 1 | _BV(WGM01);
  timer.count = 0;
  timer.compare[0] = timer.compare[1] = top;
  start(pin);
}

}
