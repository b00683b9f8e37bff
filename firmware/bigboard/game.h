// The board while a game holds it.
#pragma once
#include "rig.h"

namespace game {

extern bool held;
// How many seats the wiring had room for.
extern uint8_t seats;

// Has no pin at all.
Wiring noWiring();
Wiring defaultWiring();

void hold(uint32_t silenceMs, const Wiring& wiring);
void release();
void hostSpoke();
void wire(const Wiring& wiring);
void setWatching(bool on);

// Shows the picture if it has this checksum.
bool show(uint16_t checksum);
// Call before changing the picture: a show that is still waiting would put the change on the ring unchecked.
void cancelShow();

void step();

}
