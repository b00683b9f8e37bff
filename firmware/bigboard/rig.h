// How the rig is wired. Seats count from 0 inside the firmware.
#pragma once
#include <stdint.h>

const uint8_t SEATS = 3;
const uint8_t ALL_SEATS = (1 << SEATS) - 1;
// The three buzzers, then the three stops.
const uint8_t BUTTONS = 2 * SEATS;
const uint8_t SQUARES = 18;

struct Wiring {
  uint8_t ringPin;
  uint8_t leds;
  uint8_t order;
  uint8_t buttonPins[BUTTONS];
  uint8_t normallyClosed;  // A bit for each button.
  uint8_t lampPins[SEATS];
};

// Runs a statement for each bit that is set in `mask`, with `index` its number and `bit` its value.
#define FOR_EACH_BIT(index, mask)                                                       \
  for (uint8_t index = 0, bit = 1, rest = (mask); rest; index++, bit <<= 1, rest >>= 1) \
    if (rest & 1)
