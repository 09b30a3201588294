import type { Translate, Values } from '@hearth/contracts';
import { formKinds, type FormContext, type FormDefinition } from '@hearth/forms-contract';
import type { Home } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import type { CompletedForm } from './entities';

type PlacedChild = FormContext['children'][number];

/** What one kind of form adds to the common way of filing. */
export interface FormRules {
  form: FormDefinition;
  entity: new () => { id: string };
  /** The list of entries that sums a form up. */
  summary?: string;
  /** Throws if the form cannot be accepted. Otherwise says how it is listed and whether staff must review it. */
  judge(
    values: Values,
    about: { home: Home; child: PlacedChild; now: Date },
  ): Partial<Pick<CompletedForm, 'time' | 'reviewAt'>> & { flagged?: boolean };
  /** What staff should look at in a form that is flagged. */
  flagOf?: (values: Values, t: Translate) => string;
  /** Runs in the transaction that completes a form. */
  filed?: (tx: Db, form: CompletedForm) => Promise<void>;
  /** Runs in the transaction of an addendum to a form that was reviewed. */
  reopened?: (tx: Db, formId: string, noteId: string) => Promise<void>;
}

export const referenceOf = ({ kind, number }: Pick<CompletedForm, 'kind' | 'number'>) =>
  `${formKinds[kind].letter}-${number}`;
