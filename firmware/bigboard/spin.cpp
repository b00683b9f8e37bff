#include "spin.h"

#include "buttons.h"
#include "clock.h"
#include "frame.h"
#include "piezo.h"
#include "ring.h"
#include "schedule.h"
#include "window.h"

namespace spin {

enum Cause : uint8_t { TIME, BUTTON, HOST };

bool hopDue;
faces::Palette palette;
static Terms terms;
static uint32_t hop;
static uint32_t nextHopUs;
// The deadline, until the spin has stopped. Then, when it stopped.
static uint32_t endUs;
static Cause cause;

static void light(uint32_t newHop) {
  hop = newHop;
  if (terms.hopsPerSet) {
    faces::paint(hop, terms.hops, terms.hopsPerSet, palette);
  } else {
    picture::fill(terms.restColour);
    schedule::paintSquare(schedule::squareOf(hop % terms.hops), terms.colour);
  }
  ring::write();
  piezo::tick();
  hopDue = true;
}

static void stop(uint32_t atHop, Cause by, uint32_t us) {
  if (atHop < hop) light(atHop);
  hopDue = false;
  cause = by;
  endUs = us;
  window::rule();
}

void open(uint16_t id, const Terms& newTerms, uint32_t ms) {
  window::open(id, window::SPINNING);
  terms = newTerms;
  palette.rest[0] = terms.restColour;
  palette.light[0] = terms.colour;
  uint32_t now = clock::nowUs();
  nextHopUs = now + terms.hopUs;
  endUs = now + ms * 1000;
  light(0);
}

void stopFromHost(uint32_t atHop) { stop(atHop, HOST, clock::nowUs()); }

void step(Buttons confirmed) {
  uint8_t button = SEATS + terms.seat;
  Buttons bit = 1 << button;
  if (confirmed & bit) {
    uint32_t us = buttons::pressUs[button];
    bool beforeThisHop = clock::before(us, ring::litUs);
    bool inTime = !(beforeThisHop && hop == 0) && !clock::before(endUs, us);
    if (inTime) return stop(hop - beforeThisHop, BUTTON, us);
  }

  uint32_t now = buttons::lookedUs;
  if (clock::reached(now, endUs)) {
    if (!buttons::inDoubtBy(bit, endUs)) stop(hop, TIME, endUs);
    return;
  }
  // The light waits for a press that is in doubt, so that it is never more than one hop past a press.
  if (!clock::reached(now, nextHopUs) || !clock::reached(now, ring::litUs)) return;
  if (buttons::inDoubtBy(bit, nextHopUs) || buttons::inDoubtBy(bit, ring::litUs)) return;
  nextHopUs += terms.hopUs;
  light(hop + 1);
  clock::wakeBy(now);
}

static bool beginReport(frame::Report report) {
  if (!frame::begin(report)) return false;
  frame::put(window::id, 2);
  frame::put(hop, 3);
  return true;
}

void sendHop() {
  hopDue = false;
  if (window::phase != window::SPINNING || !beginReport(frame::HOPPED)) return;
  frame::put(ring::litUs, 5);
  frame::end();
}

void sendRuling() {
  if (!beginReport(frame::STOPPED)) return;
  frame::put(cause);
  frame::put(endUs, 5);
  frame::end();
}

}
