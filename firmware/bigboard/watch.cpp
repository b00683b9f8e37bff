#include "watch.h"

#include "clock.h"
#include "edges.h"
#include "frame.h"

namespace watch {

const uint16_t STILL_US = 10000;
// A pin that never keeps still gives way to the others after this long.
const uint16_t LONGEST_BOUNCE_US = 40000;
const uint8_t MOST_EDGES = 127;

bool on;
// The levels as last reported, and as last seen for the pin being measured.
static gpio::Levels known;
static uint8_t pin;
// 0 while no pin is being measured.
static uint8_t edgeCount;
static uint16_t firstEdgeUs, lastEdgeUs;

void begin() {
  gpio::Pins inputs = gpio::FREE & ~gpio::highPins({{DDRB, DDRC, DDRD}});
  for (uint8_t each = 0; each < gpio::COUNT; each++) {
    if (inputs & gpio::only(each)) gpio::makeInput(each, true);
  }
  known = edges::watch(inputs);
  edgeCount = 0;
  on = true;
}

static void see(const edges::Sample& sample) {
  if (edgeCount == 0) {
    gpio::Pins outputs = gpio::highPins({{DDRB, DDRC, DDRD}});
    gpio::Pins changed = (gpio::highPins(sample.levels) ^ gpio::highPins(known)) & gpio::FREE & ~outputs;
    if (!changed) return;
    // Pins take turns, starting after the last one measured.
    gpio::Pins bit = gpio::only(pin);
    do {
      bit = ++pin == gpio::COUNT ? 1 : bit << 1;
      if (pin == gpio::COUNT) pin = 0;
    } while (!(changed & bit));
    firstEdgeUs = sample.us;
  }
  gpio::Port port = gpio::portOf(pin);
  uint8_t change = (sample.levels.of[port] ^ known.of[port]) & gpio::maskOf(pin);
  if (!change) return;
  known.of[port] ^= change;
  lastEdgeUs = sample.us;
  if (edgeCount < MOST_EDGES) edgeCount++;
}

void step() {
  uint32_t now = edges::look(see);
  if (edgeCount == 0) return;
  uint16_t bounceUs = lastEdgeUs - firstEdgeUs;
  uint32_t stillUs = now - uint16_t(now - lastEdgeUs) + STILL_US;
  if (bounceUs < LONGEST_BOUNCE_US && !clock::reached(now, stillUs)) return;
  clock::wakeBy(now);
  if (!frame::begin(frame::PIN_CHANGED)) return;
  frame::put(pin);
  frame::put(!(known.of[gpio::portOf(pin)] & gpio::maskOf(pin)));
  frame::put(bounceUs, 3);
  frame::put(edgeCount);
  frame::end();
  edgeCount = 0;
}

}
