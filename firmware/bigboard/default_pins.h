// Generated from hardware/pins.json by scripts/firmware.ts. Do not edit.
#pragma once
#include <avr/pgmspace.h>

const uint8_t DEFAULT_RING_PIN = 6;  // D6
const uint8_t DEFAULT_BUTTON_PINS[] PROGMEM = {2, 3, 4, 8, 9, 10};  // D2 D3 D4 D8 D9 D10
const uint8_t DEFAULT_LAMP_PINS[] PROGMEM = {14, 15, 16};  // A0 A1 A2
