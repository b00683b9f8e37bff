#include "frame.h"

#include <util/crc16.h>

#include "uart.h"

namespace frame {

const uint8_t CRC_BYTES = 3;
const uint8_t BUZZED_SIX_BYTES = 34;
const uint8_t LONGEST_OTHER_BYTES = 25;

static uint16_t reportCrc;

uint8_t Reader::byte() {
  left--;
  return *next++;
}

uint32_t Reader::number(uint8_t width) {
  const uint8_t* first = next;
  next += width;
  left -= width;
  uint32_t value = 0;
  // An AVR moves whole bytes at once, but shifts one bit at a time.
  for (const uint8_t* septet = next; septet != first;)
    value = (value >> 1 << 8) | uint8_t(value << 7) | *--septet;
  return value;
}

bool isSound(Reader& message) {
  if (message.left < CRC_BYTES) return false;
  message.left -= CRC_BYTES;
  uint16_t crc = CRC_START;
  for (uint8_t place = 0; place < message.left; place++) crc = _crc_ccitt_update(crc, message.next[place]);
  return Reader{message.next + message.left, CRC_BYTES}.number(CRC_BYTES) == crc;
}

bool begin(Report report) {
  if (uart::room() < (report == BUZZED_SIX ? BUZZED_SIX_BYTES : LONGEST_OTHER_BYTES)) return false;
  uart::send(START_SYSEX);
  uart::send(BIGBOARD_SYSEX);
  reportCrc = CRC_START;
  put(report);
  return true;
}

void put(uint8_t byte) {
  byte &= 0x7F;
  reportCrc = _crc_ccitt_update(reportCrc, byte);
  uart::send(byte);
}

void put(uint32_t number, uint8_t width) {
  for (; width; width--, number = (number >> 8 << 1) | uint8_t(number) >> 7) put(number);
}

void end() {
  put(reportCrc, CRC_BYTES);
  uart::send(END_SYSEX);
}

}
