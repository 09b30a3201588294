import { READ_CHILDREN } from '@hearth/contracts';
import { assessmentForm, formKinds, wasInHome } from '@hearth/forms-contract';
import { startOfDay } from '@hearth/server/database';
import { refuse } from '@hearth/server/http';
import type { TodoSource } from '@hearth/server/todos';
import { instantsOf, requirePast } from '../filing/clock';
import { answersEntity } from '../filing/entities';
import type { FormRules } from '../filing/rules';

/** An imported placement of long standing asks for no assessment. */
const NEW_PLACEMENT_DAYS = 30;

export const assessments: FormRules = {
  form: assessmentForm,
  entity: answersEntity(assessmentForm),
  judge({ harmfulThoughts, runAwayPlan, placementDate, placementTime }, { home, child, now }) {
    const [date, time] = [String(placementDate), String(placementTime)];
    if (!wasInHome(child, date))
      throw refuse('placementDate', 'The child was not placed in this home on this day');
    requirePast('placementTime', Math.min(...instantsOf(date, time, home.timeZone)), now);
    const concerns =
      [harmfulThoughts && 'Harmful thoughts', runAwayPlan && 'A plan to run away']
        .filter(Boolean)
        .join('. ') || null;
    return { time, flag: concerns, reviewAt: concerns ? now : null };
  },
};

export const assessmentTodos: TodoSource<{ childId: string; name: string; date: string }> = {
  kind: 'forms',
  only: 'family',
  permission: READ_CHILDREN,
  sql: () => `
    SELECT stay.id, stay.provider_id, ${startOfDay('stay.begin_date')} AS at, child.id AS "childId", child.name, stay.begin_date AS date
    FROM children.published_stays stay
    JOIN children.published_children child ON child.id = stay.child_id
    JOIN provider_records.published_homes home ON home.id = stay.provider_id
    WHERE stay.current AND stay.kind = 'Primary' AND stay.begin_date BETWEEN home.today - ${NEW_PLACEMENT_DAYS} AND home.today
      AND NOT EXISTS (
        SELECT FROM forms.forms WHERE child_id = child.id AND kind = 'assessments' AND provider_id = home.id AND created_at >= ${startOfDay('stay.begin_date')}
        UNION ALL SELECT FROM forms.drafts WHERE child_id = child.id AND kind = 'assessments' AND provider_id = home.id
      )`,
  describe: ({ childId, name, date }) => ({
    title: { text: 'Fill in the immediate assessment for {{name}}', values: { name } },
    detail: { text: 'Placed {{date, day}}', values: { date } },
    clock: 'waiting',
    link: `${formKinds.assessments.paths.new}?child=${childId}`,
  }),
};
