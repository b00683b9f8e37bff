// The one window, for a buzz or a spin, from its opening to the host's close.
#pragma once
#include <stdint.h>

namespace window {

enum Phase : uint8_t { CLOSED, BUZZING, BUZZ_RULED, SPINNING, SPIN_RULED };

// The longest span that the clock can compare, less a margin.
const uint32_t LONGEST_MS = 1800000;

extern Phase phase;
// Kept after the close, so that a repeated opening is known for one.
extern uint16_t id;
// The ruling is new, or it is time to repeat it.
extern bool rulingDue;

inline bool isOpen() { return phase == BUZZING || phase == SPINNING; }
void open(uint16_t newId, Phase newPhase);
void rule();
void close();

}
