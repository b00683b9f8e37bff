#include "uart.h"

#include <avr/interrupt.h>

#include "clock.h"

namespace uart {

// 58,824 baud, 2.1% fast. 57,143 would be nearer, but this is what the Arduino core picks for
// 57,600, to agree with the Uno's USB chip.
const uint16_t DIVISOR = 16;
const uint8_t RUNNING = _BV(RXEN0) | _BV(TXEN0) | _BV(RXCIE0);

Queue incoming;
static Queue outgoing;

void begin() {
  UCSR0A = 0;
  UBRR0 = DIVISOR;
  UCSR0C = _BV(UCSZ01) | _BV(UCSZ00);
  UCSR0B = RUNNING;
}

uint8_t room() { return QUEUE_BYTES - 1 - outgoing.length(); }

bool idle() { return outgoing.head == outgoing.tail; }

void send(uint8_t byte) {
  // A long answer can outlast a turn of the timer.
  while (room() == 0) clock::nowUs();
  // In one step, so that the interrupt never finds the queue empty.
  cli();
  outgoing.put(byte);
  UCSR0B = RUNNING | _BV(UDRIE0);
  sei();
}

}

ISR(USART_RX_vect) { uart::incoming.put(UDR0); }

ISR(USART_UDRE_vect) {
  UDR0 = uart::outgoing.take();
  if (uart::outgoing.head == uart::outgoing.tail) UCSR0B = uart::RUNNING;
}
