#include "game.h"

#include <string.h>

#include "buttons.h"
#include "buzz.h"
#include "clock.h"
#include "default_pins.h"
#include "edges.h"
#include "extras.h"
#include "firmata.h"
#include "frame.h"
#include "lamps.h"
#include "picture.h"
#include "piezo.h"
#include "reports.h"
#include "ring.h"
#include "schedule.h"
#include "spin.h"
#include "watch.h"
#include "window.h"

namespace game {

// A picture gives way to buzzers for this long at most, so that a chattering one cannot freeze the ring.
const uint16_t SHOW_YIELDS_US = 25000;
// A checksum of this many LEDs takes 0.1 ms.
const uint8_t LEDS_BETWEEN_LOOKS = 24;

bool held;
uint8_t seats;
static uint32_t silenceUs;
static uint32_t spokeUs;
static bool showDue;
static uint16_t showAskedUs;

void wire(const Wiring& wiring) {
  if (ring::written) ring::darken();
  extras::release();
  firmata::reset();
  seats = wiring.seats;
  extras::wired = gpio::only(wiring.ringPin);
  for (uint8_t pin : wiring.buttonPins) extras::wired |= gpio::only(pin);
  for (uint8_t pin : wiring.lampPins) extras::wired |= gpio::only(pin);
  ring::addStrip(wiring.ringPin, wiring.leds, wiring.order);
  schedule::placeOneLedEach();
  lamps::wire(wiring);
  buttons::wire(wiring);
  setWatching(false);
  showDue = false;
}

void setWatching(bool on) {
  window::close();
  reports::forgetPresses();
  watch::on = false;
  buttons::listen();
  if (on) watch::begin();
}

Wiring noWiring() {
  // Field by field, since a constant of this type would be kept in RAM.
  Wiring wiring;
  memset(&wiring, gpio::NONE, sizeof wiring);
  wiring.leds = wiring.order = wiring.normallyClosed = 0;
  wiring.seats = SEATS;
  return wiring;
}

Wiring defaultWiring() {
  Wiring wiring = noWiring();
  wiring.ringPin = DEFAULT_RING_PIN;
  wiring.leds = SQUARES;
  wiring.seats = SHORT_SEATS;
  memcpy_P(wiring.buttonPins, DEFAULT_BUTTON_PINS, SHORT_SEATS);
  memcpy_P(wiring.buttonPins + SEATS, DEFAULT_BUTTON_PINS + SHORT_SEATS, SHORT_SEATS);
  memcpy_P(wiring.lampPins, DEFAULT_LAMP_PINS, SHORT_SEATS);
  return wiring;
}

void hold(uint32_t silenceMs, const Wiring& wiring) {
  wire(wiring);
  window::id = 0;
  silenceUs = silenceMs * 1000;
  held = true;
}

void release() {
  if (!held) return;
  held = false;
  setWatching(false);
  edges::watch(0);
  lamps::show(0);
  extras::release();
  ring::darken();
}

void hostSpoke() { spokeUs = clock::nowUs(); }

static void judge() {
  if (watch::on) return watch::step();
  Buttons confirmed = buttons::look();
  reports::pressed(confirmed);
  if (window::phase == window::BUZZING) buzz::step(confirmed);
  if (window::phase == window::SPINNING) spin::step(confirmed);
}

bool show(uint16_t checksum) {
  uint16_t crc = frame::CRC_START;
  for (uint8_t first = 0; first < picture::length; first += LEDS_BETWEEN_LOOKS) {
    if (edges::waiting() || buttons::doubtful) judge();
    crc = picture::checksum(crc, first, LEDS_BETWEEN_LOOKS);
  }
  if (crc != checksum) return false;
  if (!showDue) showAskedUs = clock::nowUs();
  showDue = true;
  return true;
}

void cancelShow() { showDue = false; }

static void writeRing() {
  bool yields = buzz::undecided() && uint16_t(clock::nowUs() - showAskedUs) < SHOW_YIELDS_US;
  if (yields && buttons::doubtful) return;
  showDue = !ring::write(yields);
  // A press made during the write starts its confirmation now, ahead of the messages that have queued up.
  if (edges::waiting()) judge();
}

void step() {
  judge();
  if (showDue) writeRing();
  reports::step();
  piezo::step();
  if (clock::reached(clock::nowUs(), spokeUs + silenceUs)) release();
}

}
