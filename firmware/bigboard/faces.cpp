#include "faces.h"

#include <util/crc16.h>

#include "rig.h"
#include "schedule.h"

namespace faces {

// A square that has been lit so often in a second keeps a glow, since one more flash would be too many.
const uint8_t MOST_FLASHES = 3;

Squares sets[MAX_SETS];

uint16_t checksum(uint16_t crc, uint8_t count) {
  const uint8_t* byte = reinterpret_cast<const uint8_t*>(sets);
  for (uint8_t left = count * sizeof(Squares); left; left--) crc = _crc_ccitt_update(crc, *byte++);
  return crc;
}

void paint(uint32_t hop, uint8_t hops, uint8_t hopsPerSet, const Palette& palette) {
  uint8_t place = hop % hops;
  // The glow goes by past hops alone, so it tells a player nothing of the next.
  uint8_t flashes[SQUARES] = {};
  for (uint8_t back = 1, past = place; back < hopsPerSet && back <= hop; back++) {
    past = (past ? past : hops) - 1;
    flashes[schedule::squareOf(past) - 1]++;
  }
  uint8_t lit = schedule::squareOf(place);
  Squares whammies = sets[place / hopsPerSet];
  picture::fill(palette.rest[0]);
  for (uint8_t square = 1; square <= SQUARES; square++, whammies >>= 1) {
    bool whammy = whammies & 1;
    if (square == lit) schedule::paintSquare(square, palette.light[whammy]);
    else if (flashes[square - 1] >= MOST_FLASHES) schedule::paintSquare(square, palette.glow[whammy]);
    else if (whammy) schedule::paintSquare(square, palette.rest[1]);
  }
}

}
