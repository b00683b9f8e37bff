import type { Browser } from "playwright-core";
import { PALETTES } from "../../src/protocol/palettes.ts";
import type { Stage } from "./director.ts";

const DRAWINGS = {
  logo: `<svg viewBox="0 0 300 150" width="900"><circle cx="150" cy="75" r="70" fill="#12a5b8"/>
    <path d="M95 95l38-58 22 34 14-18 36 42z" fill="#fff"/><circle cx="182" cy="42" r="10" fill="#ffc933"/></svg>`,
  background: `<svg viewBox="0 0 160 90" width="1600"><path d="M0 0h160v90H0z" fill="#ffb36b"/>
    <circle cx="120" cy="28" r="16" fill="#fff"/><path d="M0 70l35-40 30 32 25-20 70 40v8H0z" fill="#6b3fa0"/>
    <path d="M0 82l50-24 50 22 60-18v28H0z" fill="#101020"/></svg>`,
  whammyPicture: `<svg viewBox="0 0 100 100" width="400"><path d="M12 95V45a38 38 0 0 1 76 0v50l-13-10-12 10-13-10-12 10-13-10z" fill="#f2f6ff"/>
    <path d="M28 36l17 8-9 9zM72 36l-17 8 9 9zM32 62h36q-18 22-36 0z" fill="#222"/></svg>`,
  prize: `<svg viewBox="0 0 120 90" width="800"><path d="M0 0h120v90H0z" fill="#8fd8ff"/><path d="M0 66h120v24H0z" fill="#1668e3"/>
    <path d="M30 62h60l-10 14H40z" fill="#d02a36"/><path d="M58 10v48H30zM63 20l26 38H63z" fill="#fff"/></svg>`,
};

export type SamplePictures = Record<keyof typeof DRAWINGS, Buffer>;

/** As PNG files, which an operator would bring. */
export async function samplePictures(browser: Browser): Promise<SamplePictures> {
  const page = await browser.newPage();
  const pictures: [string, Buffer][] = [];
  for (const [name, drawing] of Object.entries(DRAWINGS)) {
    await page.setContent(drawing);
    pictures.push([name, await page.locator("svg").screenshot({ omitBackground: true })]);
  }
  await page.close();
  return Object.fromEntries(pictures) as SamplePictures;
}

/** Dresses a show for a company's party, in one of the palettes that ship. */
export async function dress(
  on: Stage,
  palette: keyof typeof PALETTES,
  pictures: SamplePictures,
): Promise<void> {
  const stored = async (name: keyof SamplePictures): Promise<string> =>
    (await on.show.media.add(pictures[name], "picture")).id;
  const picture = await stored("prize");
  const reply = await on.show.send(
    { role: "host" },
    {
      type: "look",
      title: "Northwind Summer Party",
      tagline: "Twelve players, one holiday",
      holdingText: "The show starts at eight",
      palette: PALETTES[palette],
      logo: await stored("logo"),
      background: await stored("background"),
      whammyName: "Auditor",
      whammyPicture: await stored("whammyPicture"),
      prizePictures: on.show.hostView().showcase.prizes.map(({ name }) => ({ prize: name, picture })),
    },
  );
  if (!reply.ok) throw new Error(reply.error);
}
