#include "pin_modes.h"

#include "gpio.h"

namespace pin_modes {

// Pins that Firmata has not been told about are left alone: they may carry LED data.
static gpio::Pins inputs, outputs;

struct PwmChannel {
  volatile uint8_t* control;
  volatile uint8_t* duty;
  uint8_t connect;
};

// D9 and D10 have no PWM, because their timer is the board's clock.
static PwmChannel pwmOf(uint8_t pin) {
  bool onTimer0 = pin == 5 || pin == 6;
  bool channelA = pin == 6 || pin == 11;
  uint8_t connect = channelA ? _BV(COM0A1) : pin == 3 || pin == 5 ? _BV(COM0B1) : 0;
  return {onTimer0 ? &TCCR0A : &TCCR2A, (onTimer0 ? &OCR0A : &OCR2A) + !channelA, connect};
}

static bool runsPwm(uint8_t pin) { return *pwmOf(pin).control & pwmOf(pin).connect; }

void reset() {
  TCCR0A = TCCR0B = TCCR2A = TCCR2B = 0;
  inputs = outputs = 0;
  gpio::releaseAll();
}

uint8_t bitsOf(uint8_t pin, uint8_t mode) {
  if (!gpio::isFree(pin)) return 0;
  if (mode == ANALOG) return pin >= gpio::FIRST_ANALOG ? 10 : 0;
  if (mode == PWM) return pwmOf(pin).connect ? 8 : 0;
  return mode == DIGITAL_IN || mode == DIGITAL_OUT || mode == PULLUP;
}

void setMode(uint8_t pin, uint8_t mode) {
  if (!bitsOf(pin, mode)) return;
  PwmChannel pwm = pwmOf(pin);
  *pwm.control &= ~pwm.connect;
  inputs &= ~gpio::only(pin);
  outputs &= ~gpio::only(pin);
  if (mode == DIGITAL_OUT || mode == PWM) gpio::makeOutput(pin);
  else gpio::makeInput(pin, mode == PULLUP);
  if (mode == DIGITAL_OUT) outputs |= gpio::only(pin);
  if (mode == DIGITAL_IN || mode == PULLUP) inputs |= gpio::only(pin);
  if (mode != PWM) return;
  // Phase-correct at 490 Hz on both timers, in which 0 is wholly off and 255 wholly on.
  *pwm.duty = 0;
  *pwm.control |= pwm.connect | _BV(WGM00);
  TCCR0B = _BV(CS01) | _BV(CS00);
  TCCR2B = _BV(CS22);
}

uint8_t stateOf(uint8_t pin) {
  return runsPwm(pin) ? *pwmOf(pin).duty : (gpio::outputRegister(pin) & gpio::maskOf(pin)) != 0;
}

uint8_t modeOf(uint8_t pin) {
  if (runsPwm(pin)) return PWM;
  if (outputs & gpio::only(pin)) return DIGITAL_OUT;
  if (!(inputs & gpio::only(pin)) && pin >= gpio::FIRST_ANALOG) return ANALOG;
  return stateOf(pin) ? PULLUP : DIGITAL_IN;
}

void writeDigital(uint8_t pin, bool high) {
  // Writing 1 to an input turns on its pull-up, which is how johnny-five's Button asks for one.
  if ((high ? outputs | inputs : outputs) & gpio::only(pin)) gpio::write(pin, high);
}

void writePwm(uint8_t pin, uint8_t duty) {
  if (runsPwm(pin)) *pwmOf(pin).duty = duty;
}

uint8_t readPort(uint8_t port) { return (gpio::highPins() & inputs) >> 8 * port; }

uint16_t readAnalog(uint8_t channel) {
  ADMUX = _BV(REFS0) | channel;
  ADCSRA = _BV(ADEN) | _BV(ADSC) | _BV(ADPS2) | _BV(ADPS1) | _BV(ADPS0);
  loop_until_bit_is_clear(ADCSRA, ADSC);
  return ADC;
}

}
