// The serial line, with a queue each way.
#pragma once
#include <avr/io.h>

namespace uart {

// Holds the 31 bytes that arrive while 144 LEDs are written, on top of a whole message.
const uint8_t QUEUE_BYTES = 64;

struct Queue {
  volatile uint8_t bytes[QUEUE_BYTES];
  volatile uint8_t head;
  volatile uint8_t tail;

  uint8_t length() const { return uint8_t(head - tail) % QUEUE_BYTES; }
  uint8_t peek(uint8_t place) const { return bytes[uint8_t(tail + place) % QUEUE_BYTES]; }

  // Drops the byte if the queue is full.
  inline __attribute__((always_inline)) void put(uint8_t byte) {
    uint8_t place = head;
    uint8_t next = uint8_t(place + 1) % QUEUE_BYTES;
    bytes[place] = byte;
    if (next != tail) head = next;
  }

  inline __attribute__((always_inline)) uint8_t take() {
    uint8_t place = tail;
    uint8_t byte = bytes[place];
    tail = uint8_t(place + 1) % QUEUE_BYTES;
    return byte;
  }
};

extern Queue incoming;

void begin();
inline bool waiting() { return incoming.head != incoming.tail; }
// How many bytes send() takes without waiting.
uint8_t room();
bool idle();
void send(uint8_t byte);

// Stands in for the receive interrupt while interrupts are off.
inline __attribute__((always_inline)) void receiveIfAny() {
  if (UCSR0A & _BV(RXC0)) incoming.put(UDR0);
}

}
