// What Firmata's pin modes do on an Uno.
#pragma once
#include <stdint.h>

namespace pin_modes {

enum Mode : uint8_t { DIGITAL_IN = 0, DIGITAL_OUT = 1, ANALOG = 2, PWM = 3, PULLUP = 0x0B };

void reset();
// The resolution of a pin in a mode, or 0 if it lacks that mode.
uint8_t bitsOf(uint8_t pin, uint8_t mode);
void setMode(uint8_t pin, uint8_t mode);
uint8_t modeOf(uint8_t pin);
// What was last written to a pin.
uint8_t stateOf(uint8_t pin);

void writeDigital(uint8_t pin, bool high);
void writePwm(uint8_t pin, uint8_t duty);
// The inputs among the eight pins of one of Firmata's ports.
uint8_t readPort(uint8_t port);
uint16_t readAnalog(uint8_t channel);

}
