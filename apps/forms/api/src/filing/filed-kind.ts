import {
  draftSchema,
  formKinds,
  reviewSchema,
  submissionSchema,
  type FiledKind,
} from '@hearth/forms-contract';
import { notFound } from '@hearth/server/http';
import type { DeskTopic } from '@hearth/server/requests';
import { formsController } from './forms.controller';
import { picturesController } from './pictures.controller';
import { referenceOf, type Filing, type FormRules } from './rules';
import { getCompleted } from './sight';

/** Of a form that is declared in code. */
export const filingOf = (rules: FormRules): Filing => ({
  kind: rules.form.kind as FiledKind,
  rulesOf: () => rules,
  bodies: { submission: submissionSchema(rules.form), draft: draftSchema, review: reviewSchema },
});

/** The operations that every kind of filed form has alike. */
export const filedControllers = (filing: Filing) => [
  formsController(filing),
  ...(formKinds[filing.kind].photos ? [picturesController(filing)] : []),
];

export const formTopic = (kind: FiledKind): DeskTopic => ({
  topic: formKinds[kind],
  ofCases: true,
  async find(db, visit, { rowId }) {
    const form = rowId ? await getCompleted(db, kind, visit, rowId) : undefined;
    // The whole family reads every request.
    if (form?.staffOnly || form?.personal) throw notFound();
    return { childId: form?.childId ?? undefined, heading: form && referenceOf(form) };
  },
});
