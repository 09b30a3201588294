import { isAgency } from '@hearth/contracts';
import type { Definition, Offered } from '@hearth/forms-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import type { HomeVisit } from '@hearth/server/access';
import {
  and,
  arrayOf,
  derived,
  exists,
  is,
  joinedOn,
  lookUp,
  not,
  or,
  pick,
  readAll,
  readOne,
  rowsOf,
  select,
  type Columns,
  type Db,
} from '@hearth/server/database';
import { sql, type Expression } from 'kysely';
import { StoredAssignment } from '../assignments/entities';
import { Design, StoredDefinition } from '../builder/entities';
import { householdOf } from '../filing/subject';
import { formItemsOf } from '../licensing/form-items';

/** One of a definition's settings. */
export const settingOf = <Name extends 'about' | 'filledBy'>(
  definition: Expression<Definition>,
  name: Name,
) => sql<Definition[Name]>`(${definition} ->> ${sql.lit(name)})`;

export const isStaffsVersion = (id: Expression<string | null>) =>
  is(settingOf(lookUp(StoredDefinition, 'definition', id).$notNull(), 'filledBy'), 'staff');

export const titleOf = (definition: Expression<Definition>) =>
  sql<Definition['title']>`(${definition} -> 'title')`;

export const audienceOf = (definition: Expression<Definition>) => ({
  states: sql<string[]>`(${definition} -> 'states')`,
  homeTypeIds: sql<string[]>`(${definition} -> 'homeTypeIds')`,
});

export function isInAudience(
  { states, homeTypeIds }: ReturnType<typeof audienceOf>,
  home: Columns<{ state: string; typeId: string }>,
) {
  const allows = (ticked: Expression<string[]>, value: Expression<string>) =>
    sql<boolean>`(${ticked} = '[]' OR ${ticked} @> to_jsonb(${value}))`;
  return and(allows(states, home.state), allows(homeTypeIds, home.typeId));
}

/** The forms of the agency's own that are meant for a home or asked of it, and what they are prefilled from. */
export async function readOffered(
  db: Db,
  visit: HomeVisit,
  brief: boolean,
): Promise<Omit<Offered, 'asked'>> {
  const {
    caller,
    home: { id },
  } = visit;
  const [design, latest, assignment, home] = [
    rowsOf(Design),
    rowsOf(StoredDefinition),
    rowsOf(StoredAssignment),
    rowsOf(publishedHomes),
  ];
  const assigned = select()
    .from(assignment)
    .where(
      and(is(assignment.designId, design.id), is(assignment.providerId, id), not(assignment.ended)),
    );
  const item = derived(formItemsOf(visit));
  const onlyIfAsked = sql<boolean>`${latest.definition} @> '{"onlyIfAsked": true}'`;
  const forms = await readAll(
    db,
    select({ ...pick(latest, 'designId', 'number', 'definition'), definitionId: latest.id })
      .from(design)
      .innerJoin(latest, joinedOn(is(latest.id, design.publishedId)))
      .innerJoin(home, joinedOn(is(home.id, id)))
      .where(
        and(
          not(design.retired),
          or(
            and(isInAudience(audienceOf(latest.definition), home), not(onlyIfAsked)),
            exists(assigned),
            sql<boolean>`${design.id} = ANY(${arrayOf(select(pick(item, 'designId')).from(item))})`,
          ),
        ),
      ),
  );
  return {
    forms: forms
      .filter(({ definition }) => isAgency(caller) || definition.filledBy !== 'staff')
      .map((form) => (brief ? { ...form, definition: { ...form.definition, sections: [] } } : form))
      .toSorted((a, b) => a.definition.title.en.localeCompare(b.definition.title.en)),
    home: await readOne(
      db,
      select(pick(home, 'name', 'number', 'phone', 'email', 'county', 'workerName'))
        .from(home)
        .where(is(home.id, id)),
    ),
    household: await householdOf(db, id),
  };
}
