// The commands that open a buzz or a spin.
#include "buzz.h"
#include "commands.h"
#include "faces.h"
#include "game.h"
#include "schedule.h"
#include "spin.h"
#include "watch.h"
#include "window.h"

namespace commands {

const uint16_t LONGEST_GATHER_MS = 2000;
const uint8_t SET_BYTES = 3;
const uint16_t SHORTEST_HOP_US = 1000;
const uint32_t LONGEST_HOP_US = 10000000;

Result openBuzzers(Reader& in, uint8_t seats) {
  uint16_t id = in.number(2);
  buzz::Terms terms;
  terms.form = seats;
  terms.seats = in.byte() & ((1 << seats) - 1);
  terms.ms = in.number(3);
  terms.lockoutMs = in.number(2);
  for (uint8_t seat = 0; seat < seats; seat++) terms.deafMs[seat] = in.number(2);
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
  if (seat >= game::seats) return INVALID;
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

Result loadFaces(Reader& in) {
  uint8_t set = in.byte();
  if (in.left % SET_BYTES || set + in.left / SET_BYTES > faces::MAX_SETS) return INVALID;
  for (Reader check = in; check.left;) {
    if (check.number(SET_BYTES) >> SQUARES) return INVALID;
  }
  if (window::phase == window::SPINNING) return BUSY;
  while (in.left) faces::sets[set++] = in.number(SET_BYTES);
  return OK;
}

Result colourFaces(Reader& in) {
  if (window::phase == window::SPINNING) return BUSY;
  spin::palette.rest[1] = picture::unpack(in.number(4));
  spin::palette.light[1] = picture::unpack(in.number(4));
  for (picture::Colour& glow : spin::palette.glow) glow = picture::unpack(in.number(4));
  return OK;
}

Result openSpin(Reader& in, bool withFaces) {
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
  terms.hopsPerSet = withFaces ? in.byte() : 0;
  if (withFaces && (terms.hopsPerSet < 1 || terms.hopsPerSet > faces::MOST_HOPS_PER_SET)) return INVALID;
  uint16_t sets = withFaces ? (hops + terms.hopsPerSet - 1) / terms.hopsPerSet : 0;
  if (sets > faces::MAX_SETS) return INVALID;
  if (id == 0 || terms.seat >= game::seats || hops < 1 || hops > schedule::MAX_HOPS) return INVALID;
  if (terms.hopUs < SHORTEST_HOP_US || terms.hopUs > LONGEST_HOP_US || ms > window::LONGEST_MS)
    return INVALID;
  if (watch::on) return BUSY;
  if (id == window::id) return OK;
  if (checksum != faces::checksum(schedule::checksum(hops), sets)) return MISMATCH;
  game::cancelShow();
  spin::open(id, terms, ms);
  return OK;
}

}
