/** @param {string} name @param {string} comment @param {object} from @param {object} to */
const wall = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });
const atRunTime = { dependencyTypesNot: ["type-only"] };

module.exports = {
  forbidden: [
    wall("no-cycles", "No file needs itself to load.", {}, { circular: true, viaOnly: atRunTime }),
    wall("resolvable", "Every import exists.", {}, { couldNotResolve: true }),
    wall(
      "pure-machines",
      "The chart and the rules import nothing but each other and XState.",
      { path: "^machines/" },
      { pathNot: "^(machines/|node_modules/xstate/)" },
    ),
    wall(
      "rules-below-chart",
      "The rules are plain functions.",
      { path: "^machines/rules/" },
      { pathNot: "^machines/rules/" },
    ),
    wall(
      "protocol-is-shapes",
      "Commands and views are types and schemas alone.",
      { path: "^src/protocol/" },
      { pathNot: "^(src/protocol/|machines/rules/|node_modules/zod/)", ...atRunTime },
    ),
    wall(
      "pages-see-views",
      "A page knows the protocol, the words and the rules, and nothing of the host.",
      { path: "^src/web/" },
      { path: "^src/", pathNot: "^src/(web|protocol|words)/|^src/system/signal", ...atRunTime },
    ),
    wall(
      "pages-stay-in-the-browser",
      "The host's code imports no page.",
      { path: "^src/", pathNot: "^src/web/" },
      { path: "^src/web/" },
    ),
    wall(
      "wired-once",
      "Only app/ wires parts together, and only the command line starts it.",
      { path: "^src/", pathNot: "^src/(cli|app)/" },
      { path: "^src/(cli|app)/" },
    ),
    wall("app-below-cli", "The app knows no command line.", { path: "^src/app/" }, { path: "^src/cli/" }),
    wall(
      "features-side-by-side",
      "A feature imports no other. app/ hands it what it needs of one.",
      { path: "^src/features/([^/]+)/" },
      { path: "^src/features/", pathNot: "^src/features/$1/" },
    ),
    wall(
      "features-use-the-port",
      "A feature is handed ShowPort, never the runner, the store or the server.",
      { path: "^src/features/" },
      {
        path: "^src/(server/|engine/(engine|store/store|runner/(runner|game-log|show-actor|timekeeper))\\.ts)",
      },
    ),
    wall(
      "features-on-top",
      "Nothing below the features knows one.",
      { path: "^src/", pathNot: "^src/(cli|app|features|exports)/" },
      { path: "^src/features/" },
    ),
    wall(
      "stage-loads-when-used",
      "A show with no OSC or sACN does not load their libraries.",
      { path: "^src/" },
      { path: "^src/features/stage/(osc-in|osc-out|sacn-out)\\.ts", dynamic: false, ...atRunTime },
    ),
    wall(
      "formats-keep-no-state",
      "A format is bytes in and values out.",
      { path: "^src/formats/" },
      { path: "^src/(engine|server|rig)/", ...atRunTime },
    ),
    wall(
      "words-are-handed-in",
      "Only an entry point chooses a language. Other code is handed its catalogue.",
      { path: "^src/", pathNot: "^src/(cli|app|exports|words)/|^src/web/[^/]+/main\\.tsx" },
      { path: "^src/words/[a-z]{2}/" },
    ),
    wall(
      "runner-is-given-its-parts",
      "The runner is handed its rig, store and deck.",
      { path: "^src/engine/(runner|commands|views)/" },
      {
        path: "^src/",
        pathNot: "^src/(engine/(runner|commands|views)|protocol|system|words)/",
        ...atRunTime,
      },
    ),
    wall(
      "rig-knows-no-game",
      "The rig reports presses and stops. What they mean is the chart's business.",
      { path: "^src/rig/" },
      { path: "^(machines/game|src/(engine|server|features))/" },
    ),
    wall(
      "server-sees-views",
      "The server carries commands in and views out.",
      { path: "^src/server/" },
      { path: "^(machines/game|src/(rig|engine/views))/" },
    ),
    wall(
      "independent-referee",
      "The referee is a second opinion, written from the rules alone.",
      { path: "^tests/referee/referee" },
      { path: "^(machines|src)/" },
    ),
    wall(
      "product-stands-alone",
      "Nothing that ships imports a test, a script or a benchmark.",
      { path: "^(machines|src)/" },
      { path: "^(tests|scripts|benchmarks)/" },
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
    },
  },
};
