#include "buttons.h"

#include "clock.h"
#include "edges.h"

namespace buttons {

// Ten times the longest spike that a long cable is expected to pick up.
const uint16_t CONFIRM_US = 200;
// A contact that stays open this long after an edge was not bouncing.
const uint16_t SPIKE_OVER_US = 2000;
const uint16_t DEBOUNCE_RELEASE_US = 10000;
// A pin that chatters for longer is timed anew, so that it cannot hold up a ruling.
const uint16_t LONGEST_DOUBT_US = 20000;
// Longer than any lockout, and far short of the clock's wrap.
const uint32_t RECENT_US = 20000000;

// The times are the clock's low 16 bits, enough for the spans above.
struct Contact {
  gpio::Port port;
  uint8_t mask;
  uint16_t firstEdgeUs;
  uint16_t stillSinceUs;
};

Buttons down, doubtful;
uint8_t recent;
uint32_t pressUs[BUTTONS];
uint32_t lookedUs;

static Contact contacts[BUTTONS];
static Buttons highWhenPressed;
static Buttons closed;
static Buttons stirred;

static Buttons closedIn(const gpio::Levels& levels) {
  Buttons low = 0;
  for (const Contact* contact = contacts + BUTTONS; contact-- != contacts;) {
    low <<= 1;
    if (~levels.of[contact->port] & contact->mask) low++;
  }
  return low ^ highWhenPressed;
}

void wire(const Wiring& wiring) {
  highWhenPressed = 0;
  for (uint8_t button = 0; button < BUTTONS; button++) {
    uint8_t pin = wiring.buttonPins[button];
    contacts[button] = {};
    if (pin == gpio::NONE) continue;
    contacts[button].port = gpio::portOf(pin);
    contacts[button].mask = gpio::maskOf(pin);
    highWhenPressed |= wiring.normallyClosed & 1 << button;
    gpio::makeInput(pin, true);
  }
}

void listen() {
  gpio::Levels masks = {};
  for (const Contact& contact : contacts) masks.of[contact.port] |= contact.mask;
  down = closed = closedIn(edges::watch(gpio::highPins(masks)));
  doubtful = recent = 0;
}

static void see(const edges::Sample& sample) {
  Buttons changed = closed ^ closedIn(sample.levels);
  closed ^= changed;
  stirred |= changed;
  FOR_EACH_BUTTON(button, changed & closed & ~down & ~doubtful) {
    contacts[button].firstEdgeUs = sample.us;
    doubtful |= bit;
  }
}

static uint32_t firstEdgeUs(uint8_t button) {
  return lookedUs - uint16_t(lookedUs - contacts[button].firstEdgeUs);
}

Buttons look() {
  stirred = 0;
  lookedUs = edges::look(see);
  uint16_t now = lookedUs;
  // The log has only a pin's first change, so its stillness can be counted only from this look.
  FOR_EACH_BUTTON(button, stirred) {
    Contact& contact = contacts[button];
    contact.stillSinceUs = now;
    if (uint16_t(now - contact.firstEdgeUs) > LONGEST_DOUBT_US) contact.firstEdgeUs = now;
  }

  Buttons confirmed = 0;
  FOR_EACH_BUTTON(button, doubtful | (down & ~closed)) {
    uint16_t neededUs = closed & bit ? CONFIRM_US : doubtful & bit ? SPIKE_OVER_US : DEBOUNCE_RELEASE_US;
    uint16_t stillUs = now - contacts[button].stillSinceUs;
    if (stillUs < neededUs) {
      clock::wakeBy(lookedUs + (neededUs - stillUs));
      continue;
    }
    doubtful &= ~bit;
    down &= ~bit;
    if (!(closed & bit)) continue;
    confirmed |= bit;
    pressUs[button] = firstEdgeUs(button);
  }
  down |= confirmed;

  recent |= confirmed & ALL_SEATS;
  FOR_EACH_BIT(button, recent) {
    if (lookedUs - pressUs[button] > RECENT_US) recent &= ~bit;
  }
  return confirmed;
}

bool inDoubtBy(Buttons which, uint32_t us) {
  FOR_EACH_BUTTON(button, which & doubtful) {
    if (!clock::before(us, firstEdgeUs(button))) return true;
  }
  return false;
}

}
