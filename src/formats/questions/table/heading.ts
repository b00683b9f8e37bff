import type { ColumnRole } from "../../../protocol/columns.ts";
import { plainWord } from "../text.ts";

/** The words of a heading, by meaning, in lower case and without accents. */
const VOCABULARY = {
  question:
    "question questions ques qn frage fragen fragestellung aufgabe enonce intitule pregunta preguntas enunciado " +
    "pergunta perguntas questao questoes domanda domande quesito vraag vragen stelling prompt stem clue statement aussage",
  term: "term terms terme termino begriff word wort mot palabra palavra termo parola termine woord begrip front vorderseite recto",
  answer: "answer ans antwort reponse rep respuesta resposta risposta antwoord response",
  answers: "answers antworten reponses respuestas respostas risposte antwoorden responses",
  definition:
    "definition definitions definicion meaning bedeutung significado significato definizione definicao definitie betekenis traduccion traducao traduzione vertaling translation back ruckseite verso",
  choice:
    "option opt choice auswahl moglichkeit choix proposition opcion opcao opzione scelta escolha optie keuze alternative alternativa possible",
  choices:
    "options choices optionen moglichkeiten propositions opciones opcoes opzioni scelte opties keuzes alternatives alternativas",
  right:
    "correct correcte correctes correcta correcto correctas correta right true good key solution richtig richtige " +
    "richtiger korrekt korrekte losung loesung bonne bonnes juste vraie corrige solucion clave verdadera buena " +
    "giusta giusto giuste corretta corretto corrette esatta esatto soluzione correto certa certo gabarito solucao " +
    "juist juiste goed goede oplossing",
  wrong:
    "wrong incorrect incorrecte incorrectes incorrecta incorrecto incorrectas false fake bad other distractor " +
    "distractors distracter distracteur distraktor distractores decoy foil falsch falsche falscher mauvaise " +
    "mauvaises fausse fausses faux falsa falsas falso erronea mala " +
    "sbagliata sbagliato sbagliate errata errato errate distrattore errada errado erradas incorreta incorreto " +
    "incorretas distrator fout foute fouten foutief onjuist onjuiste verkeerd verkeerde afleider",
  category:
    "category categories topic subject theme genre kategorie thema fach categorie matiere sujet categoria tema materia argomento assunto disciplina onderwerp vak",
  type: "type kind typ art tipo soort",
  picture: "image picture img photo bild imagen foto immagine imagem afbeelding plaatje images pictures",
  audio: "audio sound clip ton sonido suono geluid",
  accepted:
    "accepted accept acceptable alias aliases synonym synonyms alternate akzeptiert akzeptierte acceptee acceptees " +
    "aceptada aceptadas accettata accettate aceita aceitas geaccepteerd geaccepteerde",
  remark: "explanation feedback hint erklarung explication explicacion spiegazione explicacao uitleg",
  number: "number num no nr nummer numero index idx id letter buchstabe lettre letra lettera position",
  text: "text texte texto testo tekst title",
  filler:
    "also auch aussi autres otras tambien weitere file filename path datei della da do het van the of de del du la le der die das s n optional link url name your quiz trivia",
} as const;

type Meaning = keyof typeof VOCABULARY;

const MEANINGS = new Map<string, Meaning>(
  (Object.keys(VOCABULARY) as Meaning[]).flatMap((meaning) =>
    VOCABULARY[meaning].split(" ").map((word) => [word, meaning] as const),
  ),
);
const MAX_HEADING_CHARS = 160;
const MAX_LETTERS = 40;
const NUMBER_WORDS = ["one", "two", "three", "four", "five", "six"];

export interface Heading {
  readonly role: ColumnRole;
  /** The 2 of "Option 2" or "Answer B". */
  readonly label?: number;
  /** A heading such as "Term", "Text" or "A", which gives way to a plainer one. */
  readonly weak?: boolean;
  /** A heading such as "Options", whose cells may hold several. */
  readonly plural?: boolean;
}

