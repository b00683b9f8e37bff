#include "reports.h"

#include "buttons.h"
#include "buzz.h"
#include "clock.h"
#include "frame.h"
#include "spin.h"
#include "uart.h"
#include "window.h"

namespace reports {

const uint16_t REPEAT_US = 25000;
const uint16_t BYTE_US = 170;
const uint8_t ACK_BYTES = 9;

static Buttons unheard;
static Buttons pressesDue;
static bool waiting;
static uint32_t repeatUs;

void pressed(Buttons buttons) {
  unheard |= buttons;
  pressesDue |= buttons;
}

void heard(uint8_t button, uint32_t pressUs) {
  if (buttons::pressUs[button] == pressUs) unheard &= ~(1 << button);
  pressesDue &= unheard;
}

void forgetPresses() { unheard = pressesDue = 0; }

static void sendPress() {
  FOR_EACH_BUTTON(button, pressesDue) {
    pressesDue &= ~bit;
    if (!frame::begin(frame::PRESSED)) return;
    frame::put(uint8_t(button) % SEATS + 1);
    frame::put(button >= SEATS);
    frame::put(buttons::pressUs[button], 5);
    frame::end();
    return;
  }
}

void step() {
  uint32_t now = clock::nowUs();
  bool ruled = window::phase == window::BUZZ_RULED || window::phase == window::SPIN_RULED;
  bool wasWaiting = waiting;
  waiting = ruled || unheard;
  if (waiting && (!wasWaiting || clock::reached(now, repeatUs))) {
    repeatUs = now + REPEAT_US;
    window::rulingDue = ruled;
    pressesDue = unheard;
  }
  if (!window::rulingDue && !pressesDue && !spin::hopDue) return;

  // Reports wait for an empty queue, to leave room for answers. A ruling does not wait for an ack.
  if (uart::idle() || (window::rulingDue && uart::room() >= uart::QUEUE_BYTES - ACK_BYTES - 1)) {
    if (window::rulingDue) {
      if (window::phase == window::BUZZ_RULED) buzz::sendRuling();
      else spin::sendRuling();
      window::rulingDue = false;
    } else if (pressesDue) {
      sendPress();
    } else {
      spin::sendHop();
    }
  }
  clock::wakeBy(now + (uart::QUEUE_BYTES - uart::room()) * BYTE_US);
}

}
