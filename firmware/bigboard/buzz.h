// Who buzzed first.
#pragma once
#include "rig.h"

namespace buzz {

struct Terms {
  // How many seats the opening had room for, and so the ruling has.
  uint8_t form;
  uint8_t seats;
  uint32_t ms;
  uint16_t lockoutMs;
  uint16_t deafMs[SEATS];
  uint16_t gatherMs;
  bool lamp;
  uint8_t draw;
};

void open(uint16_t id, const Terms& terms);
// A press from the host, at a time on the board's clock.
void pressFromHost(uint8_t seat, uint32_t us);
// Takes the buttons that were just confirmed, and rules when it can.
void step(Buttons confirmed);
bool undecided();
void sendRuling();

}
