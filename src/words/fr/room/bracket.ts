import type { bracketWords as english } from "../../en/room/bracket.ts";
import { plural } from "../grammar.ts";

const title: typeof english.title = ({ kind, round, number: place }) =>
  ({
    heat: `Série ${place}`,
    qualifier: `Barrage ${place}`,
    round: `Tour ${round}, partie ${place}`,
    "semi-final": `Demi-finale ${place}`,
    final: "Finale",
    bye: "Exempt",
  })[kind];

export const bracketWords: typeof english = {
  title,
  heading: "En route vers la finale",
  round: (round, rounds) =>
    round === rounds
      ? "Finale"
      : round === 1
        ? "Séries"
        : round === rounds - 1
          ? "Demi-finales"
          : `Tour ${round}`,
  played: (round, done, games) => `${round} : ${plural(done, "# jouée", "# jouées")} sur ${games}`,
  winnerOf: (heat) => `Vainqueur ${title(heat).toLowerCase()}`,
  upNext: (heat) => `À suivre : ${title(heat)}`,
  again: { tie: (heat) => `Départage : ${title(heat)}`, "no-winner": (heat) => `À rejouer : ${title(heat)}` },
  winners: (count) =>
    count === 0 ? "Il ne reste personne" : plural(count, "Notre vainqueur", "Nos vainqueurs"),
  absent: "Absent",
  page: (page, pages) => `Page ${page} sur ${pages}`,
};
