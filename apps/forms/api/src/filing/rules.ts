import type { Translate, Values } from '@hearth/contracts';
import {
  formKinds,
  type FiledKind,
  type FormContext,
  type FormDefinition,
} from '@hearth/forms-contract';
import type { Home } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import type * as z from 'zod';
import type { CompletedForm } from './entities';

type PlacedChild = FormContext['children'][number];

/** What one form adds to the common way of filing. */
export interface FormRules {
  form: FormDefinition;
  /** No family sees what is submitted now. */
  staffOnly?: boolean;
  /** Throws if a form about a child cannot be accepted. Otherwise says how it is listed and whether staff must review it. */
  judge?(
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

/** The forms that lie under one path of the API: one that is declared in code, or all that the agency built. */
export interface Filing {
  kind: FiledKind;
  rulesOf(db: Db, of: { definitionId?: string | null }): FormRules | Promise<FormRules>;
  bodies: Record<'submission' | 'draft' | 'review', z.ZodType>;
}

export const referenceOf = ({ kind, number }: Pick<CompletedForm, 'kind' | 'number'>) =>
  `${formKinds[kind].letter}-${number}`;
