// The colour of each LED, as the next write of the ring will show it.
#pragma once
#include <stdint.h>

namespace picture {

const uint8_t MAX_LEDS = 144;

struct Colour {
  uint8_t red, green, blue;
};

inline Colour unpack(uint32_t rgb) { return {uint8_t(rgb >> 16), uint8_t(rgb >> 8), uint8_t(rgb)}; }

extern Colour leds[MAX_LEDS];
extern uint8_t length;

// Leaves out whatever lies past the last LED.
void paint(uint8_t first, uint8_t count, Colour colour);
inline void fill(Colour colour) { paint(0, length, colour); }
void shift(uint8_t places, bool forward, bool wrap);
// Carries a CRC on over `count` LEDs.
uint16_t checksum(uint16_t crc, uint8_t first, uint8_t count);

}
