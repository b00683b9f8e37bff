// Runs the light, and latches where it was.
#pragma once
#include "picture.h"

namespace spin {

struct Terms {
  uint8_t seat;
  uint8_t hops;
  uint32_t hopUs;
  picture::Colour colour;
  picture::Colour restColour;
};

// A hop has been lit and not reported.
extern bool hopDue;

void open(uint16_t id, const Terms& terms, uint32_t ms);
void stopFromHost(uint32_t hop);
// Takes the buttons that were just confirmed, and hops or stops.
void step(uint8_t confirmed);
void sendHop();
void sendRuling();

}
