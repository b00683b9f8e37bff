// Cuts the incoming bytes into Firmata messages, and hands each to the part that speaks it.
#pragma once

namespace link {

// Reads what has arrived, up to the end of one message. Returns whether it got that far.
bool obeyMessage();

}
