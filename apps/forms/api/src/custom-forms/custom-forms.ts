import {
  compileBuilt,
  customDraftSchema,
  customReviewSchema,
  customSubmissionSchema,
  wasInHome,
  type Built,
} from '@hearth/forms-contract';
import type { Db } from '@hearth/server/database';
import { refuse } from '@hearth/server/http';
import { StoredDefinition } from '../builder/entities';
import type { Filing } from '../filing/rules';

const builtOf = ({ id, designId, number, definition }: StoredDefinition): Built => ({
  definitionId: id,
  designId,
  number,
  definition,
});

/** Once a form is no longer shared, neither is one that was begun while it was. */
async function isKeptFromFamily(db: Db, { designId, definition }: StoredDefinition) {
  if (definition.filledBy !== 'staff') return false;
  const latest = await db.findOne(StoredDefinition, {
    where: { designId },
    order: { number: 'DESC' },
  });
  return !(definition.shared && latest?.definition.shared);
}

/** Any version may be sent, also of a retired form, since it may have waited on a phone. */
export const customForms: Filing = {
  kind: 'custom-forms',
  async rulesOf(db, { definitionId: id }) {
    const stored = id && (await db.findOneBy(StoredDefinition, { id }));
    if (!stored) throw refuse('definitionId', 'There is no such form');
    const form = compileBuilt(builtOf(stored));
    return {
      form,
      staffOnly: await isKeptFromFamily(db, stored),
      judge(answers, { child }) {
        if (form.dateField && !wasInHome(child, String(answers[form.dateField])))
          throw refuse(form.dateField, 'The child was not placed in this home on this day');
        return {};
      },
    };
  },
  bodies: {
    submission: customSubmissionSchema,
    draft: customDraftSchema,
    review: customReviewSchema,
  },
};
