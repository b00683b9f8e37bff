#include "ring.h"

#include <avr/interrupt.h>
#include <avr/pgmspace.h>

#include "clock.h"
#include "edges.h"
#include "gpio.h"
#include "picture.h"
#include "uart.h"

namespace ring {

const uint8_t MAX_STRIPS = 8;
// From the WS2812B's datasheets: the first version shows a frame after 50 µs of low, and the
// latest needs 280 µs before it takes another.
const uint8_t LATCH_US = 50;
const uint16_t BETWEEN_FRAMES_US = 300;
// An edge is stamped this long after it happens. The light is stamped as late, so that the two compare.
const uint8_t STAMP_LAG_US = 2;
// So few LEDs are written in 0.2 ms, which still lets a lamp light within 1 ms of a buzz.
const uint8_t WORTH_FINISHING_LEDS = 6;

// The places in a Colour of the three bytes to send, two bits each, then a 1 to end on.
constexpr uint8_t sending(uint8_t first, uint8_t second, uint8_t third) {
  return first | second << 2 | third << 4 | 1 << 6;
}
enum { RED, GREEN, BLUE };
const uint8_t ORDERS[COLOUR_ORDERS] PROGMEM = {
    sending(GREEN, RED, BLUE), sending(RED, GREEN, BLUE), sending(BLUE, RED, GREEN),
    sending(RED, BLUE, GREEN), sending(GREEN, BLUE, RED), sending(BLUE, GREEN, RED),
};

struct Strip {
  uint8_t pin : 5;
  uint8_t order : 3;
  uint8_t leds;
};

uint32_t litUs;
bool written;
static Strip strips[MAX_STRIPS];
static uint8_t stripCount;

void forget() {
  picture::fill({});
  picture::length = stripCount = 0;
  written = false;
}

void addStrip(uint8_t pin, uint16_t leds, uint8_t order) {
  uint8_t room = picture::MAX_LEDS - picture::length;
  if (leds > room) leds = room;
  if (leds == 0 || stripCount == MAX_STRIPS || !gpio::isFree(pin) || order >= COLOUR_ORDERS) return;
  strips[stripCount++] = {pin, order, uint8_t(leds)};
  picture::length += leds;
  gpio::makeOutput(pin);
}

// Sends the top bit of `byte` and shifts it out: high for 375 ns for a 0, and 750 ns for a 1.
static inline __attribute__((always_inline)) void pulse(volatile uint8_t* port, uint8_t high, uint8_t low,
                                                        uint8_t& byte) {
  asm volatile(
      "st %a[port], %[high]\n\t"
      "rjmp .+0\n\t"
      "nop\n\t"
      "sbrs %[byte], 7\n\t"
      "st %a[port], %[low]\n\t"
      "lsl %[byte]\n\t"
      "rjmp .+0\n\t"
      "rjmp .+0\n\t"
      "st %a[port], %[low]"
      : [byte] "+r"(byte)
      : [port] "x"(port), [high] "r"(high), [low] "r"(low));
}

// Interrupts are off, so the gaps between bits do their work: buttons within a byte, and the serial
// line after it. No gap has both, since older LEDs take a pause of 5 µs for the frame's end.
static __attribute__((noinline)) bool writeStrip(Strip strip, const picture::Colour* led,
                                                 uint8_t yieldAbove) {
  volatile uint8_t* port = &gpio::outputRegister(strip.pin);
  uint8_t high = *port | gpio::maskOf(strip.pin);
  uint8_t low = *port & ~gpio::maskOf(strip.pin);
  uint8_t order = pgm_read_byte(ORDERS + strip.order);
  uint8_t left = strip.leds;
  cli();
  do {
    for (uint8_t places = order; places != 1; places >>= 2) {
      uint8_t byte = (&led->red)[places & 3];
      for (uint8_t bits = 8;;) {
        pulse(port, high, low, byte);
        if (--bits == 0) break;
        if (__builtin_expect(PCIFR, 0)) edges::record();
      }
      uart::receiveIfAny();
    }
    led++;
  } while (--left && !(left > yieldAbove && edges::waiting()));
  clock::Ticks end = TCNT1;
  sei();
  clock::nowUs();
  litUs = clock::usAt(end) + LATCH_US + STAMP_LAG_US;
  return left == 0;
}

bool write(bool yields) {
  while (clock::nowUs() - (litUs - LATCH_US) < BETWEEN_FRAMES_US) {
    if (yields && edges::waiting()) return false;
  }
  written = true;
  const picture::Colour* led = picture::leds;
  for (const Strip* strip = strips; strip != strips + stripCount; led += strip++->leds) {
    if (!writeStrip(*strip, led, yields ? WORTH_FINISHING_LEDS : picture::MAX_LEDS)) return false;
  }
  return true;
}

void darken() {
  picture::fill({});
  write();
}

}
