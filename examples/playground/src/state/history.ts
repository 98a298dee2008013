const MOST_STEPS = 200;
/** Typing that goes on with no longer pause is undone as one step. */
const PAUSE_MS = 1500;

/** A small change, such as a keystroke, that joins the one before if that was of its kind. */
export interface Stroke {
  kind: string;
  time: number;
}

export interface History<State> {
  past: readonly State[];
  present: State;
  future: readonly State[];
  lastStroke?: Stroke;
}

export const startHistory = <State>(present: State): History<State> => ({ past: [], present, future: [] });

export function record<State>(history: History<State>, present: State, stroke?: Stroke): History<State> {
  const { past, lastStroke } = history;
  const joins = stroke && stroke.kind === lastStroke?.kind && stroke.time - lastStroke.time < PAUSE_MS;
  return {
    past: joins ? past : [...past, history.present].slice(-MOST_STEPS),
    present,
    future: [],
    lastStroke: stroke,
  };
}

export function undo<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past.at(-1)!, future: [present, ...future] };
}

export function redo<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0]!, future: future.slice(1) };
}

/** Makes a change in every step, so that undo does not take it back. */
export const throughout = <State>(
  history: History<State>,
  change: (state: State) => State,
): History<State> => ({
  past: history.past.map(change),
  present: change(history.present),
  future: history.future.map(change),
});
