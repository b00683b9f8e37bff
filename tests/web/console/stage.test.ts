import { createSocket } from "node:dgram";
import { once } from "node:events";
import { afterAll, afterEach, expect, test } from "vitest";
import { axeFaults, clipped, openTheatre, SIZES } from "../../support/browser.ts";

const theatre = await openTheatre(["host"]);
afterEach(theatre.clear);
afterAll(theatre.close);

test("an operator adds a desk and a strip, is told of mistakes, and tests them", async () => {
  const desk = createSocket("udp4");
  await once(desk.bind(0, "127.0.0.1"), "listening");
  const port = String(desk.address().port);
  const on = await theatre.stage();
  const page = await on.open("host");
  const panel = page.locator(".stage-panel");
  const button = (name) => panel.getByRole("button", { name, exact: true });
  const field = (name) => panel.getByLabel(name, { exact: true });

  await page.getByRole("link", { name: "Settings", exact: true }).click();
  await panel.locator("summary").click();
  await button("Add a destination").click();
  await field("Name or address").fill(`127.0.0.1:${port}`);
  await field("Port").fill(port);
  await button("Give a cue another address").click();
  await field("Send instead").fill("/cue/12/start");
  await button("Save").click();
  await panel.getByText("and the port apart").waitFor();
  await field("Name or address").fill("127.0.0.1");
  await button("Save").click();
  const [[bytes]] = await Promise.all([once(desk, "message"), button("Test: whammy").click()]);
  expect(String(bytes)).toMatch(/^\/cue\/12\/start\0/);

  desk.close();
  await button(`Test: 127.0.0.1:${port}`).click();
  await page.locator(".banners").getByText("Nothing is listening").waitFor();
  await field(`On: 127.0.0.1:${port}`).click();
  await panel.getByText("Switched off.").waitFor();

  await button("Add lights").click();
  await field("Name or address").fill("127.0.0.1");
  await field("LEDs a square").fill("9");
  await field("First channel").fill("10");
  await button("Save").click();
  await panel.getByText("channels up to 513").waitFor();
  expect(on.show.hostView().stage.stored).toMatchObject({ oscOut: [{ on: false }], sacn: [] });
  expect(await axeFaults(page)).toEqual([]);
  await page.setViewportSize(SIZES.phone);
  expect(await clipped(page)).toEqual([]);
});
