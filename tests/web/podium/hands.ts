import { phoneIdFor } from "../../../src/server/key.ts";
import { SIZES } from "../../support/browser.ts";

export const PHONE = { size: SIZES.phone, hasTouch: true, isMobile: true };

export const showing = (page, screen) => page.locator(`main[data-screen="${screen}"]`).waitFor();
export const button = (page, name) => page.getByRole("button", { name });

/** Opens a phone that the host has already seated. `page.sent` lists the commands that it sends. */
export async function seatedPhone(on, name, seat, { before, ...options } = {}) {
  const token = Buffer.from(`${seat}${name}`).toString("hex").padEnd(32, "0").slice(0, 32);
  const id = phoneIdFor(token);
  const { code } = on.show.publicView().join;
  await on.show.send({ role: "phone", id, seat: null }, { type: "join", code, name });
  on.must({ type: "seat-phone", phone: id, seat });
  const sent = [];
  const page = await on.open("join", {
    ...PHONE,
    ...options,
    async before(opening) {
      opening.on("websocket", (socket) =>
        socket.on("framesent", ({ payload }) => {
          const { command } = JSON.parse(payload);
          if (command) sent.push(command);
        }),
      );
      await opening.addInitScript(`localStorage.setItem("bigboard-phone-token", "${token}")`);
      await before?.(opening);
    },
  });
  await page.locator(".podium").waitFor();
  return Object.assign(page, { id, sent });
}

/** Runs in the page. Scrolling, text that leaves its box or lies on other text, and buttons too small for a thumb. */
export function misfits() {
  const SLACK_PX = 1.5;
  const THUMB_PX = 43;
  const { scrollWidth, scrollHeight } = document.documentElement;
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)].map((one) => ({ one, box: one.getBoundingClientRect() }));
  const leaves = (box, frame) =>
    Math.max(frame.left - box.left, box.right - frame.right, frame.top - box.top, box.bottom - frame.bottom) >
    SLACK_PX;
  const shared = (a, b) =>
    Math.min(
      Math.min(a.right, b.right) - Math.max(a.left, b.left),
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    );
  const pieces = boxes(".fit-words, svg, .clock, .option-mark, .option-votes");
  const frames = [".fit", "button", ".notice", ".standing", "html"];
  return [
    ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : []),
    ...boxes("button, input")
      .filter(({ box }) => Math.min(box.width, box.height) < THUMB_PX)
      .map(({ one }) => `"${one.textContent}" is too small to tap`),
    ...pieces
      .filter(({ one, box }) =>
        frames.some((frame) => one.closest(frame) && leaves(box, one.closest(frame).getBoundingClientRect())),
      )
      .map(({ one }) => `"${one.textContent}" is clipped`),
    ...pieces
      .filter(({ box }, index) => pieces.slice(index + 1).some((other) => shared(box, other.box) > SLACK_PX))
      .map(({ one }) => `"${one.textContent}" lies on something else`),
  ];
}
