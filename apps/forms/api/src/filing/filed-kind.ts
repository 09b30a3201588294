import { formKinds } from '@hearth/forms-contract';
import type { DeskTopic } from '@hearth/server/requests';
import { formsController } from './forms.controller';
import { picturesController } from './pictures.controller';
import { getCompleted } from './read-forms';
import { referenceOf, type FormRules } from './rules';

/** The operations that every kind of filed form has alike. */
export function filedControllers(rules: FormRules) {
  const { kind } = rules.form;
  return [formsController(rules), ...(formKinds[kind].photos ? [picturesController(kind)] : [])];
}

export const formTopic = ({ form: { kind } }: FormRules): DeskTopic => ({
  topic: formKinds[kind],
  ofCases: true,
  async find(db, visit, { rowId }) {
    const form = rowId ? await getCompleted(db, kind, visit, rowId) : undefined;
    return { childId: form?.childId, heading: form && referenceOf(form) };
  },
});
