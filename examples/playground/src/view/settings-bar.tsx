import type { Language } from "dabira";
import type { ComponentChildren } from "preact";
import type { Change } from "../hooks/use-desk.ts";
import { useWords } from "../hooks/use-words.ts";
import type { Settings } from "../state/desk.ts";
import { Switch } from "./controls.tsx";

const VERSE_CHOICES = [
  ["verseDetected", undefined],
  ["verseAlways", true],
  ["verseNever", false],
] as const;

interface Props {
  settings: Settings;
  from: Language | undefined;
  change: Change;
  children: ComponentChildren;
}

/** The library's options. One that does nothing in the text's direction is not shown. */
export function SettingsBar({ settings, from, change, children }: Props) {
  const { say } = useWords();
  const set = (chosen: Partial<Settings>) =>
    change((desk) => ({ ...desk, settings: { ...desk.settings, ...chosen } }));
  return (
    <div id="settings">
      <Switch
        isOn={settings.loans === "literal"}
        onChange={(isOn) => set({ loans: isOn ? "literal" : "standard" })}
      >
        {say("literalLoans")}
      </Switch>
      {from !== "tg" && (
        <Switch isOn={settings.formalize} onChange={(formalize) => set({ formalize })}>
          {say("formalize")}
        </Switch>
      )}
      {children}
      {from !== "tg" && (
        <label class="menu">
          {say("verse")}
          <select
            value={VERSE_CHOICES.findIndex(([, verse]) => verse === settings.verse)}
            onChange={({ currentTarget }) => set({ verse: VERSE_CHOICES[currentTarget.selectedIndex]![1] })}
          >
            {VERSE_CHOICES.map(([name], at) => (
              <option key={name} value={at}>
                {say(name)}
              </option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}
