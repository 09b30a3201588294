import { isDeepStrictEqual } from 'node:util';
import {
  petWords,
  purposes,
  reviewDue,
  type NewTemplate,
  type RequirementTemplate,
  type TemplateChange,
  type TemplateValues,
} from '@hearth/provider-records-contract';
import type { Visit } from '@hearth/server/access';
import { entryNamed, loadLookups, LookupEntry } from '@hearth/server/agency';
import { audit } from '@hearth/server/audit';
import { lockFor, updateVersion, type Db } from '@hearth/server/database';
import { changedSinceSent, found, Problem, stale } from '@hearth/server/http';
import { raise } from '@hearth/server/outbox';
import { changesTo } from '@hearth/server/sections';
import { checkTemplate, requireNoRival, requireServed } from './check-template';
import { correctCopies, keepTemplates } from './earlier-templates';
import { Requirement, Template } from './entities';
import { getTemplate } from './read-templates';

const lockTemplates = (tx: Db) => lockFor(tx, 'requirement templates');

/** The entry of a name in the list of checks, to which a new one is added. */
async function typeIdsOf(tx: Db, names: string[]) {
  const find = async () => {
    const lookups = await loadLookups(tx);
    return names.map((name) => entryNamed(lookups, 'checkTypes', name)?.id);
  };
  if ((await find()).includes(undefined)) await lockFor(tx, 'lookups');
  const known = await find();
  const list = 'checkTypes';
  const last = (await tx.maximum(LookupEntry, 'position', { list })) ?? 0;
  const added = names.filter((_, index) => !known[index]);
  await tx.insert(
    LookupEntry,
    added.map((value, index) => ({ list, value, position: last + 1 + index }) as const),
  );
  return find();
}

async function columnsOf(tx: Db, { purpose, homeTypes, licenseMonths }: TemplateValues) {
  const lookups = await loadLookups(tx);
  const ids = homeTypes.map((type) => found(entryNamed(lookups, 'providerTypes', type)).id);
  return { purpose, licenseMonths, homeTypeIds: [...new Set(ids)] };
}

async function writeRequirements(tx: Db, templateId: string, { requirements }: TemplateValues) {
  const typeIds = await typeIdsOf(
    tx,
    requirements.map(({ name }) => name),
  );
  await tx.delete(Requirement, { templateId });
  await tx.insert(
    Requirement,
    requirements.map(({ name: _, exceptPets, needed, ...item }, position) => ({
      ...item,
      ...{ templateId, position, typeId: typeIds[position] },
      ...{ needed: needed ?? 1, exceptPets: petWords(exceptPets) },
    })),
  );
}

const contentOf = ({ purpose, homeTypes, licenseMonths, requirements }: TemplateValues) => ({
  purpose,
  homeTypes,
  licenseMonths,
  requirements,
});

const isSame = (one: TemplateValues, other: TemplateValues) =>
  isDeepStrictEqual(contentOf(one), contentOf(other));

/** As the audit trail keeps it: each item by its name, with the settings that it has. */
const factsOf = (template: RequirementTemplate) => ({
  purpose: purposes[template.purpose],
  providerTypes: template.homeTypes.join(', ') || null,
  licenseMonths: template.licenseMonths,
  on: template.active,
  sample: template.sample,
  items: template.requirements.map(({ name }) => name).join(', '),
});

const titleOf = ({ state, purpose }: RequirementTemplate) => `${state}, ${purposes[purpose]}`;

function itemChanges(before: RequirementTemplate, after: RequirementTemplate) {
  const lines = after.requirements.flatMap((item) => {
    const was = before.requirements.find(({ name }) => name === item.name);
    return Object.entries(was ? changesTo(was, item) : {}).map(
      ([setting, { from, to }]) => `${item.name}: ${setting} from ${from} to ${to}`,
    );
  });
  return lines.length > 0 ? { changed: lines.join('; ') } : {};
}

export async function createTemplate(tx: Db, visit: Visit, template: NewTemplate) {
  const { id, state, sample } = template;
  await lockTemplates(tx);
  if (await tx.existsBy(Template, { id })) {
    const earlier = await getTemplate(tx, id);
    if (earlier.state !== state || !isSame(earlier, template)) throw changedSinceSent();
    return earlier;
  }
  await requireServed(tx, state);
  await checkTemplate(tx, visit, template);
  await tx.insert(Template, { id, state, sample, ...(await columnsOf(tx, template)) });
  await writeRequirements(tx, id, template);
  const made = await getTemplate(tx, id);
  const details = { template: titleOf(made), ...factsOf(made) };
  await audit(tx, visit, { action: 'requirements.create', subjectId: id, details });
  return made;
}

/** The change alone, as a preview makes it too. Whatever has become of its forms, a template can be turned off. */
export async function applyChange(tx: Db, visit: Visit, id: string, change: TemplateChange) {
  const { version, active, sample, corrects } = change;
  await lockTemplates(tx);
  const before = await getTemplate(tx, id);
  if (before.version !== version) throw stale();
  const edited = !isSame(before, change);
  if (!edited && active === before.active && sample === before.sample)
    return { before, after: before };
  if (edited || (active && !before.active)) {
    await requireServed(tx, before.state);
    await checkTemplate(tx, visit, change);
  }
  const changesLists = active !== before.active || (active && edited);
  const isCorrection = changesLists && before.active && corrects;
  const since = changesLists && !isCorrection ? await keepTemplates(tx, before.state) : undefined;
  if (edited) await writeRequirements(tx, id, change);
  // A trigger on this row marks the homes' counts as stale.
  const columns = { ...(await columnsOf(tx, change)), active, sample, ...(since && { since }) };
  await updateVersion<Template>(tx, Template, { id, version }, columns);
  if (active) await requireNoRival(tx, id);
  if (isCorrection) await correctCopies(tx, id);
  return { before, after: await getTemplate(tx, id) };
}

export async function changeTemplate(tx: Db, visit: Visit, id: string, change: TemplateChange) {
  const { before, after } = await applyChange(tx, visit, id, change);
  if (after === before) return after;
  const details = {
    template: titleOf(after),
    ...changesTo(factsOf(before), factsOf(after)),
    ...itemChanges(before, after),
    ...(change.corrects && { correction: true }),
  };
  await audit(tx, visit, { action: 'requirements.update', subjectId: id, details });
  if (before.active || after.active) await raise(tx, reviewDue, {});
  return after;
}

/** Checks and submissions name no template, so they stay. */
export async function removeTemplate(tx: Db, visit: Visit, id: string) {
  await lockTemplates(tx);
  const template = await getTemplate(tx, id);
  if (template.active) throw new Problem(409, 'Turn this template off first.');
  await tx.delete(Requirement, { templateId: id });
  await tx.delete(Template, { id });
  const details = { template: titleOf(template), ...factsOf(template) };
  await audit(tx, visit, { action: 'requirements.remove', subjectId: id, details });
}
