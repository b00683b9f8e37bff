#include "displays.h"

#include "gpio.h"

namespace displays {

const uint8_t SHUTDOWN_REGISTER = 0x0C;

Chain chain;

// The highest bit goes first, and is taken as the clock rises. A write to a port lasts 125 ns or more,
// and the MAX7219 asks for 50.
static void shiftOut(uint16_t word) {
  volatile uint8_t& data = gpio::outputRegister(chain.dataPin);
  volatile uint8_t& clock = gpio::outputRegister(chain.clockPin);
  uint8_t dataMask = gpio::maskOf(chain.dataPin), clockMask = gpio::maskOf(chain.clockPin);
  for (uint8_t bits = 16; bits; bits--, word <<= 1) {
    if (word & 0x8000) data |= dataMask;
    else data &= ~dataMask;
    clock |= clockMask;
    clock &= ~clockMask;
  }
}

void write(uint8_t address, const uint8_t* values) {
  if (chain.modules == 0) return;
  for (uint8_t module = chain.modules; module--;) shiftOut(address << 8 | values[module]);
  gpio::write(chain.loadPin, true);
  gpio::write(chain.loadPin, false);
}

void wire(const Chain& newChain) {
  uint8_t off[SEATS] = {};
  write(SHUTDOWN_REGISTER, off);
  chain = newChain;
  if (chain.modules == 0) return;
  gpio::makeOutput(chain.dataPin);
  gpio::makeOutput(chain.clockPin);
  gpio::makeOutput(chain.loadPin);
}

}
