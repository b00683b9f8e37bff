// Checks and carries out the commands of bigboard's own sysex.
#pragma once
#include "frame.h"

namespace commands {

// Takes a new boot id, and says hello.
void begin();
void obey(frame::Reader message);

enum Result : uint8_t { OK, NOT_HELD, INVALID, MISMATCH, BUSY };
using frame::Reader;

// Each takes the fields of one command, whose length obey() has checked.
Result hold(Reader& in);
Result wire(Reader& in);
Result placeSquares(Reader& in);
Result paint(Reader& in);
Result show(Reader& in);
Result openBuzzers(Reader& in);
Result buzzFromHost(Reader& in);
Result loadSchedule(Reader& in);
Result openSpin(Reader& in);

}
