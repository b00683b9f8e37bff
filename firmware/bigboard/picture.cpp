#include "picture.h"

#include <util/crc16.h>

namespace picture {

Colour leds[MAX_LEDS];
uint8_t length;

static uint8_t within(uint8_t first, uint8_t count) {
  if (first >= length) return 0;
  return count < length - first ? count : length - first;
}

void paint(uint8_t first, uint8_t count, Colour colour) {
  Colour* led = leds + first;
  for (uint8_t left = within(first, count); left; left--) *led++ = colour;
}

static void reverse(Colour* from, Colour* end) {
  while (from + 1 < end) {
    Colour kept = *from;
    *from++ = *--end;
    *end = kept;
  }
}

void shift(uint8_t places, bool forward, bool wrap) {
  if (length == 0) return;
  // Three reversals rotate in place, and take no longer for 31 places than for one.
  uint8_t split = forward ? length - places % length : places % length;
  reverse(leds, leds + split);
  reverse(leds + split, leds + length);
  reverse(leds, leds + length);
  if (!wrap) paint(forward || places > length ? 0 : length - places, places, {});
}

uint16_t checksum(uint16_t crc, uint8_t first, uint8_t count) {
  const Colour* led = leds + first;
  for (uint8_t left = within(first, count); left; left--, led++) {
    crc = _crc_ccitt_update(_crc_ccitt_update(_crc_ccitt_update(crc, led->red), led->green), led->blue);
  }
  return crc;
}

}
