// node-pixel's sysex, which has no checksum.
#pragma once
#include "frame.h"

namespace node_pixel {

const uint8_t SYSEX = 0x51;

void obey(frame::Reader message);

}
