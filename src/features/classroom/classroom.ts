import type { ShowPort } from "../../engine/port.ts";
import { watchResults } from "../../engine/results-watch.ts";
import type { ClassSheet, classroomCommands, Team } from "../../protocol/classroom.ts";
import type { Feature } from "../../protocol/command.ts";
import type { RoomsHostView } from "../../protocol/views.ts";
import { UserError } from "../../system/user-error.ts";
import { readClassList } from "./class-list/read.ts";
import { Classes } from "./classes.ts";
import { type ErasingNeeds, eraseClass } from "./delete-class.ts";
import { openFinish } from "./finish.ts";
import { type Pace, paceOf, USUAL_PACE } from "./pace.ts";
import { reportOf } from "./report.ts";

type ClassroomView = Pick<RoomsHostView, "classes" | "finish"> & { readonly changes: number };

export interface Classroom extends Feature<typeof classroomCommands, ClassroomView> {
  /** Null when there is no such class. */
  teamsOf(className: string): readonly Team[] | null;
}

/** Classes and their teams, reports, and the finishing time. */
export function openClassroom(port: ShowPort, needs: ErasingNeeds): Classroom {
  const { archive } = needs;
  const classes = new Classes(port);
  const guessPace = (className: string | null): Pace => classes.find(className)?.pace ?? USUAL_PACE;
  const finish = openFinish(port, guessPace);
  let changes = 0;

  function changing<Args>(change: (args: Args) => void): (args: Args) => void {
    return (args) => {
      change(args);
      changes++;
      port.viewChanged("host");
    };
  }

  function classSheet(className: string): ClassSheet {
    const { name, teams, absent, games } = classes.get(className);
    const stored = new Set(archive.ids());
    const kept = games.filter(({ id }) => stored.has(id));
    return { name, teams, absent, games: kept.map(({ id, beganAt }) => ({ id, beganAt, result: archive.record(id) })) };
  }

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
      // The class goes last, so that after a power cut it is still there to delete again.
      "delete-class": changing(({ className }) => {
        eraseClass(port, needs, classes.get(className));
        classes.remove(className);
        needs.classDeleted();
      }),
      "finish-by": ({ minutes, shownAs }) => finish.set(minutes, shownAs),
      "game-report": ({ game }) => reportOf(port.words, archive.history(game)),
    },
    teamsOf: (className) => classes.find(className)?.teams ?? null,
    view: () => ({ changes, classes: classes.names(), finish: finish.view() }),
    close() {
      stopFiling();
      finish.close();
    },
  };
}
