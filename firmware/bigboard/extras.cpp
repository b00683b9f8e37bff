#include "extras.h"

#include "piezo.h"
#include "pin_modes.h"
#include "timers.h"

namespace extras {

gpio::Pins wired;
static gpio::Pins parts;
static gpio::Pins spares;

void wire(uint8_t piezoPin, const displays::Chain& chain) {
  FOR_EACH_OF(gpio::Pins, pin, spares) {
    timers::letGo(pin);
    gpio::makeInput(pin, false);
  }
  spares = 0;
  piezo::wire(piezoPin);
  displays::wire(chain);
  parts = gpio::only(piezoPin);
  if (chain.modules) parts |= gpio::only(chain.dataPin) | gpio::only(chain.clockPin) | gpio::only(chain.loadPin);
}

void release() { wire(gpio::NONE, {}); }

bool setSpare(uint8_t pin, uint8_t mode, uint8_t value) {
  using namespace pin_modes;
  if ((wired | parts) & gpio::only(pin) || mode == ANALOG || !bitsOf(pin, mode)) return false;
  if (mode == PWM && piezo::hasTimerOf(pin)) return false;
  spares |= gpio::only(pin);
  if (mode == DIGITAL_OUT) gpio::write(pin, value);
  if (mode == PWM) timers::pwm(pin, value);
  else timers::letGo(pin);
  if (mode == DIGITAL_OUT || mode == PWM) gpio::drive(pin);
  else gpio::makeInput(pin, mode == PULLUP);
  return true;
}

}
