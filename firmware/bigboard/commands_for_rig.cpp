// The commands that set the rig up and paint it.
#include "commands.h"
#include "game.h"
#include "gpio.h"
#include "picture.h"
#include "ring.h"
#include "schedule.h"
#include "window.h"

namespace commands {

const uint8_t SHORTEST_SILENCE_MS = 100;
const uint8_t RUN_BYTES = 4;

Result hold(Reader& in, const Wiring& wiring) {
  uint32_t silenceMs = in.number(3);
  if (silenceMs < SHORTEST_SILENCE_MS || silenceMs > window::LONGEST_MS) return INVALID;
  game::hold(silenceMs, wiring);
  return OK;
}

bool claim(uint8_t pin, gpio::Pins& taken, gpio::Pins forbidden) {
  taken |= gpio::only(pin);
  return pin == gpio::NONE || (gpio::isFree(pin) && !(forbidden & gpio::only(pin)));
}

Result wire(Reader& in, uint8_t seats) {
  Wiring wiring = game::noWiring();
  wiring.seats = seats;
  wiring.ringPin = in.byte();
  uint16_t leds = in.number(2);
  wiring.leds = leds;
  wiring.order = in.byte();
  gpio::Pins taken = gpio::only(wiring.ringPin);
  bool valid = gpio::isFree(wiring.ringPin) && leds >= 1 && leds <= picture::MAX_LEDS &&
               wiring.order < ring::COLOUR_ORDERS;
  for (uint8_t button = 0; button < BUTTONS; button++) {
    if (button % SEATS >= seats) continue;
    valid &= claim(wiring.buttonPins[button] = in.byte(), taken, gpio::only(wiring.ringPin));
  }
  wiring.normallyClosed = in.byte() & ALL_SEATS;
  wiring.normallyClosed |= in.byte() << SEATS;
  for (uint8_t seat = 0; seat < seats; seat++) valid &= claim(wiring.lampPins[seat] = in.byte(), taken, taken);
  if (!valid) return INVALID;
  game::wire(wiring);
  return OK;
}

Result placeSquares(Reader& in) {
  uint8_t square = in.byte();
  if (square < 1 || in.left % RUN_BYTES || square - 1 + in.left / RUN_BYTES > SQUARES) return INVALID;
  for (Reader check = in; check.left;) {
    if (check.number(2) >= picture::length || check.number(2) > picture::length) return INVALID;
  }
  if (window::phase == window::SPINNING) return BUSY;
  while (in.left) {
    uint8_t first = in.number(2);
    schedule::placeSquare(square++, first, in.number(2));
  }
  return OK;
}

Result paint(Reader& in) {
  uint16_t first = in.number(2);
  uint16_t count = in.number(2);
  if (first + count > picture::length) return INVALID;
  if (window::phase == window::SPINNING) return BUSY;
  game::cancelShow();
  picture::paint(first, count, picture::unpack(in.number(4)));
  return OK;
}

Result show(Reader& in) {
  if (window::phase == window::SPINNING) return BUSY;
  return game::show(in.number(3)) ? OK : MISMATCH;
}

}
