// What every part of the editor works with.
import type { Definition, DesignDetails, Fault, Question } from '@hearth/forms-contract';
import { createContext, use } from 'react';

/** These stay the same as one types, so a closed question is not drawn again. */
export interface Tools {
  edit: (change: (draft: Definition) => Definition) => void;
  /** An edit that takes something away, and so offers to be undone. */
  discard: (told: string, change: (draft: Definition) => Definition) => void;
  /** Opens a question or a section, and puts the focus on the control of this name. Null closes it. */
  open: (key: string | null, control?: string) => void;
}

export interface Bench {
  draft: Definition;
  design: DesignDetails;
  faults: Fault[];
  questions: Map<string, Question>;
  /** The keys of what is open: a section or a question, and the rows that it is in. */
  opened: (string | undefined)[];
}

export const ToolsContext = createContext<Tools | null>(null);
export const BenchContext = createContext<Bench | null>(null);

function provided<Value>(value: Value | null): Value {
  if (!value) throw new Error('This belongs in the editor');
  return value;
}

export const useTools = () => provided(use(ToolsContext));
export const useBench = () => provided(use(BenchContext));

export const controlName = (key: string, control: string) => `${key}-${control}`;

/** Once the change that brings it has been drawn, which after a change of tab takes some frames. */
export function focusOn(name: string, frames = 30): void {
  requestAnimationFrame(() => {
    const [control] = document.getElementsByName(name);
    if (control) control.focus();
    else if (frames > 0) focusOn(name, frames - 1);
  });
}
