// Runs the light, and latches where it was.
#pragma once
#include "faces.h"
#include "rig.h"

namespace spin {

struct Terms {
  uint8_t seat;
  uint8_t hops;
  uint32_t hopUs;
  picture::Colour colour;
  picture::Colour restColour;
  // 0 for a spin that shows no faces.
  uint8_t hopsPerSet;
};

// A hop has been lit and not reported.
extern bool hopDue;
// The plain rest and light are set as a spin opens, and the others by the host before.
extern faces::Palette palette;

void open(uint16_t id, const Terms& terms, uint32_t ms);
void stopFromHost(uint32_t hop);
// Takes the buttons that were just confirmed, and hops or stops.
void step(Buttons confirmed);
void sendHop();
void sendRuling();

}
