/** Runs in the page. Text that leaves its box or the screen, is hidden by a box, or lies on something else. */
export function misplaced() {
  const SLACK_PX = 1.5;
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((one) =>
      one.checkVisibility({ visibilityProperty: true }),
    );
  // The logo is tilted, so its upright bounds say nothing.
  const pieces = shown(
    ".fit-words, .seat-badge, .qr-code, .bb-skit-stage, .bb-whammy-place, .bb-square-number",
  )
    .filter((piece) => !piece.closest(".bb-logo"))
    .map((piece) => ({ piece, box: piece.getBoundingClientRect(), name: piece.textContent.slice(0, 30) }));
  const leaves = (box, frame) =>
    Math.max(frame.left - box.left, box.right - frame.right, frame.top - box.top, box.bottom - frame.bottom) >
    SLACK_PX;
  const shared = (a, b) =>
    Math.min(
      Math.min(a.right, b.right) - Math.max(a.left, b.left),
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    );
  return pieces.flatMap(({ piece, box, name }, index) => {
    const frames = [".fit", ".bb-window", ".bb-card", ".bb-panel", "html"].map((frame) =>
      piece.closest(frame),
    );
    const spills =
      piece.matches(".fit-words") && piece.scrollWidth > piece.parentElement.clientWidth + SLACK_PX;
    const cut = spills || frames.some((frame) => frame && leaves(box, frame.getBoundingClientRect()));
    const under = pieces.slice(index + 1).filter((other) => shared(box, other.box) > SLACK_PX);
    return [
      ...(cut ? [`"${name}" is clipped`] : []),
      ...under.map((other) => `"${name}" lies on "${other.name}"`),
    ];
  });
}
