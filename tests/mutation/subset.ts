// The tests that face each mutant, the quickest first.
// The generated paths are left out: they come from the chart, so a mutant would bend them to fit itself.

import "../rules/board.test.ts";
import "../rules/questions.test.ts";
import "../rules/repairs.test.ts";
import "../rules/winning.test.ts";
import "../rules/prizes.test.ts";
import "../rules/choices.test.ts";
import "../rules/light.test.ts";
import "../referee/games.test.ts";
