// The square of each hop of a spin, and the LEDs of each square. Squares count from 1.
#pragma once
#include "picture.h"

namespace schedule {

const uint8_t MAX_HOPS = 200;

void set(uint8_t hop, uint8_t square);
uint8_t squareOf(uint8_t hop);
uint16_t checksum(uint8_t hops);

void placeSquare(uint8_t square, uint8_t firstLed, uint8_t leds);
void placeOneLedEach();
void paintSquare(uint8_t square, picture::Colour colour);

}
