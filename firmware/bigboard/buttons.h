// Turns edges into presses. A press is timed by its first edge and confirmed a moment later.
// In a set of buttons, bits 0 to 5 are the buzzers, and bits 6 to 11 the stops.
#pragma once
#include "gpio.h"
#include "rig.h"

namespace buttons {

extern Buttons down;
// Closed, but not yet known to be a press or a spike.
extern Buttons doubtful;
// The buzzers that were pressed lately enough for a lockout to matter.
extern uint8_t recent;
// The first edge of each button's last press.
extern uint32_t pressUs[BUTTONS];
// Every edge up to this time has been seen.
extern uint32_t lookedUs;

void wire(const Wiring& wiring);
// Starts from the pins as they are: a button that is down now has not been pressed.
void listen();
// Returns the presses that it has just confirmed.
Buttons look();
// Whether any of `which` may yet turn out to have been pressed at `us` or earlier.
bool inDoubtBy(Buttons which, uint32_t us);

}
