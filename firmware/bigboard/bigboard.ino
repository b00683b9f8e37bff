// bigboard's firmware for the Arduino Uno and Nano. docs/protocol.md says what it speaks.
// It needs no library. It has its own main(), because the Arduino core's would start a timer
// interrupt that delays the reading of buttons.

#include <avr/interrupt.h>
#include <avr/sleep.h>

#include "clock.h"
#include "commands.h"
#include "edges.h"
#include "firmata.h"
#include "game.h"
#include "link.h"
#include "uart.h"

#if !defined(__AVR_ATmega328P__) || F_CPU != 16000000L
#error "This sketch needs an ATmega328P at 16 MHz. Under Tools > Board, choose Uno or Nano."
#endif

static bool summoned() { return clock::alarmRang || edges::waiting(); }

static void nap() {
  cli();
  if (!summoned() && !uart::waiting()) {
    // The instruction after sei always runs, so no interrupt can slip in ahead of the sleep.
    asm volatile("sei\n\tsleep" ::: "memory");
  }
  sei();
}

int main() {
  clock::begin();
  uart::begin();
  edges::begin();
  sleep_enable();
  sei();
  firmata::begin();
  commands::begin();

  for (;;) {
    if (game::held) game::step();
    else firmata::step();
    clock::setAlarm();
    // One message a pass, so that a full line cannot keep a button waiting.
    while (!link::obeyMessage() && !summoned()) nap();
  }
}
