import { afterAll, afterEach, expect, test } from "vitest";
import { CASTS } from "../../../scripts/screenshots/casts.ts";
import { HINT_AFTER_MS } from "../../../src/features/phones/doorway.ts";
import { ADDRESSES } from "../../features/phones/room.ts";
import { axeFaults, clipped, openTheatre, SIZES } from "../../support/browser.ts";
import { button, misfits, PHONE, showing } from "./hands.ts";

const theatre = await openTheatre(["join", "host"]);
afterEach(theatre.clear);
afterAll(theatre.close);

const MARKUP = "<img src=x onerror=alert(1)>";
const roster = (on) => on.show.hostView().phones.phones.map(({ name, seat }) => [name, seat]);

async function phonesTab(on) {
  const page = await on.open("host");
  await page.getByRole("link", { name: "Phones", exact: true }).click();
  return page;
}

test("a phone joins by typed code, is refused, approved, freed, and joins again", async () => {
  const on = await theatre.stage();
  const [host, phone] = await Promise.all([phonesTab(on), on.open("/join", PHONE)]);
  const code = phone.getByLabel("Code on the big screen");
  await code.fill("oops");
  await phone.getByLabel("Your name").fill(MARKUP);
  await button(phone, "Join").tap();
  await phone.getByText("That is not this game's code").waitFor();
  expect(await phone.evaluate(misfits)).toEqual([]);
  expect(await axeFaults(phone)).toEqual([]);
  await code.fill((await host.locator(".phones-code").textContent()).toLowerCase());
  await button(phone, "Join").tap();
  await phone.getByRole("status").getByText(MARKUP).waitFor();
  expect(await host.getByLabel("Name", { exact: true }).inputValue()).toBe(MARKUP);

  await button(host, "Refuse").click();
  await showing(phone, "declined");
  await phone.getByLabel("Your name").fill("ann");
  await phone.getByRole("radio", { name: "Seat 3" }).check();
  await button(phone, "Join again").tap();
  await host.getByRole("form", { name: "ann" }).getByLabel("Name").fill("Ann");
  await button(host, "Approve").click();
  await phone.getByRole("heading", { name: "Ann" }).waitFor();
  expect(roster(on)).toEqual([["Ann", 3]]);

  await button(host, "Free seat 3").dblclick();
  await button(host, "Take 1 phone off").click();
  await showing(phone, "freed");
  await button(phone, "Join again").tap();
  await host.getByRole("form").getByLabel("Seat").selectOption("2");
  await button(host, "Approve").click();
  await showing(phone, "seated");
  await host.getByRole("region", { name: "Seat 2" }).getByText("Connected").waitFor();

  await button(phone, "Leave this seat").tap();
  await button(phone, "Yes, give up my seat").tap();
  await showing(phone, "join");
  await phone.getByLabel("Your name").fill("Bo");
  await button(phone, "Join").tap();
  await showing(phone, "waiting");
});

test("the Phones tab gives a hint, changes the address, and approves a queue with the host's edits", async () => {
  const on = await theatre.stage();
  const host = await phonesTab(on);
  const { code } = on.show.publicView().join;
  const names = [...CASTS.hard.names, MARKUP];
  for (const name of names)
    await on.show.send({ role: "phone", id: name, seat: null }, { type: "join", code, name });
  await button(host, "Approve all 4").waitFor();

  // These addresses are only shown. Nothing connects to them.
  on.show.phones.reachAt({ port: 8000, consolePath: "/host", addresses: ADDRESSES });
  on.clock.advance(HINT_AFTER_MS);
  await host.getByText(`No phone has reached ${ADDRESSES[0].address} yet`).waitFor();
  await host.getByLabel("The network that the phones are on").selectOption(ADDRESSES[1].address);
  await host.getByRole("img", { name: `http://${ADDRESSES[1].address}:8000/join?code=${code}` }).waitFor();

  await button(host, "Approve").first().dblclick({ delay: 100 });
  await button(host, "Approve all 3").waitFor();
  expect(await axeFaults(host)).toEqual([]);
  await host.setViewportSize(SIZES.phone);
  expect(await clipped(host)).toEqual([]);
  await host.getByRole("form", { name: names[1] }).getByLabel("Name").fill("Abd");
  await button(host, "Approve all 3").click();
  await host.getByRole("listitem").getByText(MARKUP).waitFor();
  expect(roster(on).map(([name]) => name)).toEqual(names.with(1, "Abd"));
  expect(roster(on).map(([, seat]) => seat)).toEqual([1, 2, 3, 1]);
});
