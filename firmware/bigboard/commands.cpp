#include "commands.h"

#include <avr/pgmspace.h>

#include "buttons.h"
#include "clock.h"
#include "game.h"
#include "gpio.h"
#include "lamps.h"
#include "reports.h"
#include "spin.h"
#include "watch.h"
#include "window.h"

namespace commands {

const uint8_t PROTOCOL_VERSION = 1;
// Rises when commands are added. The first revision has no command to ask for it.
const uint8_t REVISION = 2;

enum Code : uint8_t {
  IDENTIFY = 1,
  PING,
  HOLD,
  RELEASE,
  WIRING,
  SQUARE_RUNS,
  PAINT,
  SHOW,
  LAMPS,
  OPEN_BUZZERS,
  BUZZ,
  SCHEDULE,
  SPIN,
  STOP,
  CLOSE,
  HEARD,
  WATCH,
  ASK_REVISION,
  HOLD_BARE,
  WIRING_SIX,
  OPEN_BUZZERS_SIX,
  FACES,
  FACE_COLOURS,
  SPIN_FACES,
  EXTRAS,
  DIGITS,
  TUNE,
  SPARE,
  CODES_END
};
// The bytes of each command's fields. With LIST, a list follows them.
const uint8_t LIST = 0x80;
const uint8_t FIELD_BYTES[CODES_END - IDENTIFY] PROGMEM = {
    0, 0, 3, 0, 15, 1 | LIST, 8, 3, 1, 18, 8, 2 | LIST, 23, 5, 2, 7, 1,  // Revision 1
    0, 3, 24, 24, 1 | LIST, 16, 24, 5, 1 | LIST, LIST, 4};

// RAM comes up with arbitrary bits and keeps them through a reset.
static uint16_t bootId __attribute__((section(".noinit")));

static void sendHello() {
  if (!frame::begin(frame::HELLO)) return;
  frame::put(PROTOCOL_VERSION);
  frame::put(bootId, 2);
  frame::end();
}

static void sendRevision() {
  if (!frame::begin(frame::REVISION)) return;
  frame::put(REVISION);
  frame::end();
}

void begin() {
  bootId++;
  sendHello();
}

static void sendStatus(uint8_t seq) {
  uint32_t now = clock::nowUs();
  Buttons down = game::held && !watch::on ? buttons::down : 0;
  if (!frame::begin(frame::STATUS)) return;
  frame::put(seq);
  frame::put(bootId, 2);
  frame::put(now, 5);
  frame::put(game::held);
  frame::put(window::phase == window::CLOSED ? 0 : window::id, 2);
  frame::put(down & ALL_SEATS);
  frame::put(down >> SEATS);
  frame::put(~gpio::highPins() & gpio::FREE, 3);
  frame::end();
}

static Result heard(Reader& in) {
  uint8_t seat = in.byte() - 1;
  uint8_t button = in.byte();
  if (seat >= game::seats || button > 1) return INVALID;
  reports::heard(button * SEATS + seat, in.number(5));
  return OK;
}

static Result carryOut(uint8_t code, Reader& in) {
  if (code < IDENTIFY || code >= CODES_END) return INVALID;
  uint8_t fieldBytes = pgm_read_byte(FIELD_BYTES + code - IDENTIFY);
  if (fieldBytes & LIST ? in.left < fieldBytes - LIST : in.left != fieldBytes) return INVALID;
  if (!game::held && code > RELEASE && code != HOLD_BARE) return NOT_HELD;
  switch (code) {
    case HOLD: return hold(in, game::defaultWiring());
    case HOLD_BARE: return hold(in, game::noWiring());
    case WIRING: return wire(in, SHORT_SEATS);
    case WIRING_SIX: return wire(in, SEATS);
    case SQUARE_RUNS: return placeSquares(in);
    case PAINT: return paint(in);
    case SHOW: return show(in);
    case OPEN_BUZZERS: return openBuzzers(in, SHORT_SEATS);
    case OPEN_BUZZERS_SIX: return openBuzzers(in, SEATS);
    case BUZZ: return buzzFromHost(in);
    case SCHEDULE: return loadSchedule(in);
    case FACES: return loadFaces(in);
    case FACE_COLOURS: return colourFaces(in);
    case SPIN: return openSpin(in, false);
    case SPIN_FACES: return openSpin(in, true);
    case EXTRAS: return wireExtras(in);
    case DIGITS: return writeDigits(in);
    case TUNE: return playTune(in);
    case SPARE: return setSpare(in);
    case HEARD: return heard(in);
    case RELEASE: game::release(); break;
    case LAMPS: lamps::show(in.byte()); break;
    case STOP:
      if (in.number(2) == window::id && window::phase == window::SPINNING) spin::stopFromHost(in.number(3));
      break;
    case CLOSE:
      if (in.number(2) == window::id) window::close();
      break;
    case WATCH: {
      bool on = in.byte();
      if (on != watch::on) game::setWatching(on);
      break;
    }
  }
  return OK;
}

void obey(Reader message) {
  if (!frame::isSound(message) || message.left < 2) return;
  game::hostSpoke();
  uint8_t code = message.byte();
  uint8_t seq = message.byte();
  if (code == IDENTIFY) return sendHello();
  if (code == ASK_REVISION) return sendRevision();
  if (code == PING) return sendStatus(seq);
  Result result = carryOut(code, message);
  if (!frame::begin(frame::ACK)) return;
  frame::put(seq);
  frame::put(result);
  frame::end();
}

}
