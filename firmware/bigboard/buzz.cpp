#include "buzz.h"

#include "buttons.h"
#include "clock.h"
#include "frame.h"
#include "lamps.h"
#include "window.h"

namespace buzz {

const uint8_t NOBODY = 0xFF;

static uint32_t openedUs;
static uint32_t deadlineUs;
// For a seat that has pressed, the time of its press. For any other, when it stops being deaf.
static uint32_t seatUs[SEATS];
static uint8_t form;
static uint8_t mayPress;
static uint8_t pressed;
static uint16_t lockoutMs;
static uint16_t gatherMs;
static bool lamp;
static uint8_t draw;
static uint8_t winner;
static bool tie;

static void take(uint8_t seat, uint32_t us) {
  if (!(mayPress & 1 << seat) || clock::before(deadlineUs, us)) return;
  if (clock::before(us, openedUs)) {
    uint32_t freeUs = us + lockoutMs * 1000UL;
    if (clock::before(seatUs[seat], freeUs)) seatUs[seat] = freeUs;
  } else if (!clock::before(us, seatUs[seat])) {
    seatUs[seat] = us;
    mayPress &= ~(1 << seat);
    pressed |= 1 << seat;
  }
}

void open(uint16_t id, const Terms& terms) {
  window::open(id, window::BUZZING);
  openedUs = clock::nowUs();
  deadlineUs = openedUs + terms.ms * 1000;
  form = terms.form;
  mayPress = terms.seats;
  pressed = 0;
  lockoutMs = terms.lockoutMs;
  gatherMs = terms.gatherMs;
  lamp = terms.lamp;
  draw = terms.draw;
  winner = NOBODY;
  tie = false;
  for (uint8_t seat = 0; seat < form; seat++) seatUs[seat] = openedUs + terms.deafMs[seat] * 1000UL;
  FOR_EACH_BIT(seat, buttons::recent) take(seat, buttons::pressUs[seat]);
}

void pressFromHost(uint8_t seat, uint32_t us) {
  uint32_t earliestUs = winner == NOBODY ? openedUs : seatUs[winner];
  uint32_t now = clock::nowUs();
  take(seat, clock::before(us, earliestUs) ? earliestUs : clock::before(now, us) ? now : us);
}

static void decide() {
  uint32_t firstUs = deadlineUs;
  uint8_t firsts[SEATS];
  uint8_t count = 0;
  FOR_EACH_BIT(seat, pressed) {
    if (clock::before(seatUs[seat], firstUs)) {
      firstUs = seatUs[seat];
      count = 0;
    }
    if (seatUs[seat] == firstUs) firsts[count++] = seat;
  }
  // A contact that is still bouncing may have been first.
  if (buttons::inDoubtBy(mayPress, firstUs)) return;
  winner = firsts[draw % count];
  tie = count > 1;
  if (lamp) lamps::lightWinner(winner);
}

static uint32_t rulingUs() { return winner == NOBODY ? deadlineUs : seatUs[winner]; }

void step(Buttons confirmed) {
  FOR_EACH_BIT(seat, confirmed & ALL_SEATS) take(seat, buttons::pressUs[seat]);
  if (winner == NOBODY && pressed) decide();
  if (winner == NOBODY && pressed) return;
  uint32_t endUs = winner == NOBODY ? deadlineUs : seatUs[winner] + gatherMs * 1000UL;
  if (clock::reached(buttons::lookedUs, endUs) && !buttons::inDoubtBy(mayPress, endUs)) window::rule();
}

bool undecided() { return window::phase == window::BUZZING && winner == NOBODY; }

void sendRuling() {
  if (!frame::begin(form == SEATS ? frame::BUZZED_SIX : frame::BUZZED)) return;
  frame::put(window::id, 2);
  frame::put(winner == NOBODY ? NOBODY : winner + 1);
  frame::put(tie);
  frame::put(rulingUs(), 5);
  for (uint8_t seat = 0; seat < form; seat++)
    frame::put(pressed & 1 << seat ? seatUs[seat] - rulingUs() : frame::NONE, 3);
  frame::end();
}

}
