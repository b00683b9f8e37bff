#include "gpio.h"

namespace gpio {

const uint8_t FIRST_OF_B = 8;
const uint8_t REGISTERS_PER_PORT = 3;
const uint8_t SIX_PINS = 0x3F;

Pins only(uint8_t pin) { return pin < COUNT ? 1UL << pin : 0; }

Port portOf(uint8_t pin) { return pin < FIRST_OF_B ? D : pin < FIRST_ANALOG ? B : C; }

uint8_t maskOf(uint8_t pin) { return 1 << (pin < FIRST_ANALOG ? pin % 8 : pin - FIRST_ANALOG); }

volatile uint8_t& outputRegister(uint8_t pin) { return (&PORTB)[portOf(pin) * REGISTERS_PER_PORT]; }

static volatile uint8_t& directionRegister(uint8_t pin) { return (&DDRB)[portOf(pin) * REGISTERS_PER_PORT]; }

Pins highPins(Levels levels) {
  uint16_t fromD8 = (levels.of[B] & SIX_PINS) | (levels.of[C] & SIX_PINS) << (FIRST_ANALOG - FIRST_OF_B);
  return Pins(fromD8) << FIRST_OF_B | levels.of[D];
}

Pins highPins() { return highPins({{PINB, PINC, PIND}}); }

Levels byPort(Pins pins) {
  return {{uint8_t(pins >> FIRST_OF_B & SIX_PINS), uint8_t(pins >> FIRST_ANALOG), uint8_t(pins)}};
}

void write(uint8_t pin, bool high) {
  if (high) outputRegister(pin) |= maskOf(pin);
  else outputRegister(pin) &= ~maskOf(pin);
}

void drive(uint8_t pin) { directionRegister(pin) |= maskOf(pin); }

void makeOutput(uint8_t pin) {
  write(pin, false);
  drive(pin);
}

void makeInput(uint8_t pin, bool pullUp) {
  directionRegister(pin) &= ~maskOf(pin);
  write(pin, pullUp);
}

void releaseAll() {
  for (uint8_t pin = FIRST_FREE; pin < COUNT; pin++) makeInput(pin, false);
}

}
