import { expect, test } from "vitest";
import { goTo } from "../../support/stage.ts";
import { classRoom, PUPILS } from "../classroom/lesson.ts";

const teamOf = (on, name) => on.members().findIndex((members) => members.includes(name)) + 1;
const namesFor = (on, code = on.code) => on.phone("curious").send({ type: "free-names", code });

test.each([false, true])(
  "a listed name lands on its team with no approval (auto-host %s)",
  async (autoHost) => {
    const on = await classRoom({ list: [...PUPILS, "Zoë O'Neil"], teams: 5, settings: { autoHost } });
    const typed = [
      ["Ada Quill"],
      ["Ben Rook", " ben  ROOK"],
      ["Cleo Sable", "Sable, Cleo"],
      ["Dev Tarn", "dev"],
      ["Zoë O'Neil", "zoe oneil"],
    ];
    for (const [name, as = name] of typed) {
      const phone = on.phone(name);
      await phone.join(as, (teamOf(on, name) % 5) + 1);
      expect(phone.own()).toMatchObject({ status: "seated", name, seat: teamOf(on, name) });
    }
  },
);

test("a name that is not listed, or could be two pupils', waits, and the host's correction seats it", async () => {
  const on = await classRoom({ list: [...PUPILS, "Ada Vine"] });
  const phones = [on.pupil("Addy", "one"), on.pupil("Ada", "two")];
  expect(phones.map((phone) => phone.own().status)).toEqual(["waiting", "waiting"]);
  on.must({ type: "seat-phone", phone: "one", name: "Ada Vine", seat: 3 - teamOf(on, "Ada Vine") });
  expect(phones[0].own().seat).toBe(teamOf(on, "Ada Vine"));
});

test("a name is taken once, until the teacher frees it", async () => {
  const on = await classRoom();
  on.pupil("Ada Quill", "first").drop();
  const second = on.phone("second");
  expect((await second.join("ada quill")).error).toContain("ask your teacher to free it");
  expect((await namesFor(on)).result.names).toEqual(PUPILS.slice(1));
  on.must({ type: "remove-phone", phone: "first" });
  await second.join("ada quill");
  expect(second.own().status).toBe("seated");
});

test("the list is for a phone with the code while joining is open, and is in no guest's view", async () => {
  const on = await classRoom();
  const listed = () => on.show.publicView().join.listed;
  expect((await namesFor(on, "XXXX")).error).toContain("not this game's code");
  expect(JSON.stringify(on.show.phoneView("curious"))).not.toContain("Quill");
  expect(listed()).toBe(true);

  on.forClass("open-joining", { open: false });
  const late = on.pupil("Ada Quill");
  expect([listed(), (await namesFor(on)).ok, late.own().status]).toEqual([false, false, "waiting"]);
  on.forClass("open-joining", { open: true });
  expect(late.own().status).toBe("seated");

  on.must("start-game");
  goTo(on, "over");
  expect([listed(), (await namesFor(on)).ok]).toEqual([false, false]);
});

test("phones follow the Class tab between games, and a running game keeps its teams", async () => {
  const on = await classRoom();
  const phones = PUPILS.map((name) => on.pupil(name));
  const seats = () => phones.map((phone) => phone.own().seat);
  on.forClass("deal-class", { teams: 6 });
  on.forClass("move-pupil", { pupil: "Gus Wren", seat: null });
  const dealt = PUPILS.map((name) => teamOf(on, name) || null);
  expect(seats()).toEqual(dealt);

  on.must("start-game");
  on.forClass("deal-class", { teams: 2 });
  on.forClass("rename-pupil", { pupil: "Ada Quill", name: "Ada Quille" });
  expect([seats(), phones[0].own().name]).toEqual([dealt, "Ada Quille"]);
  on.forClass("move-pupil", { pupil: "Gus Wren", seat: 2 });
  expect(on.pupil("Gus Wren").own().seat).toBe(2);
  goTo(on, "over");
  expect(Math.max(...seats())).toBe(2);

  on.must({ type: "deal-class", className: "8C", list: "Hal\nIda\nJo" });
  on.must({ type: "set-up", className: "8C" });
  expect(on.phones().phones).toEqual([]);
});

test("a game that names a class and no players seats its teams, and those who came early", async () => {
  const on = await classRoom({ list: null });
  on.forClass("deal-class", { list: PUPILS.join("\n"), teams: 5 });
  const early = on.pupil("Fay Vesper");
  on.forClass("new-game", { rules: "whole-class" });
  expect(on.runner.game().header.seats.map(({ members }) => members)).toEqual(on.members());
  expect(early.own().seat).toBe(teamOf(on, "Fay Vesper"));
});

test("the board shows who is on which team when asked, until play goes on", async () => {
  const on = await classRoom();
  const [[first, ...others]] = on.members();
  on.pupil(first);
  expect(on.show.publicView().teams).toBeNull();
  on.must({ type: "show-teams", shown: true });
  on.must("start-game");
  expect(on.show.publicView().teams[0]).toEqual({
    name: "Comets",
    members: [{ name: first, joined: true }, ...others.map((name) => ({ name, joined: false }))],
  });
  goTo(on, "picking");
  expect(on.show.publicView().teams).toBeNull();
  on.must({ type: "show-teams", shown: true });
  expect(on.game().paused).toBe("host");
});

test("part of a name is enough while the list is shown, if it fits one pupil", async () => {
  const list = [
    "María José García López",
    "María Sanz Gil",
    "Lucía Núñez Gil",
    "LEBŒUF Zoé",
    "MARTIN Léa",
    "PETIT Martin",
  ];
  const on = await classRoom({ list });
  const joined = (typed) => on.pupil(typed, typed).own();
  expect(["María", "Martin", "Lucía Sanz"].map((typed) => joined(typed).status)).toEqual(
    Array(3).fill("waiting"),
  );
  expect(["maria jose", "lucia nunez", "Zoe Leboeuf", "léa"].map((typed) => joined(typed).name)).toEqual([
    list[0],
    ...list.slice(2, 5),
  ]);
  on.forClass("open-joining", { open: false });
  expect(joined("María Sanz").status).toBe("waiting");
});
