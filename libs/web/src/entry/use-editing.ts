import { useState } from 'react';
import { isRefusal, Refusal } from '../api/client';
import type { Entry } from './use-entry';

export interface Versioned {
  version: number;
}

/** The record as it is, unless it is new, and how to read it again if someone else changes it. */
export interface Editing<Stored extends Versioned = Versioned> {
  record?: Stored;
  reread: () => Promise<Stored>;
}

/** Keeps a form to the version of the record that its person has seen. */
export function useEditing<Stored extends Versioned>(entry: Entry, editing?: Editing<Stored>) {
  const [stored, setStored] = useState(editing?.record);

  /** Goes on from a newer version, with what was typed on top of it. */
  function adopt(latest: Stored) {
    setStored(latest);
    entry.rebase(latest);
  }

  /**
   * If someone else was first, this shows what they changed and then fails, so that the person checks
   * the form again. A change that the form would not undo, such as their own earlier try, needs no word.
   */
  async function fromVersion<Result>(send: (version: number, record?: Stored) => Promise<Result>) {
    try {
      return await send(stored?.version ?? 0, stored);
    } catch (error) {
      if (!editing || !isRefusal(error, 409)) throw error;
      const latest = await editing.reread().catch(() => Promise.reject(error));
      if (latest.version === stored?.version) throw error;
      const asked = await entry.reconcile(latest);
      setStored(latest);
      if (asked)
        throw new Refusal(409, 'Your changes are not saved yet. Check the form, and save again.');
      return send(latest.version, latest);
    }
  }

  return { adopt, fromVersion };
}
