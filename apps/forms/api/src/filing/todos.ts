import { READ_CHILDREN } from '@hearth/contracts';
import { formKinds, type FormKindName } from '@hearth/forms-contract';
import type { TodoSource } from '@hearth/server/todos';
import { IN_SIGHT } from './drafts';
import { REOPENED_AT, REVIEW_HOURS, REVIEWED } from './reviews';
import { referenceOf } from './rules';

const CHILD = '(SELECT name FROM children.published_children WHERE id = child_id) AS name';

/**
 * Incidents count down from their discovery, and a worrying assessment waits from when it came. An
 * addendum after a review starts either again.
 */
export const reviewTodos: TodoSource<{
  id: string;
  kind: FormKindName;
  number: number;
  name: string;
  flag: string | null;
  reopened: boolean;
}> = {
  kind: 'safety',
  only: 'staff',
  urgent: true,
  permission: READ_CHILDREN,
  sql: () =>
    // Nearly all have been reviewed, so the few that wait are found in the indexes before any is read.
    `SELECT waiting.*, form.* FROM (SELECT id, provider_id FROM forms.forms f WHERE review_at IS NOT NULL AND NOT ${REVIEWED}) waiting,
      LATERAL (
         SELECT kind, number, flag, ${CHILD}, again IS NOT NULL AS reopened,
           coalesce(again + CASE kind WHEN 'incidents' THEN interval '${REVIEW_HOURS} hours' ELSE '0' END, review_at) AS at
         FROM forms.forms f, LATERAL ${REOPENED_AT} added (again) WHERE id = waiting.id LIMIT 1
       ) form`,
  describe: ({ id, kind, number, name, flag, reopened }) => ({
    title: {
      text: reopened
        ? 'Review the addendum to {{noun, term}} {{reference}}'
        : 'Review {{noun, term}} {{reference}}',
      values: { noun: formKinds[kind].noun, reference: referenceOf({ kind, number }) },
    },
    detail: { text: flag ? '{{name}}. {{flag}}' : '{{name}}', values: { name, flag: flag ?? '' } },
    clock: kind === 'incidents' ? 'hours' : 'waiting',
    link: `${formKinds[kind].paths.print}?id=${id}`,
  }),
};

export const draftTodos: TodoSource<{ id: string; kind: FormKindName; name: string | null }> = {
  kind: 'forms',
  only: 'family',
  permission: READ_CHILDREN,
  sql: () => `SELECT id, provider_id, saved_at AS at, kind,
      (SELECT name FROM children.published_known_children WHERE id = d.child_id AND provider_id = d.provider_id) AS name
    FROM forms.drafts d
    WHERE ${IN_SIGHT} AND NOT EXISTS (SELECT FROM forms.claims WHERE id = d.id)`,
  describe: ({ id, kind, name }) => ({
    title: {
      text: name ? 'Finish the {{noun, term}} for {{name}}' : 'Finish the {{noun, term}}',
      values: { noun: formKinds[kind].noun, name: name ?? '' },
    },
    detail: { text: 'Saved as draft, and not sent yet' },
    clock: 'waiting',
    link: `${formKinds[kind].paths.edit}?id=${id}`,
  }),
};