/** What a column's heading says that it holds. A sentence that merely contains "question" says nothing. */
export function readHeading(cell: string): Heading | undefined {
  if (cell === "" || cell.length > MAX_HEADING_CHARS) return undefined;
  const whole = plainWord(cell)
    .replaceAll("#", " number ")
    // Here "other" and "alternative" do not mean wrong.
    .replace(/^(alternative[\W_]*(?=answers)|(other|also)[\W_]*(right|correct))/, "accepted ");
  const withoutRemarks =
    whole
      .replace(/\([^)]*\)|\[[^\]]*\]/g, " ")
      .split(/\n| [-–—] | (?:max|choose|only)\b|(?<=correct\w{0,2}|answers?) *:/)[0] ?? "";
  if (/[?¿]/.test(withoutRemarks) && withoutRemarks.trim().includes(" ")) return undefined;
  const heading = understand(whole) ?? understand(withoutRemarks);
  return heading?.role === "answer" && /answer number|at least one/.test(whole.replace(/ +/g, " "))
    ? { role: "position" }
    : heading;
}

function understand(name: string): Heading | undefined {
  const letters = name.replace(/[^\p{L}\d]/gu, "");
  if (letters === "" || letters.length > MAX_LETTERS) return undefined;
  const digits = /\d+/.exec(letters)?.[0];
  if (digits !== undefined) {
    const rest = letters.replace(digits, "");
    if (digits.length > 2) return undefined;
    if (/^[ar]?$/.test(rest)) return { role: "choice", label: Number(digits), weak: true };
    return fromMeanings(meaningsOf(rest), Number(digits));
  }
  if (letters === "q") return { role: "question", weak: true };
  if (/^[a-h]$/.test(letters)) return { role: "choice", label: letterLabel(letters), weak: true };

  const asOneName = fromMeanings(meaningsOf(letters), undefined);
  // "Alternativa" and "Réponse" end in a letter that is no label, unless it stands apart.
  if (asOneName && !/[ _-][a-h]\W*$/.test(name)) return asOneName;
  const ending = /(one|two|three|four|five|six|[a-h])$/.exec(letters)?.[0];
  if (ending === undefined) return asOneName;
  const label = ending.length === 1 ? letterLabel(ending) : NUMBER_WORDS.indexOf(ending) + 1;
  return fromMeanings(meaningsOf(letters.slice(0, -ending.length)), label);
}

function letterLabel(letter: string): number {
  return letter.charCodeAt(0) - "a".charCodeAt(0) + 1;
}

/** Splits letters into known words, so that camelCase, snake_case and German compounds all read alike. */
function meaningsOf(letters: string): Set<Meaning> | undefined {
  const upTo: (Meaning[] | undefined)[] = [[]];
  for (let end = 1; end <= letters.length; end++) {
    for (let start = 0; start < end && !upTo[end]; start++) {
      const before = upTo[start];
      const meaning = before && MEANINGS.get(letters.slice(start, end));
      if (before && meaning) upTo[end] = [...before, meaning];
    }
  }
  const meanings = upTo[letters.length];
  return meanings && new Set(meanings);
}

function fromMeanings(meanings: Set<Meaning> | undefined, label: number | undefined): Heading | undefined {
  const has = (...wanted: Meaning[]) => wanted.some((meaning) => meanings?.has(meaning));
  const answerLike = has("answer", "answers", "choice", "choices");
  const plural = label === undefined && has("answers", "choices");
  if (has("remark")) return { role: "unused" };
  if (has("picture")) return { role: answerLike ? "unused" : "picture" };
  if (has("audio")) return { role: answerLike ? "unused" : "audio" };
  if (has("accepted")) return { role: "accepted", label };
  if (has("type")) return { role: answerLike ? "unused" : "type" };
  if (has("category")) return { role: has("number") ? "unused" : "category" };
  if (has("wrong") && has("right")) return { role: "answer", weak: true };
  if (has("wrong")) return { role: "wrong", label, plural: label === undefined && !has("answer") };
  if (has("right")) return { role: has("number") && label === undefined ? "position" : "answer", label };
  if (answerLike && label !== undefined) return { role: "choice", label };
  if (has("number")) return answerLike ? { role: "position" } : { role: "unused" };
  if (has("choice", "choices")) return { role: "choice", plural };
  if (answerLike) return { role: "answer", weak: true, plural };
  if (label !== undefined) return undefined;
  if (has("question")) return { role: "question" };
  if (has("definition")) return { role: "answer", weak: true };
  return has("term", "text") ? { role: "question", weak: true } : undefined;
}
