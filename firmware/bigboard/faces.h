// Which squares show a Whammy during a spin, and the picture of a hop among them.
#pragma once
#include "picture.h"

namespace faces {

const uint8_t MAX_SETS = 40;
const uint8_t MOST_HOPS_PER_SET = 32;

// A bit for each square, from bit 0 for square 1.
typedef __uint24 Squares;

// Each pair is for a plain square, and for one that shows a Whammy.
struct Palette {
  picture::Colour rest[2], glow[2], light[2];
};

extern Squares sets[MAX_SETS];

// Carries a CRC on over the first `count` sets.
uint16_t checksum(uint16_t crc, uint8_t count);
// Paints the whole picture. A set lasts `hopsPerSet`, which is about a second.
void paint(uint32_t hop, uint8_t hops, uint8_t hopsPerSet, const Palette& palette);

}
