// Runs a hex file in simavr. Reads a script, and prints what the chip does. Times are in cycles.
//   in:  CYCLE serial BYTE | CYCLE close PIN | CYCLE open PIN | CYCLE end 0
//   out: CYCLE serial BYTE | CYCLE high PIN  | CYCLE low PIN
#include <simavr/avr_ioport.h>
#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_hex.h>
#include <stdio.h>
#include <string.h>

static avr_t* avr;
static unsigned closedPins, highPins;
static int ended;
static struct {
  unsigned long cycle;
  char what[8];
  int value;
} next;

static char portOf(int pin) { return pin < 8 ? 'D' : pin < 14 ? 'B' : 'C'; }
static int firstOf(int pin) { return pin < 8 ? 0 : pin < 14 ? 8 : 14; }
static avr_irq_t* irqOf(int pin) {
  return avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ(portOf(pin)), pin - firstOf(pin));
}

static void sent(avr_irq_t* irq, uint32_t byte, void* unused) {
  printf("%lu serial %u\n", (unsigned long)avr->cycle, byte);
}

static void changed(avr_irq_t* irq, uint32_t value, void* which) {
  int pin = (intptr_t)which, high = value & 1;
  if (high == (highPins >> pin & 1)) return;
  highPins ^= 1 << pin;
  printf("%lu %s %d\n", (unsigned long)avr->cycle, high ? "high" : "low", pin);
}

static void throwSwitch(int pin, int closed) {
  closedPins = closed ? closedPins | 1 << pin : closedPins & ~(1 << pin);
  // Without this, each write to the port would pull a closed switch up again.
  avr_ioport_external_t grounded = {.name = portOf(pin), .mask = closedPins >> firstOf(pin), .value = 0};
  avr_ioctl(avr, AVR_IOCTL_IOPORT_SET_EXTERNAL(portOf(pin)), &grounded);
  avr_raise_irq(irqOf(pin), !closed);
}

static avr_cycle_count_t readNext(void) {
  ended = scanf("%lu %7s %d", &next.cycle, next.what, &next.value) != 3;
  return ended ? 0 : next.cycle;
}

static avr_cycle_count_t act(avr_t* chip, avr_cycle_count_t when, void* unused) {
  if (!strcmp(next.what, "serial"))
    avr_raise_irq(avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_INPUT), next.value);
  else if (strcmp(next.what, "end")) throwSwitch(next.value, !strcmp(next.what, "close"));
  return readNext();
}

static void skipSleep(avr_t* chip, avr_cycle_count_t cycles) {}

int main(int count, char** arguments) {
  uint32_t size, start, noFlags = 0;
  uint8_t* program = read_ihex_file(arguments[1], &size, &start);
  avr = avr_make_mcu_by_name("atmega328p");
  avr_init(avr);
  avr->frequency = 16000000;
  avr->sleep = skipSleep;
  avr_loadcode(avr, program, size, start);
  avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &noFlags);
  avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT), sent, NULL);
  for (intptr_t pin = 2; pin < 20; pin++) avr_irq_register_notify(irqOf(pin), changed, (void*)pin);
  avr_cycle_timer_register(avr, readNext(), act, NULL);
  while (!ended) {
    int state = avr_run(avr);
    if (state == cpu_Done || state == cpu_Crashed) return 1;
  }
  return 0;
}
