import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { PLAIN_SOUND } from "../../../protocol/plain-look.ts";
import { isMusic, MUSIC, type MusicName, SOUNDS, type SoundName } from "../../../protocol/sound-names.ts";
import { useLook } from "../../shared/look.ts";
import { type SoundPlayer, soundPlayer } from "../../shared/sound/player.ts";
import { TUNES } from "../../shared/sound/tunes.ts";
import { useConsoleWords } from "../../shared/words.ts";
import type { TabProps } from "../tab-props.ts";
import { FileField } from "./file-field.tsx";

type Name = SoundName | MusicName;

/** Plays as the board would, on this device. Gives the music that is looping, and the test itself. */
function useTester(volume: number): [MusicName | null, (name: Name) => Promise<void>] {
  const { sounds } = useLook();
  const player = useRef<SoundPlayer | null>(null);
  const [looping, setLooping] = useState<MusicName | null>(null);
  useEffect(() => () => player.current?.close(), []);
  useEffect(() => player.current?.use(sounds), [sounds]);
  async function test(name: Name): Promise<void> {
    player.current ??= soundPlayer();
    const tester = player.current;
    const music = isMusic(name) && name !== looping ? name : null;
    setLooping(music);
    await tester.awake();
    tester.setVolume(volume);
    tester.use(sounds);
    tester.hush();
    tester.loop(music);
    if (!isMusic(name)) tester.play(name);
  }
  return [looping && sounds[looping]?.file ? looping : null, test];
}

export function Sounds({ view: { look, settings }, send, act }: TabProps): JSX.Element {
  const { look: words, setUp } = useConsoleWords();
  const [looping, test] = useTester(settings.volume);
  const [dragged, setDragged] = useState<{ sound: Name; volume: number } | null>(null);
  const own = (sound: Name) => look.sounds[sound] ?? PLAIN_SOUND;

  function row(sound: Name): JSX.Element {
    const { file } = own(sound);
    const { volume } = dragged?.sound === sound ? dragged : own(sound);
    const label = words.moments[sound];
    const idle = (isMusic(sound) || TUNES[sound].length === 0) && !file;
    return (
      <FileField
        key={sound}
        label={label}
        note={file ? words.ownFile : undefined}
        kind="audio"
        id={file}
        change={(changed) => send({ type: "own-sound", sound, file: changed })}
      >
        <input
          type="range"
          min={0}
          max={1}
          step={0.05}
          value={volume}
          disabled={idle}
          title={setUp.percent(volume)}
          aria-label={words.volumeOf(label)}
          aria-valuetext={setUp.percent(volume)}
          onInput={({ currentTarget }) => setDragged({ sound, volume: currentTarget.valueAsNumber })}
          onChange={async ({ currentTarget }) => {
            await act({ type: "own-sound", sound, volume: currentTarget.valueAsNumber });
            setDragged(null);
          }}
        />
        <button
          type="button"
          class="small"
          disabled={idle}
          aria-label={(looping === sound ? words.stopOf : words.testOf)(label)}
          onClick={() => test(sound)}
        >
          {looping === sound ? words.stop : words.test}
        </button>
      </FileField>
    );
  }

  function shareBuzzer(): void {
    const buzzers = Object.fromEntries(SOUNDS.buzzers.map((name) => [name, own("buzz1")]));
    void act({ type: "look", sounds: { ...look.sounds, ...buzzers } });
  }

  return (
    <>
      <section class="card stack file-list">
        <h2>{words.music}</h2>
        <p class="muted small">{words.musicHelp}</p>
        {settings.muted && <p class="banner warn small">{words.muted}</p>}
        {MUSIC.map(row)}
      </section>
      <section class="card stack file-list">
        <h2>{words.sounds}</h2>
        <p class="muted small">{words.soundsHelp}</p>
        {(Object.keys(SOUNDS) as (keyof typeof SOUNDS)[]).map((group) => {
          const names: readonly SoundName[] = SOUNDS[group];
          const count = names.filter((name) => own(name).file).length;
          return (
            <details key={group}>
              <summary>
                {words.groups[group]} {count > 0 && <span class="badge">{words.ownCount(count)}</span>}
              </summary>
              {names.map(row)}
              {group === "buzzers" && own("buzz1").file && (
                <button type="button" class="small" onClick={shareBuzzer}>
                  {words.everyBuzzer}
                </button>
              )}
            </details>
          );
        })}
      </section>
    </>
  );
}
