// Plain Firmata, so that any johnny-five program can use the board. It has no checksum, so while a
// game holds the board, it answers questions and changes nothing.
#pragma once
#include "frame.h"

namespace firmata {

// Volunteers the version and the name, which firmata-io otherwise waits 5 s for.
void begin();
// Lets go of every pin and strip.
void reset();
// How many bytes follow this first byte of a message.
uint8_t bodyBytes(uint8_t status);
void obey(uint8_t status, const uint8_t* body);
void obeySysex(uint8_t kind, frame::Reader message);
// Reports the inputs that the host has asked for.
void step();

}
