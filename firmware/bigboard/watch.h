// Reports any pin that changes, and how it bounced, so that a host can learn a rig's wiring.
#pragma once
#include "gpio.h"

namespace watch {

extern bool on;

// Pulls up and watches every pin that is not an output.
void begin();
void step();

}
