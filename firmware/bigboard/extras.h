// The optional parts, and the spare pins that are left for a builder's own.
#pragma once
#include "displays.h"
#include "gpio.h"

namespace extras {

// The pins of the ring, the buttons and the lamps.
extern gpio::Pins wired;

void wire(uint8_t piezoPin, const displays::Chain& chain);
// Switches every part off. A spare pin is left undriven, which is off whichever way its part switches.
void release();

// False if the pin is not spare, or lacks that mode. The level is set before the pin is driven.
bool setSpare(uint8_t pin, uint8_t mode, uint8_t value);

}
