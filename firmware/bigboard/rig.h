// How the rig is wired. Seats count from 0 inside the firmware.
#pragma once
#include <stdint.h>

const uint8_t SEATS = 6;
const uint8_t ALL_SEATS = (1 << SEATS) - 1;
// The seats that the short forms of the messages have room for.
const uint8_t SHORT_SEATS = 3;
// The six buzzers, then the six stops.
const uint8_t BUTTONS = 2 * SEATS;
const uint8_t SQUARES = 18;

// A bit for each button.
typedef uint16_t Buttons;

struct Wiring {
  uint8_t ringPin;
  uint8_t leds;
  uint8_t order;
  uint8_t seats;
  uint8_t buttonPins[BUTTONS];
  Buttons normallyClosed;
  uint8_t lampPins[SEATS];
};

// Runs a statement for each bit that is set in `mask`, with `index` its number and `bit` its value.
#define FOR_EACH_OF(Mask, index, mask)                                               \
  for (Mask index = 0, bit = 1, rest = (mask); rest; index++, bit <<= 1, rest >>= 1) \
    if (rest & 1)
#define FOR_EACH_BIT(index, mask) FOR_EACH_OF(uint8_t, index, mask)
#define FOR_EACH_BUTTON(index, mask) FOR_EACH_OF(Buttons, index, mask)
