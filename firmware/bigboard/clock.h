// The board's time, from Timer1, and the alarm that ends a sleep.
#pragma once
#include <stdint.h>

namespace clock {

// Timer1 counts half microseconds.
typedef uint16_t Ticks;

extern volatile bool alarmRang;

void begin();
// Call it at least every 32 ms, which is one turn of Timer1.
uint32_t nowUs();
// The time of a reading of Timer1 that was taken before the last nowUs().
uint32_t usAt(Ticks ticks);
// Asks for another pass of the main loop by then. Each pass must ask anew.
void wakeBy(uint32_t us);
void setAlarm();

// Right across the clock's wrap, for times less than 35 minutes apart.
inline bool before(uint32_t us, uint32_t otherUs) { return int32_t(us - otherUs) < 0; }

// Whether `now` has reached `dueUs`. If not, asks to be woken then.
bool reached(uint32_t now, uint32_t dueUs);

}
