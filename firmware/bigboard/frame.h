// The checked frames of bigboard's own sysex, in and out.
#pragma once
#include <stdint.h>

namespace frame {

const uint8_t START_SYSEX = 0xF0;
const uint8_t END_SYSEX = 0xF7;
const uint8_t BIGBOARD_SYSEX = 0x0B;
const uint16_t CRC_START = 0xFFFF;
// All ones, at any width.
const uint32_t NONE = -1;

enum Report : uint8_t {
  HELLO = 0x41,
  STATUS,
  ACK,
  BUZZED,
  HOPPED,
  STOPPED,
  PRESSED,
  PIN_CHANGED,
  REVISION,
  BUZZED_SIX
};

// Takes numbers off the front of a message, seven bits a byte and lowest first.
struct Reader {
  const uint8_t* next;
  uint8_t left;

  uint8_t byte();
  uint32_t number(uint8_t width);
};

// Checks the CRC at the end of a message, and takes it off.
bool isSound(Reader& message);

// False if the line is too full, and then the report must be left out: waiting would delay a ruling.
bool begin(Report report);
void put(uint8_t byte);
void put(uint32_t number, uint8_t width);
void end();

}
