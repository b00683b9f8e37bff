import type { ShowPort } from "../../engine/port.ts";
import { watchResults } from "../../engine/results-watch.ts";
import type {
  ClassSheet,
  classroomCommands,
  LessonView,
  MissedQuestion,
  Register,
  ShownTeam,
  Team,
} from "../../protocol/classroom.ts";
import type { Feature } from "../../protocol/command.ts";
import type { VotesOn } from "../../protocol/phones.ts";
import type { RoomsHostView } from "../../protocol/views.ts";
import { UserError } from "../../system/user-error.ts";
import { readClassList } from "./class-list/read.ts";
import { Classes } from "./classes.ts";
import { type ErasingNeeds, eraseClass } from "./delete-class.ts";
import { openFinish } from "./finish.ts";
import { type Pace, paceOf, USUAL_PACE } from "./pace.ts";
import { registerOf } from "./register.ts";
import { reportOf } from "./report.ts";
import { stillMissed } from "./still-missed.ts";

type ClassroomView = Pick<RoomsHostView, "classes" | "finish" | "lesson"> & { readonly changes: number };

export interface ClassroomNeeds extends ErasingNeeds {
  /** The class of the next game. */
  readonly classSetUp: () => string | null;
  readonly votesIn: (game: string) => VotesOn;
  readonly joinedPupils: () => ReadonlySet<string>;
  /** The register may have changed. */
  readonly changed: () => void;
}

export interface Classroom extends Feature<typeof classroomCommands, ClassroomView> {
  /** Null when there is no such class. */
  teamsOf(className: string): readonly Team[] | null;
  register(): Register | null;
  shownTeams(): ShownTeam[] | null;
  missedBy(className: string): MissedQuestion[];
}

/** Classes and their teams, reports, and the finishing time. */
export function openClassroom(port: ShowPort, needs: ClassroomNeeds): Classroom {
  const { archive } = needs;
  const classes = new Classes(port);
  const guessPace = (className: string | null): Pace => classes.find(className)?.pace ?? USUAL_PACE;
  const finish = openFinish(port, guessPace);
  let changes = 0;
  let teamsShownOf: string | null = null;

  function changing<Args>(change: (args: Args) => void): (args: Args) => void {
    return (args) => {
      change(args);
      changes++;
      needs.changed();
      port.viewChanged("all");
    };
  }

  function register(): Register | null {
    const game = port.game();
    const running = game?.position.step === "over" ? null : game;
    const saved = classes.find(running ? running.header.className : needs.classSetUp());
    return saved ? registerOf(saved, running) : null;
  }

  function lesson(): LessonView | null {
    const now = register();
    if (!now) return null;
    const [present, taken] = [now.pupils.filter(({ seat }) => seat !== null), needs.joinedPupils()];
    const joined = present.filter(({ id }) => taken.has(id)).map(({ name }) => name);
    return { className: now.className, joiningOpen: now.showsList, present: present.length, joined };
  }

  function shownTeams(): ShownTeam[] | null {
    const now = teamsShownOf === null ? null : register();
    if (!now || now.className !== teamsShownOf) return null;
    const joined = needs.joinedPupils();
    return now.teamNames.map((name, index) => ({
      name,
      members: now.pupils
        .filter(({ seat }) => seat === index + 1)
        .map((pupil) => ({ name: pupil.name, joined: joined.has(pupil.id) })),
    }));
  }

  function missedBy(className: string): MissedQuestion[] {
    const ids = classes.get(className).games.map(({ id }) => id);
    return stillMissed(archive.histories(ids.reverse()), needs.votesIn);
  }

  function classSheet(className: string): ClassSheet {
    const { name, teams, absent, games } = classes.get(className);
    const stored = new Set(archive.ids());
    const kept = games.filter(({ id }) => stored.has(id));
    return {
      name,
      teams,
      absent,
      games: kept.map(({ id, beganAt }) => ({ id, beganAt, result: archive.record(id) })),
    };
  }

  /** The teams cover the board, so they make way as the game goes on. */
  function putTeamsAway(): void {
    if (teamsShownOf === null) return;
    teamsShownOf = null;
    port.viewChanged("all");
  }

  const stopListening = port.onCues((cues) => {
    if (cues.some(({ name }) => name !== "game" && name !== "round" && name !== "pause")) putTeamsAway();
  });
  const stopFiling = watchResults(port, ({ header, history }, over) =>
    classes.file(header, over ? paceOf(history, guessPace(header.className)) : null),
  );

  return {
    handlers: {
      "read-class-list": ({ list, layout }) => readClassList(list, layout),
      "deal-class": changing(({ className, list, layout, teams }) => {
        const read = list === undefined ? null : readClassList(list, layout);
        if (read?.layout === null) throw new UserError(port.words.records.unclearList);
        classes.deal(className, read?.names ?? null, teams);
      }),
      "add-pupil": changing(({ className, pupil, seat }) => classes.add(className, pupil, seat)),
      "rename-pupil": changing(({ className, pupil, name }) => classes.rename(className, pupil, name)),
      "remove-pupil": changing(({ className, pupil }) => classes.removePupil(className, pupil)),
      "move-pupil": changing(({ className, pupil, seat }) => classes.move(className, pupil, seat)),
      "show-class": ({ className }) => classSheet(className),
      "open-joining": changing(({ className, open }) => classes.setJoining(className, open)),
      "show-teams": changing(({ shown }) => {
        const className = register()?.className ?? null;
        if (shown && className === null) throw new UserError(port.words.records.noClassSetUp);
        // No clock may run out on players who cannot see it.
        if (shown && port.game()?.deadline) port.send({ type: "pause" });
        teamsShownOf = shown ? className : null;
      }),
      "still-missed": ({ className }) => ({ questions: missedBy(className) }),
      // The class goes last, so that after a power cut it is still there to delete again.
      "delete-class": changing(({ className }) => {
        eraseClass(port, needs, classes.get(className));
        classes.remove(className);
        needs.classDeleted();
      }),
      "finish-by": ({ minutes, shownAs }) => finish.set(minutes, shownAs),
      "game-report"({ game, separator }) {
        const history = archive.history(game);
        return reportOf(
          port.words,
          history,
          needs.votesIn(history.header.id),
          classes.find(history.header.className),
          separator,
        );
      },
    },
    teamsOf: (className) => classes.find(className)?.teams ?? null,
    register,
    shownTeams,
    missedBy,
    view: () => ({ changes, classes: classes.names(), finish: finish.view(), lesson: lesson() }),
    close() {
      stopListening();
      stopFiling();
      finish.close();
    },
  };
}
