#include "schedule.h"

#include <util/crc16.h>

#include "frame.h"
#include "rig.h"

namespace schedule {

struct Run {
  uint8_t first, count;
};

// A hop is five bits, kept as four and one, which saves 75 bytes of RAM over a byte each.
static uint8_t lowBits[MAX_HOPS / 2];
static uint8_t topBits[MAX_HOPS / 8];
static Run runs[SQUARES];

void set(uint8_t hop, uint8_t square) {
  uint8_t index = square - 1;
  uint8_t& pair = lowBits[hop / 2];
  pair = hop % 2 ? (pair & 0x0F) | index << 4 : (pair & 0xF0) | (index & 0x0F);
  if (index & 0x10) topBits[hop / 8] |= 1 << hop % 8;
  else topBits[hop / 8] &= ~(1 << hop % 8);
}

uint8_t squareOf(uint8_t hop) {
  uint8_t pair = lowBits[hop / 2];
  return 1 + (hop % 2 ? pair >> 4 : pair & 0x0F) + (topBits[hop / 8] & 1 << hop % 8 ? 0x10 : 0);
}

uint16_t checksum(uint8_t hops) {
  uint16_t crc = frame::CRC_START;
  for (uint8_t hop = 0; hop < hops; hop++) crc = _crc_ccitt_update(crc, squareOf(hop));
  return crc;
}

void placeSquare(uint8_t square, uint8_t firstLed, uint8_t leds) { runs[square - 1] = {firstLed, leds}; }

void placeOneLedEach() {
  for (uint8_t led = 0; led < SQUARES; led++) runs[led] = {led, led < picture::length};
}

void paintSquare(uint8_t square, picture::Colour colour) {
  Run run = runs[square - 1];
  picture::paint(run.first, run.count, colour);
  if (run.count > 0 && run.first + run.count > picture::length) {
    picture::paint(0, run.first + run.count - picture::length, colour);
  }
}

}
