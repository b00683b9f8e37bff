#include "node_pixel.h"

#include "game.h"
#include "picture.h"
#include "ring.h"
#include "uart.h"
#include "window.h"

namespace node_pixel {

enum Code : uint8_t { CONFIG = 1, SHOW, PIXEL, STRIP, SHIFT };

const uint8_t STRIP_BYTES = 3;
const uint8_t INDEX_BYTES = 2;
const uint8_t COLOUR_BYTES = 4;
const uint8_t LOW_FIVE_BITS = 0x1F;
const uint8_t SHIFT_FORWARD = 0x20;
const uint8_t SHIFT_WRAP = 0x40;

static void configure(frame::Reader& in) {
  ring::forget();
  while (in.left >= STRIP_BYTES) {
    uint8_t orderAndPin = in.byte();
    ring::addStrip(orderAndPin & LOW_FIVE_BITS, in.number(2), orderAndPin >> 5);
  }
}

static bool anotherShowWaits() {
  const uart::Queue& queue = uart::incoming;
  for (uint8_t place = 0; place + 3 < queue.length(); place++) {
    if (queue.peek(place) != frame::START_SYSEX) continue;
    if (queue.peek(place + 1) == SYSEX && queue.peek(place + 2) == SHOW) return true;
  }
  return false;
}

static void paint(uint8_t code, frame::Reader& in) {
  if (window::phase == window::SPINNING) return;
  game::cancelShow();
  if (code == PIXEL && in.left == INDEX_BYTES + COLOUR_BYTES) {
    uint16_t led = in.number(INDEX_BYTES);
    if (led < picture::length) picture::leds[led] = picture::unpack(in.number(COLOUR_BYTES));
  } else if (code == STRIP && in.left == COLOUR_BYTES) {
    picture::fill(picture::unpack(in.number(COLOUR_BYTES)));
  } else if (code == SHIFT && in.left == 1) {
    uint8_t shift = in.byte();
    picture::shift(shift & LOW_FIVE_BITS, shift & SHIFT_FORWARD, shift & SHIFT_WRAP);
  }
}

void obey(frame::Reader in) {
  if (in.left == 0) return;
  uint8_t code = in.byte();
  if (code >= PIXEL) return paint(code, in);
  if (game::held) return;
  if (code == CONFIG) configure(in);
  // Short frames can arrive faster than a long strip is written. Skipping one keeps the queue from
  // overflowing.
  if (code == SHOW && !anotherShowWaits()) ring::write();
}

}
