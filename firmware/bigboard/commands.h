// Checks and carries out the commands of bigboard's own sysex.
#pragma once
#include "frame.h"

namespace commands {

// Takes a new boot id, and says hello.
void begin();
void obey(frame::Reader message);

}
