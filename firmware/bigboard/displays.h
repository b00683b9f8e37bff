// A chain of MAX7219 display drivers. The host decides what goes in their registers.
#pragma once
#include "rig.h"

namespace displays {

struct Chain {
  uint8_t dataPin, clockPin, loadPin;
  uint8_t modules;
};

extern Chain chain;

// Darkens the chain that was there before. A chain of no modules has no pins.
void wire(const Chain& newChain);
// Writes one register of every module. `values` begins with the module nearest the board.
void write(uint8_t address, const uint8_t* values);

}
