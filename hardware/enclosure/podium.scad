// A podium box: a buzzer and a stop button on top, a lamp facing the room, the cable at the side.
// All sizes are in millimetres. Measure your own buttons first.

part = "assembled"; // [assembled, shell, base]
seat = 1; // [1:3]

/* [Box] */
width = 150;
depth = 100;
// A dome button with its microswitch and terminals reaches about 65 below the panel.
height = 75;
wall = 3;
corner_radius = 10;

/* [Holes] */
buzzer_hole = 25;
buzzer_bezel = 62;
// 0 when one button is both buzzer and stop.
stop_hole = 30;
stop_bezel = 34;
// 0 when the lamp is inside the buzzer.
lamp_hole = 8;
cable_hole = 7;
// The pilot hole for a 3 mm self-tapping screw.
screw_hole = 2.6;

/* [Hidden] */
$fn = 48;
nudge = 0.01;
post = 10;
engraving = 0.8;
spare = width - buzzer_bezel - (stop_hole > 0 ? stop_bezel : 0);
buzzer_x = stop_hole > 0 ? -width / 2 + spare / 3 + buzzer_bezel / 2 : 0;
stop_x = width / 2 - spare / 3 - stop_bezel / 2;

assert(spare >= 3 * post, "The buttons do not fit side by side: raise width.");
assert(depth >= buzzer_bezel + 2 * wall, "The buzzer overhangs the box: raise depth.");

module outline(inset = 0) {
  offset(corner_radius - inset) square([width, depth] - 2 * [corner_radius, corner_radius], center = true);
}

module at_posts() {
  for (x = [-1, 1], y = [-1, 1])
    translate([x * (width / 2 - wall - post / 2), y * (depth / 2 - wall - post / 2)]) children();
}

module on_front(z) {
  translate([0, -depth / 2 - nudge, z]) rotate([90, 0, 0]) mirror([0, 0, 1]) children();
}

module numeral() {
  on_front(height * 0.38) linear_extrude(engraving)
    text(str(seat), size = height * 0.42, halign = "center", valign = "center", font = "sans:style=Bold");
}

module shell() {
  difference() {
    linear_extrude(height) outline();
    translate([0, 0, -nudge]) linear_extrude(height - wall) difference() {
      outline(wall);
      at_posts() square(post + 2 * nudge, center = true);
    }
    translate([0, 0, -1]) at_posts() cylinder(d = screw_hole, h = 15);
    translate([buzzer_x, 0, height - wall - 1]) cylinder(d = buzzer_hole, h = wall + 2);
    if (stop_hole > 0) translate([stop_x, 0, height - wall - 1]) cylinder(d = stop_hole, h = wall + 2);
    if (lamp_hole > 0) on_front(height * 0.8) cylinder(d = lamp_hole, h = wall + 1);
    numeral();
    // A slot open at the bottom, so that a cable with its plug already on drops in.
    hull() for (z = [0, cable_hole / 2])
      translate([width / 2 - wall - 1, 0, z]) rotate([0, 90, 0]) cylinder(d = cable_hole, h = wall + 2);
  }
}

module base() {
  difference() {
    linear_extrude(wall) outline();
    translate([0, 0, -nudge]) at_posts() {
      cylinder(d = screw_hole + 0.8, h = wall + 1);
      cylinder(d1 = 6.4, d2 = screw_hole, h = 2);
    }
    // A cable tie through these two slots takes the pull of a tripped-over cable.
    for (side = [-1, 1]) translate([width / 2 - 18, side * cable_hole * 0.7, 0]) cube([5, 2, 3 * wall], center = true);
  }
}

if (part == "shell") {
  // Top down, so that it prints without supports.
  translate([0, 0, height]) rotate([180, 0, 0]) shell();
} else if (part == "base") {
  base();
} else {
  color("#3d6fd1") render() shell();
  color("white") numeral();
  color("#8a93a6") translate([0, 0, -wall - 14]) render() base();
  color("#e53935") translate([buzzer_x, 0, height]) scale([1, 1, 0.4]) sphere(d = buzzer_bezel - 6);
  color("#222831") translate([buzzer_x, 0, height]) cylinder(d = buzzer_bezel, h = 4);
  if (stop_hole > 0) color("#fdd835") translate([stop_x, 0, height]) cylinder(d = stop_bezel, h = 6);
  if (lamp_hole > 0) color("#fdd835") on_front(height * 0.8) sphere(d = lamp_hole);
}
