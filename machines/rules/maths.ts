/** A stretch of a question or an answer. `tex` is what stands between the delimiters, or null for plain text. */
export interface Stretch {
  readonly typed: string;
  readonly tex: string | null;
}

/** A lone `$` is money, and so is a row of three. */
const FORMULA = /(\\\(.+?\\\)|\\\[.+?\\\]|(?<!\$)\$\$(?!\$).*?[^\s$].*?(?<!\$)\$\$(?!\$))/s;

export function hasMaths(text: string): boolean {
  return FORMULA.test(text);
}

export function stretchesOf(text: string): Stretch[] {
  return text
    .split(FORMULA)
    .map((typed, index) => ({ typed, tex: index % 2 === 1 ? typed.slice(2, -2) : null }))
    .filter(({ typed }) => typed !== "");
}

const pairsOf = (list: string): [string, string][] =>
  list.split(/\s+/).map((pair) => [pair.slice(0, -1), pair.slice(-1)]);

const SYMBOLS = new Map([
  ...pairsOf(`times× cdot· div÷ pm± mp∓ le≤ leq≤ ge≥ geq≥ ne≠ neq≠ lt< gt> approx≈ equiv≡ sim~ cong≅ propto∝ infty∞
    circ° degree° angle∠ triangle△ perp⊥ parallel∥ sum∑ prod∏ int∫ partial∂ nabla∇ in∈ notin∉ subset⊂ subseteq⊆ cup∪
    cap∩ emptyset∅ forall∀ exists∃ neg¬ land∧ lor∨ to→ rightarrow→ leftarrow← Rightarrow⇒ implies⇒ iff⇔
    rightleftharpoons⇌ ldots… cdots… dots… prime′ square□ Box□ mid| alphaα betaβ gammaγ deltaδ epsilonε varepsilonε
    zetaζ etaη thetaθ kappaκ lambdaλ muμ nuν xiξ piπ rhoρ sigmaσ tauτ phiφ varphiφ chiχ psiψ omegaω GammaΓ DeltaΔ
    ThetaΘ LambdaΛ PiΠ SigmaΣ PhiΦ PsiΨ OmegaΩ`),
  ..."left right big Big displaystyle limits !".split(" ").map((name): [string, string] => [name, ""]),
  ...[",", ";", ":", " ", "quad", "qquad"].map((name): [string, string] => [name, " "]),
  ["\\", "; "],
]);
const STYLES = /^(?:text(?:rm|bf|it)?|math(?:rm|bf|it|bb|cal|sf)|operatorname|mbox|boxed|ce)$/;
const MARKS = new Map(pairsOf("bar\u0305 overline\u0305 vec\u20d7 hat\u0302 dot\u0307"));
const RAISED = new Map(pairsOf("0⁰ 1¹ 2² 3³ 4⁴ 5⁵ 6⁶ 7⁷ 8⁸ 9⁹ +⁺ -⁻ nⁿ °° ′′"));
const LOWERED = new Map(pairsOf("0₀ 1₁ 2₂ 3₃ 4₄ 5₅ 6₆ 7₇ 8₈ 9₉"));

function grouped(text: string): string {
  return /^-?(?:√?[\d.]+|√?\p{L})\p{No}*$|^\([^()]*\)$/u.test(text) ? text : `(${text})`;
}

function script(text: string, sign: string, forms: ReadonlyMap<string, string>): string {
  const small = [...text].map((letter) => forms.get(letter));
  return small.includes(undefined) ? `${sign}${grouped(text)}` : small.join("");
}

function plainTex(tex: string): string {
  const left: string[] = tex.match(/\\[a-z]+|\\.|./gisu) ?? [];
  const until = (closer: string): string => {
    let text = "";
    while (left.length > 0 && left[0] !== closer) text += piece(text);
    left.shift();
    return text;
  };
  const argument = (): string => {
    while (left[0] === " ") left.shift();
    return piece("").trim();
  };
  function command(name: string, before: string): string {
    if (/^[dtc]?frac$/.test(name)) {
      const fraction = `${grouped(argument())}/${grouped(argument())}`;
      if (/^[\p{L}(^]/u.test(left.find((next) => next !== " ") ?? "")) return `(${fraction})`;
      return /\d$/.test(before) ? ` ${fraction}` : fraction;
    }
    if (name === "sqrt") {
      const root = left[0] === "[" && left.shift() ? script(until("]"), "", RAISED) : "";
      return `${root}√${grouped(argument())}`;
    }
    if (name === "binom") return `C(${argument()}, ${argument()})`;
    if (name === "begin" || name === "end") return argument() && (name === "begin" ? "[" : "]");
    if (STYLES.test(name)) return piece("");
    if (MARKS.has(name)) return [...argument()].map((letter) => `${letter}${MARKS.get(name)}`).join("");
    return SYMBOLS.get(name) ?? (/^[a-z]/i.test(name) && /\w$/.test(before) ? ` ${name}` : name);
  }
  function piece(before: string): string {
    const next = left.shift() ?? "";
    if (next === "{") return until("}");
    if (next === "^") return script(argument(), "^", RAISED);
    if (next === "_") return script(argument(), "_", LOWERED);
    if (next === "&" || next === "~") return " ";
    return next.startsWith("\\") ? command(next.slice(1), before) : next;
  }
  return until("").replace(/\s+/g, " ").trim();
}

function hasPairedBraces(tex: string): boolean {
  const bare = tex.replace(/\\./g, "");
  return bare.split("{").length === bare.split("}").length;
}

/** The text with each formula as one would type it, such as "(x + 1)/2". For chat, speech and judging. */
export function plainText(text: string): string {
  return stretchesOf(text)
    .map(({ typed, tex }) => (tex !== null && hasPairedBraces(tex) ? plainTex(tex) : typed))
    .join("");
}
