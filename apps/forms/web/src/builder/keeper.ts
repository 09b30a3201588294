// Holds the draft that is being edited: on this device at once, in the portal a moment later.
import { isSame, type Definition } from '@hearth/forms-contract';
import { isRefusal, mustWait, Refusal, watched } from '@hearth/web';
import { withDistinctKeys } from './edits';
import { merge, type Clash, type Side } from './merge';

const PAUSE_MS = 700;

export interface Saved {
  version: number;
  draft: Definition;
}

export interface Unsaved {
  draft: Definition;
  /** What the portal had when it was typed. */
  base: Saved;
  /** A save that got no answer, and so may have got through. */
  sent?: Definition;
}

interface Editing extends Unsaved {
  /** Nothing is saved until its editor has chosen. */
  quarrel?: { theirs: Saved; clashes: Clash[] };
  failure?: Error;
}

interface Stores {
  device: { read(): Unsaved | null; write(unsaved: Unsaved): void; remove(): void };
  read: () => Promise<Saved>;
  save: (saved: Saved) => Promise<{ version: number }>;
}

export const isSaved = ({ draft, base }: Unsaved) => isSame(draft, base.draft);

export function keeperOf(opened: Saved, { device, read, save }: Stores) {
  const state = watched<Editing>(
    device.read() ?? {
      draft: withDistinctKeys(opened.draft),
      base: { version: opened.version, draft: opened.draft },
    },
  );
  let timer: ReturnType<typeof setTimeout> | undefined;
  let saving: Promise<void> | undefined;
  let closed = false;

  function set(changes: Partial<Editing>) {
    const before = state.get();
    state.set({ ...before, ...changes });
    // The form may have been opened again while its last save was on the way.
    if (closed && !isSame(device.read()?.draft, before.draft)) return;
    const { draft, base, sent } = state.get();
    if (isSaved(state.get()) && !sent) device.remove();
    else device.write({ draft, base, sent });
  }

  function join({ version, draft: theirs }: Saved, chosen?: Record<string, Side>) {
    const { draft: mine, sent, base } = state.get();
    const was = sent && isSame(sent, theirs) ? sent : base.draft;
    const { merged, clashes } = merge(
      { base: was, mine, theirs: withDistinctKeys(theirs) },
      chosen,
    );
    const latest = { version, draft: theirs };
    if (clashes.some(({ id }) => !chosen?.[id])) set({ quarrel: { theirs: latest, clashes } });
    else set({ draft: merged, base: latest, sent: undefined, quarrel: undefined });
  }

  async function saveAll() {
    for (;;) {
      const { draft, base, quarrel, sent } = state.get();
      if (quarrel) return;
      if (sent) {
        const latest = await read();
        if (latest.version !== base.version) {
          join(latest);
          continue;
        }
      }
      if (isSaved({ draft, base })) return set({ sent: undefined, failure: undefined });
      set({ sent: draft });
      try {
        const { version } = await save({ version: base.version, draft });
        set({ base: { version, draft }, sent: undefined, failure: undefined });
        if (!closed && timer) return;
      } catch (error) {
        if (!isRefusal(error, 409)) {
          if (!mustWait(error)) set({ sent: undefined });
          throw error;
        }
        join(await read());
      }
    }
  }

  function flush() {
    clearTimeout(timer);
    timer = undefined;
    saving ??= saveAll()
      .catch((failure: Error) => set({ failure }))
      .finally(() => (saving = undefined));
    return saving;
  }

  return {
    state,
    flush,
    edit(change: (draft: Definition) => Definition) {
      set({ draft: change(state.get().draft) });
      clearTimeout(timer);
      timer = setTimeout(() => void flush(), PAUSE_MS);
    },
    /** Takes in what another editor has saved. */
    hear(latest: Saved) {
      const { base, quarrel } = state.get();
      if (!saving && !quarrel && latest.version > base.version) join(latest);
    },
    choose(chosen: Record<string, Side>) {
      const { quarrel } = state.get();
      if (quarrel) join(quarrel.theirs, chosen);
      return flush();
    },
    /** The version under which the portal has just what is on screen. */
    async settled() {
      const seen = state.get().draft;
      await flush();
      const { base, failure } = state.get();
      if (failure) throw failure;
      if (!isSame(seen, base.draft))
        throw new Refusal(409, 'Someone else changed this while you were editing.');
      return base.version;
    },
    /** Returns the way to close it, which tries one last save. */
    open() {
      closed = false;
      return () => {
        closed = true;
        void flush();
      };
    },
  };
}

export type Keeper = ReturnType<typeof keeperOf>;
