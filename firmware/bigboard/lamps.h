// The podium lamps. Sets of seats are masks.
#pragma once
#include "rig.h"

namespace lamps {

void wire(const Wiring& wiring);
// Lights these and darkens the others, except a winner's.
void show(uint8_t seats);
// Lights a winner's lamp, and keeps it lit against show() until freeWinner().
void lightWinner(uint8_t seat);
void freeWinner();

}
