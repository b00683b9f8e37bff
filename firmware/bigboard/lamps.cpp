#include "lamps.h"

#include "gpio.h"

namespace lamps {

static uint8_t pins[SEATS];
static uint8_t winner;

static void set(uint8_t seat, bool lit) {
  if (pins[seat] != gpio::NONE) gpio::write(pins[seat], lit);
}

void wire(const Wiring& wiring) {
  for (uint8_t seat = 0; seat < SEATS; seat++) {
    pins[seat] = wiring.lampPins[seat];
    if (pins[seat] != gpio::NONE) gpio::makeOutput(pins[seat]);
  }
}

void show(uint8_t seats) {
  for (uint8_t seat = 0; seat < SEATS; seat++) set(seat, (seats | winner) >> seat & 1);
}

void lightWinner(uint8_t seat) {
  set(seat, true);
  winner = 1 << seat;
}

void freeWinner() { winner = 0; }

}
