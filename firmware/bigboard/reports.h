// What the board says unasked: rulings and presses until the host has them, and hops once.
#pragma once
#include "rig.h"

namespace reports {

void pressed(Buttons buttons);
void heard(uint8_t button, uint32_t pressUs);
void forgetPresses();
// Sends the most urgent report, if the line is free.
void step();

}
