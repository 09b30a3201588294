import { useState } from 'react';
import { isRefusal } from '../api/client';
import { conflict } from './conflict';
import type { Entry } from './use-entry';

export interface Versioned {
  version: number;
}

/** The record as it is, unless it is new, and how to read it again if someone else changes it. */
export interface Editing {
  record?: Versioned;
  reread: () => Promise<Versioned>;
}

/** Keeps a form to the version of the record that its person has seen. */
export function useEditing(entry: Entry, editing?: Editing) {
  const [stored, setStored] = useState(editing?.record);

  /** Goes on from a newer version, with what was typed on top of it. */
  function adopt(latest: Versioned) {
    setStored(latest);
    entry.rebase(latest);
  }

  /** If someone else was first, this fails with what they changed, and the next try goes through. */
  async function fromVersion<Result>(send: (version: number) => Promise<Result>) {
    try {
      return await send(stored?.version ?? 0);
    } catch (error) {
      if (!editing || !isRefusal(error, 409)) throw error;
      const latest = await editing.reread();
      adopt(latest);
      throw latest.version === stored?.version ? error : conflict(entry.fields, stored, latest);
    }
  }
  return { adopt, fromVersion };
}
