#include "link.h"

#include "commands.h"
#include "firmata.h"
#include "frame.h"
#include "node_pixel.h"
#include "uart.h"

namespace link {

const uint8_t LONGEST_MESSAGE_BYTES = 31;

// The first byte of the message being read, or 0 between messages.
static uint8_t status;
static uint8_t body[LONGEST_MESSAGE_BYTES];
static uint8_t length;

static void obeySysex() {
  frame::Reader message = {body, length};
  uint8_t kind = message.byte();
  if (kind == frame::BIGBOARD_SYSEX) commands::obey(message);
  else if (kind == node_pixel::SYSEX) node_pixel::obey(message);
  else firmata::obeySysex(kind, message);
}

static bool take(uint8_t byte) {
  if (byte & 0x80) {
    bool endsSysex = byte == frame::END_SYSEX && status == frame::START_SYSEX && length > 0;
    if (endsSysex) obeySysex();
    status = endsSysex ? 0 : byte;
    length = 0;
    if (endsSysex) return true;
  } else if (status && length < LONGEST_MESSAGE_BYTES) {
    body[length++] = byte;
  } else {
    status = 0;
    return false;
  }
  if (status == frame::START_SYSEX || length < firmata::bodyBytes(status)) return false;
  firmata::obey(status, body);
  status = 0;
  return true;
}

bool obeyMessage() {
  while (uart::waiting()) {
    if (take(uart::incoming.take())) return true;
  }
  return false;
}

}
