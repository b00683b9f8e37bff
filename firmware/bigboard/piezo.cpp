#include "piezo.h"

#include "clock.h"
#include "gpio.h"
#include "timers.h"

namespace piezo {

// Near a small disc's resonance, where it is loudest.
const uint16_t TICK_HZ = 3125;

struct Note {
  uint16_t hz;
  uint8_t centiseconds;
};

static uint8_t pin = gpio::NONE;
static Note notes[MAX_NOTES];
static uint8_t count, next;
static uint32_t nextUs;

static void sound(uint16_t hz) {
  if (pin != gpio::NONE) timers::squareWave(pin, hz ? (timers::COUNTS_A_SECOND / 2 + hz / 2) / hz - 1 : 0);
}

void wire(uint8_t newPin) {
  hush();
  pin = newPin;
  if (pin != gpio::NONE) gpio::makeOutput(pin);
}

bool hasTimerOf(uint8_t other) { return pin != gpio::NONE && timers::areShared(pin, other); }

void hush() {
  sound(0);
  count = next = 0;
}

void add(uint16_t hz, uint8_t centiseconds) {
  if (pin != gpio::NONE) notes[count++] = {hz, centiseconds};
}

void tick() {
  hush();
  add(TICK_HZ, 1);
}

void step() {
  if (count == 0) return;
  uint32_t now = clock::nowUs();
  if (next > 0 && !clock::reached(now, nextUs)) return;
  if (next == count) return hush();
  Note note = notes[next++];
  sound(note.hz);
  nextUs = now + note.centiseconds * 10000UL;
  clock::wakeBy(nextUs);
}

}
