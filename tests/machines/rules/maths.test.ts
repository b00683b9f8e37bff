import { expect, test } from "vitest";
import { hasMaths, plainText } from "../../../machines/rules/maths.ts";

const tex = String.raw;

test.each([
  [tex`What is \(\frac{1}{2} + \frac14\)?`, "What is 1/2 + 1/4?"],
  [tex`$$\frac{x+1}{2y}$$`, "(x+1)/(2y)"],
  [tex`\(2\frac{1}{3}\) or \(\frac{1}{2}x\)`, "2 1/3 or (1/2)x"],
  [tex`\(x^2 + y^{10} = e^{i\pi}\)`, "x² + y¹⁰ = e^(iπ)"],
  [tex`\(\sqrt{2} \times \sqrt[3]{x + 1}\)`, "√2 × ³√(x + 1)"],
  [tex`\(\text{H}_2\text{O}\) at \(90^\circ\)`, "H₂O at 90°"],
  [tex`\[\left(a \leq b\right)\]`, "(a ≤ b)"],
  [tex`\(2\sin x\) and \(50\%\)`, "2 sin x and 50%"],
  [tex`\(\frac{1}{2\)`, tex`\(\frac{1}{2\)`],
])("%s reads as %s", (text, plain) => {
  expect(plainText(text)).toBe(plain);
});

test.each(["Is $5 more than $3?", "$x$", "Is it $, $$ or $$$?", tex`C:\(old`])("%s has no maths", (text) => {
  expect([hasMaths(text), plainText(text)]).toEqual([false, text]);
});
