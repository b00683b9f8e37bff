#include "pin_modes.h"

#include "gpio.h"
#include "timers.h"

namespace pin_modes {

// Pins that Firmata has not been told about are left alone: they may carry LED data.
static gpio::Pins inputs, outputs;

void reset() {
  timers::reset();
  inputs = outputs = 0;
  gpio::releaseAll();
}

uint8_t bitsOf(uint8_t pin, uint8_t mode) {
  if (!gpio::isFree(pin)) return 0;
  if (mode == ANALOG) return pin >= gpio::FIRST_ANALOG ? 10 : 0;
  if (mode == PWM) return timers::reach(pin) ? 8 : 0;
  return mode == DIGITAL_IN || mode == DIGITAL_OUT || mode == PULLUP;
}

void setMode(uint8_t pin, uint8_t mode) {
  if (!bitsOf(pin, mode)) return;
  timers::letGo(pin);
  inputs &= ~gpio::only(pin);
  outputs &= ~gpio::only(pin);
  if (mode == DIGITAL_OUT || mode == PWM) gpio::makeOutput(pin);
  else gpio::makeInput(pin, mode == PULLUP);
  if (mode == DIGITAL_OUT) outputs |= gpio::only(pin);
  if (mode == DIGITAL_IN || mode == PULLUP) inputs |= gpio::only(pin);
  if (mode == PWM) timers::pwm(pin, 0);
}

uint8_t stateOf(uint8_t pin) {
  return timers::drive(pin) ? timers::dutyOf(pin) : (gpio::outputRegister(pin) & gpio::maskOf(pin)) != 0;
}

uint8_t modeOf(uint8_t pin) {
  if (timers::drive(pin)) return PWM;
  if (outputs & gpio::only(pin)) return DIGITAL_OUT;
  if (!(inputs & gpio::only(pin)) && pin >= gpio::FIRST_ANALOG) return ANALOG;
  return stateOf(pin) ? PULLUP : DIGITAL_IN;
}

void writeDigital(uint8_t pin, bool high) {
  // Writing 1 to an input turns on its pull-up, which is how johnny-five's Button asks for one.
  if ((high ? outputs | inputs : outputs) & gpio::only(pin)) gpio::write(pin, high);
}

void writePwm(uint8_t pin, uint8_t duty) {
  if (timers::drive(pin)) timers::pwm(pin, duty);
}

uint8_t readPort(uint8_t port) { return (gpio::highPins() & inputs) >> 8 * port; }

uint16_t readAnalog(uint8_t channel) {
  ADMUX = _BV(REFS0) | channel;
  ADCSRA = _BV(ADEN) | _BV(ADSC) | _BV(ADPS2) | _BV(ADPS1) | _BV(ADPS0);
  loop_until_bit_is_clear(ADCSRA, ADSC);
  uint16_t reading = ADC;
  // Left on, the converter would start again at each sleep, and the next read could take that result.
  ADCSRA = 0;
  return reading;
}

}
