#include "commands.h"

#include <avr/pgmspace.h>

#include "buttons.h"
#include "buzz.h"
#include "clock.h"
#include "game.h"
#include "gpio.h"
#include "lamps.h"
#include "picture.h"
#include "reports.h"
#include "ring.h"
#include "schedule.h"
#include "spin.h"
#include "watch.h"
#include "window.h"

namespace commands {

using frame::Reader;

const uint8_t PROTOCOL_VERSION = 1;
const uint8_t SHORTEST_SILENCE_MS = 100;
const uint16_t LONGEST_GATHER_MS = 2000;
const uint16_t SHORTEST_HOP_US = 1000;
const uint32_t LONGEST_HOP_US = 10000000;
const uint8_t RUN_BYTES = 4;

enum Code : uint8_t {
  IDENTIFY = 1, PING, HOLD, RELEASE, WIRING, SQUARE_RUNS, PAINT, SHOW, LAMPS,
  OPEN_BUZZERS, BUZZ, SCHEDULE, SPIN, STOP, CLOSE, HEARD, WATCH, CODES_END
};
// The bytes of each command's fields. SQUARE_RUNS and SCHEDULE go on with a list.
const uint8_t FIELD_BYTES[CODES_END - IDENTIFY] PROGMEM = {0, 0, 3, 0, 15, 1, 8, 3, 1, 18, 8, 2, 23, 5, 2, 7, 1};

enum Result : uint8_t { OK, NOT_HELD, INVALID, MISMATCH, BUSY };

// RAM comes up with arbitrary bits and keeps them through a reset.
static uint16_t bootId __attribute__((section(".noinit")));

static void sendHello() {
  if (!frame::begin(frame::HELLO)) return;
  frame::put(PROTOCOL_VERSION);
  frame::put(bootId, 2);
  frame::end();
}

void begin() {
  bootId++;
  sendHello();
}

static void sendStatus(uint8_t seq) {
  uint32_t now = clock::nowUs();
  uint8_t down = game::held && !watch::on ? buttons::down : 0;
  if (!frame::begin(frame::STATUS)) return;
  frame::put(seq);
  frame::put(bootId, 2);
  frame::put(now, 5);
  frame::put(game::held);
  frame::put(window::phase == window::CLOSED ? 0 : window::id, 2);
  frame::put(down & ALL_SEATS);
  frame::put(down >> SEATS);
  frame::put(~gpio::highPins() & gpio::FREE, 3);
  frame::end();
}

static Result hold(Reader& in) {
  uint32_t silenceMs = in.number(3);
  if (silenceMs < SHORTEST_SILENCE_MS || silenceMs > window::LONGEST_MS) return INVALID;
  game::hold(silenceMs);
  return OK;
}

// Adds a pin to `taken`. False if it is no usable pin, or is among `forbidden`.
static bool claim(uint8_t pin, gpio::Pins& taken, gpio::Pins forbidden) {
  taken |= gpio::only(pin);
  return pin == gpio::NONE || (gpio::isFree(pin) && !(forbidden & gpio::only(pin)));
}

static Result wire(Reader& in) {
  Wiring wiring;
  wiring.ringPin = in.byte();
  uint16_t leds = in.number(2);
  wiring.leds = leds;
  wiring.order = in.byte();
  gpio::Pins taken = gpio::only(wiring.ringPin);
  bool valid = gpio::isFree(wiring.ringPin) && leds >= 1 && leds <= picture::MAX_LEDS && wiring.order < ring::COLOUR_ORDERS;
  for (uint8_t& pin : wiring.buttonPins) valid &= claim(pin = in.byte(), taken, gpio::only(wiring.ringPin));
  wiring.normallyClosed = in.byte() & ALL_SEATS;
  wiring.normallyClosed |= in.byte() << SEATS;
  for (uint8_t& pin : wiring.lampPins) valid &= claim(pin = in.byte(), taken, gpio::Pins(taken));
  if (!valid) return INVALID;
  game::wire(wiring);
  return OK;
}

static Result placeSquares(Reader& in) {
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

static Result paint(Reader& in) {
  uint16_t first = in.number(2);
  uint16_t count = in.number(2);
  if (first + count > picture::length) return INVALID;
  if (!game::mayPaint()) return BUSY;
  picture::paint(first, count, picture::unpack(in.number(4)));
  return OK;
}

static Result show(Reader& in) {
  if (window::phase == window::SPINNING) return BUSY;
  return game::show(in.number(3)) ? OK : MISMATCH;
}

static Result openBuzzers(Reader& in) {
  uint16_t id = in.number(2);
  buzz::Terms terms;
  terms.seats = in.byte() & ALL_SEATS;
  terms.ms = in.number(3);
  terms.lockoutMs = in.number(2);
  for (uint16_t& ms : terms.deafMs) ms = in.number(2);
  terms.gatherMs = in.number(2);
  terms.lamp = in.byte();
  terms.draw = in.byte();
  if (id == 0 || terms.ms > window::LONGEST_MS || terms.gatherMs > LONGEST_GATHER_MS) return INVALID;
  if (watch::on) return BUSY;
  if (id != window::id) buzz::open(id, terms);
  return OK;
}

static Result buzzFromHost(Reader& in) {
  uint16_t id = in.number(2);
  uint8_t seat = in.byte() - 1;
  if (seat >= SEATS) return INVALID;
  if (id == window::id && window::phase == window::BUZZING) buzz::pressFromHost(seat, in.number(5));
  return OK;
}

static Result loadSchedule(Reader& in) {
  uint16_t hop = in.number(2);
  if (hop + in.left > schedule::MAX_HOPS) return INVALID;
  for (Reader check = in; check.left;) {
    if (uint8_t(check.byte() - 1) >= SQUARES) return INVALID;
  }
  if (window::phase == window::SPINNING) return BUSY;
  while (in.left) schedule::set(hop++, in.byte());
  return OK;
}

static Result openSpin(Reader& in) {
  uint16_t id = in.number(2);
  spin::Terms terms;
  terms.seat = in.byte() - 1;
  uint16_t hops = in.number(2);
  terms.hops = hops;
  uint16_t checksum = in.number(3);
  terms.hopUs = in.number(4);
  uint32_t ms = in.number(3);
  terms.colour = picture::unpack(in.number(4));
  terms.restColour = picture::unpack(in.number(4));
  if (id == 0 || terms.seat >= SEATS || hops < 1 || hops > schedule::MAX_HOPS) return INVALID;
  if (terms.hopUs < SHORTEST_HOP_US || terms.hopUs > LONGEST_HOP_US || ms > window::LONGEST_MS) return INVALID;
  if (watch::on) return BUSY;
  if (id == window::id) return OK;
  if (checksum != schedule::checksum(hops)) return MISMATCH;
  game::mayPaint();
  spin::open(id, terms, ms);
  return OK;
}

static Result heard(Reader& in) {
  uint8_t seat = in.byte() - 1;
  uint8_t button = in.byte();
  if (seat >= SEATS || button > 1) return INVALID;
  reports::heard(button * SEATS + seat, in.number(5));
  return OK;
}

static Result carryOut(uint8_t code, Reader& in) {
  if (code < IDENTIFY || code >= CODES_END) return INVALID;
  uint8_t fieldBytes = pgm_read_byte(FIELD_BYTES + code - IDENTIFY);
  bool hasList = code == SQUARE_RUNS || code == SCHEDULE;
  if (hasList ? in.left < fieldBytes : in.left != fieldBytes) return INVALID;
  if (!game::held && code > RELEASE) return NOT_HELD;
  switch (code) {
    case HOLD: return hold(in);
    case WIRING: return wire(in);
    case SQUARE_RUNS: return placeSquares(in);
    case PAINT: return paint(in);
    case SHOW: return show(in);
    case OPEN_BUZZERS: return openBuzzers(in);
    case BUZZ: return buzzFromHost(in);
    case SCHEDULE: return loadSchedule(in);
    case SPIN: return openSpin(in);
    case HEARD: return heard(in);
    case RELEASE:
      game::release();
      break;
    case LAMPS:
      lamps::show(in.byte());
      break;
    case STOP:
      if (in.number(2) == window::id && window::phase == window::SPINNING) spin::stopFromHost(in.number(3));
      break;
    case CLOSE:
      if (in.number(2) == window::id) window::close();
      break;
    case WATCH: {
      bool on = in.byte();
      if (on != watch::on) game::setWatching(on);
      break;
    }
  }
  return OK;
}

void obey(Reader message) {
  if (!frame::isSound(message) || message.left < 2) return;
  game::hostSpoke();
  uint8_t code = message.byte();
  uint8_t seq = message.byte();
  if (code == IDENTIFY) return sendHello();
  if (code == PING) return sendStatus(seq);
  Result result = carryOut(code, message);
  if (!frame::begin(frame::ACK)) return;
  frame::put(seq);
  frame::put(result);
  frame::end();
}

}
