// The waves that Timer0 makes on D5 and D6, and Timer2 on D3 and D11. Timer1 is the board's clock.
#pragma once
#include <stdint.h>

namespace timers {

const uint32_t COUNTS_A_SECOND = F_CPU / 64;

void reset();
bool reach(uint8_t pin);
// Whether one timer serves both pins.
bool areShared(uint8_t pin, uint8_t otherPin);
// Whether a timer has the pin now.
bool drive(uint8_t pin);
void letGo(uint8_t pin);

// At 490 Hz. 0 is wholly off and 255 wholly on.
void pwm(uint8_t pin, uint8_t duty);
uint8_t dutyOf(uint8_t pin);
// Each half of the wave lasts `top` + 1 counts, and 0 is silence. It takes the whole timer.
void squareWave(uint8_t pin, uint8_t top);

}
