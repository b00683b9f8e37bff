import type { bracketWords as english } from "../../en/room/bracket.ts";
import { plural } from "../grammar.ts";

const title: typeof english.title = ({ kind, round, number: place }) =>
  ({
    heat: `Serie ${place}`,
    qualifier: `Previa ${place}`,
    round: `Fase ${round}, partida ${place}`,
    "semi-final": `Semifinal ${place}`,
    final: "La final",
    bye: "Exento",
  })[kind];

export const bracketWords: typeof english = {
  title,
  heading: "Camino a la final",
  round: (round, rounds) =>
    round === rounds
      ? "La final"
      : round === 1
        ? "Series"
        : round === rounds - 1
          ? "Semifinales"
          : `Fase ${round}`,
  played: (round, done, games) => `${round}: ${plural(done, "# jugada", "# jugadas")} de ${games}`,
  winnerOf: (heat) => `Ganador de ${title(heat).toLowerCase()}`,
  upNext: (heat) => `A continuación: ${title(heat)}`,
  again: { tie: (heat) => `Desempate: ${title(heat)}`, "no-winner": (heat) => `Repetición: ${title(heat)}` },
  winners: (count) => (count === 0 ? "No queda nadie" : plural(count, "Ha ganado", "Han ganado")),
  absent: "Ausente",
  page: (page, pages) => `Página ${page} de ${pages}`,
};
