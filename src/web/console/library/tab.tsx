import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { rulesOf } from "../set-up/draft.ts";
import type { TabProps } from "../tab-props.ts";
import { AddQuestions } from "./add-questions.tsx";
import { BankHead } from "./bank-head.tsx";
import { BankQuestions } from "./bank-questions.tsx";
import { useImports } from "./imports.ts";
import { BankList, InPlay } from "./in-play.tsx";
import { PreviewPage } from "./preview.tsx";
import "./library.css";
import { useConsoleWords } from "../../shared/words.ts";

export function Tab({ view, send, act, notify, openTab, dropped, takeDropped }: TabProps): JSX.Element {
  const words = useConsoleWords();
  const { library } = view;
  const imports = useImports(send);
  const [openId, setOpenId] = useState<string | null>(null);
  /** Files dropped together are played together. */
  const savedTogether = useRef<string[]>([]);
  const isMakingBank = useRef(false);

  const begin = (files: readonly File[]) => {
    savedTogether.current = [];
    setOpenId(null);
    imports.begin(files);
  };
  useEffect(() => {
    if (dropped.length === 0) return;
    begin(dropped);
    takeDropped();
  }, [dropped]);

  const saved = async (bank: string, confirmation: string, play: boolean) => {
    const banks = [...savedTogether.current, bank];
    savedTogether.current = banks;
    imports.next();
    if (banks.length > 1) await act({ type: "choose-questions", banks });
    notify(confirmation);
    if (play) openTab("play");
  };
  const typeThem = async () => {
    if (isMakingBank.current) return;
    isMakingBank.current = true;
    const reply = await act({ type: "new-bank", name: words.libraryPage.newBankName });
    // The button stays until the view has the bank, so only showing the bank frees it.
    isMakingBank.current = reply.ok;
    if (reply.ok) setOpenId(String(reply.result));
  };

  const { arriving, preview, refusals } = imports;
  const bank = library.banks.find(({ id }) => id === openId);
  if (bank) {
    isMakingBank.current = false;
    return (
      <div class="stack" key={bank.id}>
        <div class="row">
          <button type="button" class="small quiet" onClick={() => setOpenId(null)}>
            {words.libraryPage.back}
          </button>
        </div>
        <BankHead bank={bank} inPlay={library.inPlay.banks.includes(bank.id)} act={act} onOpen={setOpenId} />
        <BankQuestions bank={bank} send={send} act={act} notify={notify} />
      </div>
    );
  }

  const needed = rulesOf(view).questions;
  return (
    <div class="stack">
      {refusals.map((refusal) => (
        <p key={refusal} class="banner bad" role="alert">
          {refusal}
        </p>
      ))}
      {arriving && (
        <label class="card stack">
          {words.libraryPage.reading(arriving.name)}
          <progress class="library-progress" value={arriving.share} />
        </label>
      )}
      {preview ? (
        <PreviewPage
          key={preview.id}
          first={preview}
          isLast={imports.waiting === 0}
          banks={library.banks}
          send={send}
          act={act}
          onSaved={saved}
          onCancel={imports.next}
        />
      ) : (
        <>
          <AddQuestions onFiles={begin} onType={typeThem} />
          <div class="columns" style="--column: 22rem">
            <BankList library={library} act={act} onOpen={setOpenId} />
            <InPlay library={library} needed={needed} act={act} notify={notify} />
          </div>
          {library.warnings.map((warning) => (
            <p key={warning} class="banner warn">
              {warning}
            </p>
          ))}
        </>
      )}
    </div>
  );
}
