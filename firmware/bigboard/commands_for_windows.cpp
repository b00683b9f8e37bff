// The commands that open a buzz or a spin.
#include "buzz.h"
#include "commands.h"
#include "game.h"
#include "schedule.h"
#include "spin.h"
#include "watch.h"
#include "window.h"

namespace commands {

const uint16_t LONGEST_GATHER_MS = 2000;
const uint16_t SHORTEST_HOP_US = 1000;
const uint32_t LONGEST_HOP_US = 10000000;

Result openBuzzers(Reader& in) {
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

Result buzzFromHost(Reader& in) {
  uint16_t id = in.number(2);
  uint8_t seat = in.byte() - 1;
  if (seat >= SEATS) return INVALID;
  if (id == window::id && window::phase == window::BUZZING) buzz::pressFromHost(seat, in.number(5));
  return OK;
}

Result loadSchedule(Reader& in) {
  uint16_t hop = in.number(2);
  if (hop + in.left > schedule::MAX_HOPS) return INVALID;
  for (Reader check = in; check.left;) {
    if (uint8_t(check.byte() - 1) >= SQUARES) return INVALID;
  }
  if (window::phase == window::SPINNING) return BUSY;
  while (in.left) schedule::set(hop++, in.byte());
  return OK;
}

Result openSpin(Reader& in) {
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
  if (terms.hopUs < SHORTEST_HOP_US || terms.hopUs > LONGEST_HOP_US || ms > window::LONGEST_MS)
    return INVALID;
  if (watch::on) return BUSY;
  if (id == window::id) return OK;
  if (checksum != schedule::checksum(hops)) return MISMATCH;
  game::cancelShow();
  spin::open(id, terms, ms);
  return OK;
}

}
