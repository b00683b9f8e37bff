#include "firmata.h"

#include <avr/pgmspace.h>

#include "clock.h"
#include "game.h"
#include "gpio.h"
#include "pin_modes.h"
#include "rig.h"
#include "ring.h"
#include "uart.h"
#include "window.h"

namespace firmata {

using uart::send;

enum Status : uint8_t {
  DIGITAL_PORT = 0x90,
  REPORT_ANALOG = 0xC0,
  REPORT_DIGITAL = 0xD0,
  ANALOG_VALUE = 0xE0,
  PIN_MODE = 0xF4,
  DIGITAL_PIN = 0xF5,
  VERSION = 0xF9,
  SYSTEM_RESET = 0xFF
};
// The answer to a query is the query's number plus one, except for the name.
enum Sysex : uint8_t {
  ANALOG_MAPPING = 0x69,
  CAPABILITIES = 0x6B,
  PIN_STATE = 0x6D,
  NAME = 0x79,
  SAMPLING = 0x7A
};

const uint8_t MAJOR = 2, MINOR = 5;
const uint8_t NOTHING = 0x7F;
const uint8_t PORTS = 3;
const uint8_t DEFAULT_SAMPLING_MS = 19;
const uint16_t DIGITAL_POLL_US = 1000;

static uint8_t reportedPorts, reportedChannels;
static uint8_t portValues[PORTS];
static uint16_t samplingMs;
static uint32_t sampledUs;

static void sendThree(uint8_t status, uint16_t value) {
  send(status);
  send(value & 0x7F);
  send(value >> 7);
}

static void sendVersion() { sendThree(VERSION, MINOR << 7 | MAJOR); }

static void sendPair(uint8_t first, uint8_t second) {
  send(first);
  send(second);
}

static void answer(uint8_t query, uint8_t askedPin) {
  sendPair(frame::START_SYSEX, query == NAME ? NAME : query + 1);
  if (query == NAME) {
    sendPair(MAJOR, MINOR);
    for (const char* letter = PSTR("bigboard"); pgm_read_byte(letter); letter++)
      sendPair(pgm_read_byte(letter), 0);
  }
  if (query == PIN_STATE)
    sendThree(askedPin, pin_modes::modeOf(askedPin) | (pin_modes::stateOf(askedPin) & 0x7F) << 7);
  if (query == PIN_STATE) send(pin_modes::stateOf(askedPin) >> 7);
  for (uint8_t pin = 0; pin < gpio::COUNT; pin++) {
    if (query == ANALOG_MAPPING) send(pin >= gpio::FIRST_ANALOG ? pin - gpio::FIRST_ANALOG : NOTHING);
    if (query != CAPABILITIES) continue;
    for (uint8_t mode = 0; mode <= pin_modes::PULLUP; mode++) {
      if (pin_modes::bitsOf(pin, mode)) sendPair(mode, pin_modes::bitsOf(pin, mode));
    }
    send(NOTHING);
  }
  send(frame::END_SYSEX);
}

void begin() {
  reset();
  sendVersion();
  answer(NAME, 0);
}

void reset() {
  reportedPorts = reportedChannels = 0;
  samplingMs = DEFAULT_SAMPLING_MS;
  pin_modes::reset();
  ring::forget();
}

uint8_t bodyBytes(uint8_t status) {
  uint8_t kind = status & 0xF0;
  if (kind == REPORT_ANALOG || kind == REPORT_DIGITAL) return 1;
  return kind == DIGITAL_PORT || kind == ANALOG_VALUE || status == PIN_MODE || status == DIGITAL_PIN ? 2 : 0;
}

static void sendPort(uint8_t port) {
  sendThree(DIGITAL_PORT | port, portValues[port] = pin_modes::readPort(port));
}

static void setBit(uint8_t& bits, uint8_t bit, bool on) { bits = on ? bits | 1 << bit : bits & ~(1 << bit); }

void obey(uint8_t status, const uint8_t* body) {
  if (status == VERSION && !window::isOpen()) sendVersion();
  if (game::held) return;
  uint8_t kind = status & 0xF0, index = status & 0x0F;
  uint16_t value = body[0] | body[1] << 7;
  if (status == SYSTEM_RESET) {
    if (ring::written) ring::darken();
    reset();
  } else if (status == PIN_MODE) {
    pin_modes::setMode(body[0], body[1]);
  } else if (status == DIGITAL_PIN) {
    pin_modes::writeDigital(body[0], body[1]);
  } else if (kind == DIGITAL_PORT) {
    for (uint8_t bit = 0; bit < 8; bit++) pin_modes::writeDigital(index * 8 + bit, value >> bit & 1);
  } else if (kind == ANALOG_VALUE) {
    pin_modes::writePwm(index, value > 0xFF ? 0xFF : value);
  } else if (kind == REPORT_DIGITAL && index < PORTS) {
    setBit(reportedPorts, index, body[0]);
    if (body[0]) sendPort(index);
  } else if (kind == REPORT_ANALOG && index < gpio::COUNT - gpio::FIRST_ANALOG) {
    setBit(reportedChannels, index, body[0]);
  }
}

void obeySysex(uint8_t kind, frame::Reader message) {
  // An answer can take 26 ms, and a ruling must not wait for that.
  if (window::isOpen()) return;
  if (message.left == 0 && (kind == NAME || kind == CAPABILITIES || kind == ANALOG_MAPPING)) answer(kind, 0);
  if (message.left == 1 && kind == PIN_STATE && gpio::isFree(*message.next)) answer(kind, *message.next);
  if (message.left == 2 && kind == SAMPLING && !game::held) samplingMs = message.number(2);
}

void step() {
  uint32_t now = clock::nowUs();
  FOR_EACH_BIT(port, reportedPorts) {
    if (pin_modes::readPort(port) != portValues[port]) sendPort(port);
    clock::wakeBy(now + DIGITAL_POLL_US);
  }
  if (!reportedChannels) return;
  if (now - sampledUs >= samplingMs * 1000UL && uart::idle()) {
    sampledUs = now;
    FOR_EACH_BIT(channel, reportedChannels) sendThree(ANALOG_VALUE | channel, pin_modes::readAnalog(channel));
  }
  clock::wakeBy(now + DIGITAL_POLL_US);
}

}
