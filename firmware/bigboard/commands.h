// Checks and carries out the commands of bigboard's own sysex.
#pragma once
#include "frame.h"
#include "gpio.h"
#include "rig.h"

namespace commands {

// Takes a new boot id, and says hello.
void begin();
void obey(frame::Reader message);

enum Result : uint8_t { OK, NOT_HELD, INVALID, MISMATCH, BUSY };
using frame::Reader;

// Each takes the fields of one command, whose length obey() has checked.
Result hold(Reader& in, const Wiring& wiring);
Result wire(Reader& in, uint8_t seats);
Result placeSquares(Reader& in);
Result paint(Reader& in);
Result show(Reader& in);
Result openBuzzers(Reader& in, uint8_t seats);
Result buzzFromHost(Reader& in);
Result loadSchedule(Reader& in);
Result loadFaces(Reader& in);
Result colourFaces(Reader& in);
Result openSpin(Reader& in, bool withFaces);
Result wireExtras(Reader& in);
Result writeDigits(Reader& in);
Result playTune(Reader& in);
Result setSpare(Reader& in);

// Adds a pin to `taken`. False if it is no usable pin, or is among `forbidden`.
bool claim(uint8_t pin, gpio::Pins& taken, gpio::Pins forbidden);

}
