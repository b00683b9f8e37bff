// A piezo on a timer's output pin. The timer makes the wave by itself, so no interrupt delays a button.
#pragma once
#include <stdint.h>

namespace piezo {

const uint8_t MAX_NOTES = 8;
const uint16_t LOWEST_HZ = 490;
const uint16_t HIGHEST_HZ = 8000;

// gpio::NONE for no piezo.
void wire(uint8_t pin);
// Whether this pin's PWM would need the piezo's timer.
bool hasTimerOf(uint8_t pin);
// Ends the tune.
void hush();
// Adds a note to the tune, or a rest at 0 Hz. The first sounds at the next step().
void add(uint16_t hz, uint8_t centiseconds);
// Clicks, in place of any tune.
void tick();
void step();

}
