// The commands for the piezo, the displays and the spare pins.
#include "commands.h"
#include "extras.h"
#include "piezo.h"
#include "timers.h"

namespace commands {

const uint8_t LAST_REGISTER = 0x0F;
const uint8_t NOTE_BYTES = 3;

Result wireExtras(Reader& in) {
  gpio::Pins taken = extras::wired;
  uint8_t piezoPin = in.byte();
  bool valid = piezoPin == gpio::NONE || (timers::reach(piezoPin) && claim(piezoPin, taken, taken));
  uint8_t pins[3];
  for (uint8_t& pin : pins) valid &= claim(pin = in.byte(), taken, taken);
  uint8_t modules = in.byte();
  for (uint8_t pin : pins) valid &= (pin == gpio::NONE) == (modules == 0);
  if (!valid || modules > SEATS) return INVALID;
  extras::wire(piezoPin, {pins[0], pins[1], pins[2], modules});
  return OK;
}

Result writeDigits(Reader& in) {
  uint8_t address = in.byte();
  if (address > LAST_REGISTER || in.left != 2 * displays::chain.modules) return INVALID;
  uint8_t values[SEATS];
  for (uint8_t* value = values; in.left; value++) {
    uint16_t number = in.number(2);
    if (number > 0xFF) return INVALID;
    *value = number;
  }
  displays::write(address, values);
  return OK;
}

Result playTune(Reader& in) {
  if (in.left % NOTE_BYTES || in.left > piezo::MAX_NOTES * NOTE_BYTES) return INVALID;
  for (Reader check = in; check.left; check.byte()) {
    uint16_t hz = check.number(2);
    if (hz != 0 && (hz < piezo::LOWEST_HZ || hz > piezo::HIGHEST_HZ)) return INVALID;
  }
  piezo::hush();
  while (in.left) {
    uint16_t hz = in.number(2);
    piezo::add(hz, in.byte());
  }
  return OK;
}

Result setSpare(Reader& in) {
  uint8_t pin = in.byte();
  uint8_t mode = in.byte();
  uint16_t value = in.number(2);
  return value <= 0xFF && extras::setSpare(pin, mode, value) ? OK : INVALID;
}

}
