// Pins by Firmata's numbers: D0 to D13 are 0 to 13, and A0 to A5 are 14 to 19.
#pragma once
#include <avr/io.h>

namespace gpio {

const uint8_t FIRST_FREE = 2;  // D0 and D1 carry the serial line.
const uint8_t FIRST_ANALOG = 14;
const uint8_t COUNT = 20;
const uint8_t NONE = 127;

// A bit for each pin, from bit 0 for D0.
typedef uint32_t Pins;
const Pins FREE = (1UL << COUNT) - (1UL << FIRST_FREE);

// In the order of their registers.
enum Port : uint8_t { B, C, D, PORTS };
struct Levels {
  uint8_t of[PORTS];
};

inline bool isFree(uint8_t pin) { return pin >= FIRST_FREE && pin < COUNT; }
// No pin at all for NONE.
Pins only(uint8_t pin);
Port portOf(uint8_t pin);
uint8_t maskOf(uint8_t pin);
volatile uint8_t& outputRegister(uint8_t pin);

Pins highPins(Levels levels);
Pins highPins();
Levels byPort(Pins pins);

// Makes a pin an output, at the level that it has.
void drive(uint8_t pin);
// Makes a pin an output, and low.
void makeOutput(uint8_t pin);
void makeInput(uint8_t pin, bool pullUp);
// Sets an output's level, or an input's pull-up.
void write(uint8_t pin, bool high);
// Makes every pin a plain input, as after a reset.
void releaseAll();

}
