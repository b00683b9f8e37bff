// Writes the picture to WS2812 LEDs, without losing a button's edge or a serial byte meanwhile.
#pragma once
#include <stdint.h>

namespace ring {

const uint8_t COLOUR_ORDERS = 6;

// When the last write became visible.
extern uint32_t litUs;
// Whether anything was written since the strips were set up.
extern bool written;

// Forgets the strips and blanks the picture.
void forget();
// The picture runs through the strips in the order of these calls. What does not fit is left out.
void addStrip(uint8_t pin, uint16_t leds, uint8_t order);

// With `yields`, a button's edge ends a long write early, and the result is false.
bool write(bool yields = false);
void darken();

}
