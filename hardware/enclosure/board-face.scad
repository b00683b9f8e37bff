// The 18-square board face: a tray of light wells, and a translucent cover with the squares' numbers.
// The LEDs lie on the tray's floor, clockwise from the top left. All sizes are in millimetres.

part = "assembled"; // [assembled, tray, cover]

/* [LEDs] */
// A square is as wide as its piece of strip: 30 and 1, or 60 and 2, give a board of 202 by 169.
leds_per_metre = 60;
leds_per_square = 2;
strip_width = 10;
// 12 for a string of bullet pixels pushed in from behind. 0 for a strip.
pixel_hole = 0;

/* [Tray] */
// Deeper wells light their square more evenly.
well_depth = 22;
wall = 2;
floor_thickness = 2;
cable_hole = 6;

/* [Cover] */
cover_thickness = 1.2;
// The gap between the cover's skirt and the tray. Raise it if your printer makes tight fits.
clearance = 0.25;
numbers = true;

/* [Hidden] */
$fn = 32;
nudge = 0.01;
skirt = 6;
pitch = 1000 / leds_per_metre * leds_per_square;
size = [6, 5] * pitch + [wall, wall];
top = floor_thickness + well_depth;

assert(pitch >= strip_width + 2 + 2 * wall, "A square is narrower than the strip: raise leds_per_square.");

// The column and row of a square, with row 0 at the top.
function cell(n) = n <= 6 ? [n - 1, 0] : n <= 10 ? [5, n - 6] : n <= 15 ? [15 - n, 4] : [0, 19 - n];
function centre(n) = [cell(n)[0] - 2.5, 2 - cell(n)[1]] * pitch;

module well(n) {
  translate(centre(n)) square(pitch - wall, center = true);
}

module middle() {
  square([4, 3] * pitch - [wall, wall], center = true);
}

module tray() {
  difference() {
    linear_extrude(top) difference() {
      square(size, center = true);
      middle();
    }
    translate([0, 0, floor_thickness]) linear_extrude(top) for (n = [1:18]) well(n);
    // A low tunnel through every wall lets the strip by and keeps most of the light in its square.
    translate([0, 0, floor_thickness]) linear_extrude(3) difference() {
      square([5, 4] * pitch + [1, 1] * (strip_width + 2), center = true);
      square([5, 4] * pitch - [1, 1] * (strip_width + 2), center = true);
    }
    translate([0, 0, -1]) linear_extrude(floor_thickness + 2) {
      if (pixel_hole > 0) for (n = [1:18]) translate(centre(n)) circle(d = pixel_hole);
      else translate(centre(1) + [-1, 1] * (pitch / 2 - wall - cable_hole / 2)) circle(d = cable_hole);
    }
  }
}

module digits() {
  for (n = [1:18]) translate(centre(n))
    text(str(n), size = pitch * 0.36, halign = "center", valign = "center", font = "sans:style=Bold");
}

module cover() {
  difference() {
    translate([0, 0, -skirt]) linear_extrude(skirt + cover_thickness)
      offset(delta = clearance + cover_thickness) square(size, center = true);
    translate([0, 0, -skirt - nudge]) linear_extrude(skirt + nudge) offset(delta = clearance) square(size, center = true);
    translate([0, 0, -1]) linear_extrude(cover_thickness + 2) middle();
    if (numbers) translate([0, 0, cover_thickness / 2]) linear_extrude(cover_thickness) digits();
  }
}

if (part == "tray") {
  tray();
} else if (part == "cover") {
  // Face down, so that it prints without supports.
  translate([0, 0, cover_thickness]) rotate([180, 0, 0]) cover();
} else {
  color("#4a5878") render() tray();
  translate([size[0] + 20, 0, top]) {
    color("#f4f1e8") render() cover();
    if (numbers) color("#222831") translate([0, 0, cover_thickness]) linear_extrude(nudge) digits();
  }
}
