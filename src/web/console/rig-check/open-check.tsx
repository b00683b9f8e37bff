import type { JSX } from "preact";
import { BENCH_STEPS, type BenchStep, type BenchView, type Finding } from "../../../protocol/rig-check.ts";
import { useConsoleWords } from "../../shared/words.ts";
import type { Send } from "../tab-props.ts";
import { Question } from "./question.tsx";
import { Findings, VERDICT_TONES } from "./readings.tsx";

const WORST_FIRST = ["fault", "warning", "ok"] as const;
const MARKS: Record<Finding["verdict"], string> = { ok: "✓", warning: "!", fault: "✕" };

interface CheckProps {
  readonly check: BenchView;
  readonly act: Send;
}

function findingsOf(check: BenchView, step: BenchStep): Finding[] {
  return check.findings.filter((finding) => finding.step === step);
}

export function StepList({ check, act }: CheckProps): JSX.Element {
  const words = useConsoleWords();
  return (
    <div class="row spread">
      <nav class="row" aria-label={words.rigCheckPage.steps}>
        {BENCH_STEPS.map((step) => {
          const worst = WORST_FIRST.find((verdict) =>
            findingsOf(check, step).some((finding) => finding.verdict === verdict),
          );
          return (
            <button
              key={step}
              type="button"
              class="small"
              aria-pressed={step === check.step}
              onClick={() => act({ type: "bench-step", step })}
            >
              {words.rigCheckPage.stepNames[step]}
              {worst && (
                <span
                  class={`check-mark ${VERDICT_TONES[worst]}`}
                  role="img"
                  aria-label={words.rigCheckPage.verdicts[worst]}
                >
                  {MARKS[worst]}
                </span>
              )}
            </button>
          );
        })}
      </nav>
      <div class="row">
        {!check.rigFile.saved && <span class="badge warn">{words.rigCheckPage.unsaved}</span>}
        <button type="button" class="small quiet" onClick={() => act({ type: "bench-close" })}>
          {words.rigCheckPage.close}
        </button>
      </div>
    </div>
  );
}

export function CurrentStep({ check, act }: CheckProps): JSX.Element {
  const { step, prompt, rigFile } = check;
  const findings =
    step === "save"
      ? check.findings.filter((each) => each.step === step || each.verdict !== "ok")
      : findingsOf(check, step);
  return (
    <section class="card stack">
      <Question
        key={prompt.id}
        check={check}
        answer={(answer) => act({ type: "bench-answer", prompt: prompt.id, answer })}
      />
      <div class="check-news" role="status">
        {findings.length > 0 && <Findings findings={findings} />}
      </div>
      {step === "save" && (
        <details>
          <summary>
            <code>{rigFile.path}</code>
          </summary>
          <pre class="check-file">{rigFile.text}</pre>
        </details>
      )}
    </section>
  );
}

export function EarlierFindings({ check }: Pick<CheckProps, "check">): JSX.Element | null {
  const words = useConsoleWords();
  const earlier = BENCH_STEPS.slice(0, BENCH_STEPS.indexOf(check.step))
    .flatMap((step) => findingsOf(check, step))
    .filter(({ verdict }) => check.step !== "save" || verdict === "ok");
  if (earlier.length === 0) return null;
  return (
    <section class="card stack">
      <h2>{words.rigCheckPage.findings}</h2>
      <Findings findings={earlier} />
    </section>
  );
}
