import "./joining.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Seat, seatsUpTo } from "../../../machines/rules/basics.ts";
import { MAX_NAME_LENGTH } from "../../protocol/command.ts";
import type { PublicView } from "../../protocol/views.ts";
import { Whammy } from "../board/whammy/figure.tsx";
import { FitText } from "../shared/fit-text.tsx";
import { OwnPicture } from "../shared/picture.tsx";
import { SeatBadge } from "../shared/seat-badge.tsx";
import { usePodiumWords } from "../shared/words.ts";
import { SmallButton } from "./leave.tsx";
import { NameList, useFreeNames } from "./name-list.tsx";
import { Notice } from "./notice.tsx";
import type { PhoneProps } from "./screen.ts";
import { useSettled } from "./touch.ts";

/** Room for a code typed with spaces. */
const CODE_FIELD_LENGTH = 8;

interface WishProps {
  readonly view: PublicView;
  readonly wish: Seat | undefined;
  readonly setWish: (seat: Seat | undefined) => void;
}

function SeatWish({ view: { game, join }, wish, setWish }: WishProps): JSX.Element | null {
  const words = usePodiumWords();
  const podiums = game?.step === "over" ? undefined : game?.podiums;
  const offered = seatsUpTo(join?.seated.length ?? 0).filter((seat) => !podiums?.[seat - 1]?.computer);
  if (offered.length < 2) return null;
  return (
    <fieldset class="wishes">
      <legend>{words.podium.seatOrTeam}</legend>
      {[undefined, ...offered].map((seat) => (
        <label key={seat ?? 0} class="wish">
          <input type="radio" name="seat" checked={seat === wish} onChange={() => setWish(seat)} />
          {seat && <SeatBadge seat={seat} />}
          <FitText
            text={
              seat
                ? (podiums?.[seat - 1]?.name ?? join?.teamNames[seat - 1] ?? words.show.seat(seat))
                : words.podium.anySeat
            }
          />
        </label>
      ))}
    </fieldset>
  );
}

/** A code that was typed is put in the address, as a scanned one is, so nobody types it twice. */
function knownCode(): string {
  return new URLSearchParams(location.search).get("code") ?? "";
}

function JoinForm({ joined, ...props }: PhoneProps & { readonly joined: () => void }): JSX.Element {
  const { view, send, connected } = props;
  const words = usePodiumWords();
  const { status } = view.own;
  const { title, logo } = view.look;
  const [name, setName] = useState(view.own.name ?? "");
  const [code, setCode] = useState(knownCode);
  const [asksCode, setAsksCode] = useState(code === "");
  const [wish, setWish] = useState<Seat | undefined>();
  const [refusal, setRefusal] = useState<string | null>(null);
  const settled = useSettled({ untilStill: true });
  const freeNames = useFreeNames(props, code);
  // When the show forgets a name, as it does a deleted class's, so does this page.
  const wasKnown = useRef(view.own.name !== null);
  useEffect(() => {
    if (wasKnown.current && view.own.name === null) setName("");
    wasKnown.current = view.own.name !== null;
  }, [view.own.name]);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (!name.trim()) return setRefusal(words.podium.needsName);
    const reply = await send({ type: "join", code: code.slice(0, CODE_FIELD_LENGTH), name, seat: wish });
    if (reply.ok) {
      history.replaceState(null, "", `?${new URLSearchParams({ code })}`);
      return joined();
    }
    setRefusal(reply.error);
    if (code.toUpperCase() !== view.join?.code) setAsksCode(true);
  }

  const turnedAway = status === "freed" || status === "declined" ? words.podium.turnedAway[status] : null;
  const news = connected ? (refusal ?? turnedAway) : words.podium.reconnecting;
  return (
    <main class="lobby" data-screen={turnedAway ? status : "join"} data-listed={freeNames ? "" : undefined}>
      <header class="welcome">
        {logo ? <OwnPicture id={logo} class="logo" /> : <Whammy pose="cheer" />}
        <h1>{title ? <FitText class="show-title" text={title} /> : words.podium.joinTitle}</h1>
      </header>
      <form class="form" onSubmit={submit}>
        {news && (
          <p class="refusal" role="alert">
            {news}
          </p>
        )}
        {asksCode && (
          <label class="field">
            {words.podium.code}
            <input
              class="code"
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
              maxLength={CODE_FIELD_LENGTH}
              value={code}
              onInput={(event) => setCode(event.currentTarget.value)}
            />
          </label>
        )}
        <label class="field">
          {freeNames ? words.podium.findYourName : words.podium.yourName}
          <input
            dir="auto"
            autocomplete="off"
            enterkeyhint="go"
            spellcheck={false}
            maxLength={MAX_NAME_LENGTH}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        {freeNames ? (
          <NameList names={freeNames} name={name} pick={setName} />
        ) : (
          <SeatWish view={view} wish={wish} setWish={setWish} />
        )}
        <button
          type="submit"
          class="go"
          aria-disabled={!settled}
          onClick={(event) => settled || event.detail === 0 || event.preventDefault()}
        >
          {turnedAway ? words.podium.joinAgain : words.podium.join}
        </button>
      </form>
    </main>
  );
}

/** A phone with no seat: it asks for one, and waits. */
export function Joining(props: PhoneProps): JSX.Element {
  const words = usePodiumWords();
  const { own, settings } = props.view;
  const [changing, setChanging] = useState(false);
  if (own.status !== "waiting" || changing) return <JoinForm {...props} joined={() => setChanging(false)} />;
  const waitingFor = settings.autoHost ? words.podium.waitingForSeat : words.podium.waitingForHost;
  return (
    <main class="lobby" data-screen="waiting">
      <Notice
        title={words.podium.hello(own.name ?? "")}
        detail={props.connected ? waitingFor : words.podium.reconnecting}
      />
      <footer class="foot">
        <SmallButton label={words.podium.changeName} press={() => setChanging(true)} />
      </footer>
    </main>
  );
}
