import { publishedCourses } from '@hearth/content-management-contract';
import { shownValues } from '@hearth/contracts';
import { publishedDesigns } from '@hearth/forms-contract';
import {
  requirementFields,
  type RequirementTemplate,
  type RequirementValues,
} from '@hearth/provider-records-contract';
import { LookupEntry, StateRule, wordingOf } from '@hearth/server/agency';
import {
  and,
  arrayOf,
  countRows,
  derived,
  every,
  exists,
  is,
  isAnyOf,
  isNull,
  listWhere,
  lookUp,
  not,
  or,
  pick,
  plain,
  readAll,
  readOne,
  rowsOf,
  scalar,
  select,
  type Db,
} from '@hearth/server/database';
import { sql } from 'kysely';
import { Requirement, Template } from './entities';

function summaries() {
  const [template, item, form] = [rowsOf(Template), rowsOf(Requirement), rowsOf(publishedDesigns)];
  const [type, rule] = [rowsOf(LookupEntry), rowsOf(StateRule)];
  const isOwn = is(item.templateId, template.id);
  const isNeeded = exists(
    select()
      .from(item)
      .where(and(isOwn, is(item.designId, form.id))),
  );
  return derived(
    select({
      ...pick(template, 'id', 'version', 'state', 'purpose', 'licenseMonths', 'active', 'sample'),
      homeTypes: arrayOf(
        select(pick(type, 'value'))
          .from(type)
          .where(isAnyOf(type.id, template.homeTypeIds))
          .orderBy(type.position),
      ),
      served: exists(
        select()
          .from(rule)
          .where(and(is(rule.state, template.state), rule.served)),
      ),
      total: scalar(select({ total: countRows() }).from(item).where(isOwn)).$notNull(),
      unpublishedForms: listWhere(
        { id: form.id, name: form.title },
        form,
        and(or(not(form.published), form.retired), isNeeded),
        form.title,
      ),
    })
      .from(template)
      .where(isNull(template.until)),
  );
}

/** Those of the served states, and the samples of the others, to copy from. */
export async function listTemplates(db: Db) {
  const template = summaries();
  const items = await readAll(
    db,
    select(every(template))
      .from(template)
      .where(or(template.served, template.sample))
      .orderBy(template.state)
      .orderBy(template.purpose)
      .orderBy(template.homeTypes)
      .orderBy(template.id),
  );
  return { items };
}

export async function getTemplate(db: Db, id: string): Promise<RequirementTemplate> {
  const [template, item] = [summaries(), rowsOf(Requirement)];
  const requirements = listWhere(
    {
      ...pick(item, 'spanish', 'hint', 'spanishHint', 'belongsTo', 'roles', 'minAge', 'maxAge'),
      ...pick(item, 'metBy', 'designId', 'needed', 'months', 'staffOnly', 'personal', 'signed'),
      name: wordingOf(item.typeId),
      exceptPets: sql<string | null>`nullif(array_to_string(${item.exceptPets}, ', '), '')`,
      // A course may have been deleted since.
      courseId: lookUp(publishedCourses, 'id', item.courseId),
      anew: item.anew,
    },
    item,
    is(item.templateId, template.id),
    item.position,
  );
  const stored = await readOne(
    db,
    select({ ...every(template), requirements })
      .from(template)
      .where(is(template.id, id)),
  );
  return {
    ...stored,
    requirements: stored.requirements.map(
      (one) => shownValues(requirementFields, one) as RequirementValues,
    ),
  };
}

export async function templateChoices(db: Db) {
  const [form, course] = [rowsOf(publishedDesigns), rowsOf(publishedCourses)];
  return {
    forms: await readAll(
      db,
      select({ ...pick(form, 'id', 'about', 'filledBy', 'published', 'retired'), name: form.title })
        .from(form)
        .orderBy(plain(form.title)),
    ),
    courses: await readAll(
      db,
      select({ id: course.id, name: course.title }).from(course).orderBy(plain(course.title)),
    ),
  };
}
