import {
  compileBuilt,
  customDraftSchema,
  customReviewSchema,
  customSubmissionSchema,
  type Built,
} from '@hearth/forms-contract';
import { refuse } from '@hearth/server/http';
import { StoredDefinition } from '../builder/entities';
import type { Filing } from '../filing/rules';

const builtOf = ({ id, designId, number, definition }: StoredDefinition): Built => ({
  definitionId: id,
  designId,
  number,
  definition,
});

/** Any version may be sent, also of a retired form, since it may have waited on a phone. */
export const customForms: Filing = {
  kind: 'custom-forms',
  async rulesOf(db, { definitionId: id }) {
    const stored = id && (await db.findOneBy(StoredDefinition, { id }));
    if (!stored) throw refuse('definitionId', 'There is no such form');
    return { form: compileBuilt(builtOf(stored)) };
  },
  bodies: {
    submission: customSubmissionSchema,
    draft: customDraftSchema,
    review: customReviewSchema,
  },
};
