#include "window.h"

#include "lamps.h"

namespace window {

Phase phase;
uint16_t id;
bool rulingDue;

void open(uint16_t newId, Phase newPhase) {
  close();
  id = newId;
  phase = newPhase;
}

void rule() {
  phase = phase == BUZZING ? BUZZ_RULED : SPIN_RULED;
  rulingDue = true;
}

void close() {
  phase = CLOSED;
  rulingDue = false;
  lamps::freeWinner();
}

}
