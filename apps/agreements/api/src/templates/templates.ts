import { templateFields, type Template, type TemplateSummary } from '@hearth/agreements-contract';
import { phrased, plainText, stateNames, type PageQuery, type ValuesOf } from '@hearth/contracts';
import type { Visit } from '@hearth/server/access';
import { agencySettings } from '@hearth/server/agency';
import { audit } from '@hearth/server/audit';
import {
  and,
  derived,
  every,
  is,
  iso,
  lockFor,
  not,
  pick,
  queryPage,
  readAll,
  readFirst,
  rowsOf,
  scalar,
  select,
  type Db,
  type Table,
} from '@hearth/server/database';
import { found, refuse, stale } from '@hearth/server/http';
import { checkFields } from '@hearth/server/sections';
import { sql } from 'kysely';
import { preview } from './merge';
import { STANDARD_TEMPLATE, TemplateVersion } from './template.entity';

function summaryOf(template: Table<TemplateVersion>) {
  const first = rowsOf(TemplateVersion);
  const sampleText = select(pick(first, 'text'))
    .from(first)
    .where(and(is(first.id, STANDARD_TEMPLATE), is(first.version, 1)));
  return {
    ...pick(template, 'id', 'version', 'name', 'state', 'retired', 'byName', 'spanishOutdated'),
    savedAt: iso(template.savedAt),
    standard: is(template.id, STANDARD_TEMPLATE),
    sample: is(template.text, scalar(sampleText)),
  };
}

function latestVersions() {
  const template = rowsOf(TemplateVersion);
  return derived(
    select(summaryOf(template))
      .from(template)
      .distinctOn(template.id)
      .orderBy(template.id)
      .orderBy(template.version, 'desc'),
  );
}

export function listTemplates(db: Db, query: PageQuery) {
  const latest = latestVersions();
  return queryPage(
    db,
    select(every(latest))
      .from(latest)
      .orderBy(latest.retired)
      .orderBy(latest.standard, 'desc')
      .orderBy(latest.name)
      .orderBy(latest.id),
    query,
  );
}

export function listVersions(db: Db, id: string, query: PageQuery) {
  const template = rowsOf(TemplateVersion);
  const versions = select({
    id: sql<string>`${template.id} || ' ' || ${template.version}`,
    ...pick(template, 'version', 'byName'),
    savedAt: iso(template.savedAt),
  })
    .from(template)
    .where(is(template.id, id))
    .orderBy(template.version, 'desc');
  return queryPage(db, versions, query);
}

export function findTemplate(db: Db, id: string, version?: number): Promise<Template | undefined> {
  const template = rowsOf(TemplateVersion);
  return readFirst(
    db,
    select({ ...summaryOf(template), ...pick(template, 'text', 'spanish') })
      .from(template)
      .where(and(is(template.id, id), version !== undefined && is(template.version, version)))
      .orderBy(template.version, 'desc')
      .limit(1),
  );
}

export function offeredTemplates(db: Db): Promise<TemplateSummary[]> {
  const latest = latestVersions();
  return readAll(
    db,
    select(every(latest)).from(latest).where(not(latest.retired)).orderBy(latest.name),
  );
}

export const usualTemplateId = (offered: TemplateSummary[], state: string) =>
  offered.find((one) => one.state === state)?.id ?? STANDARD_TEMPLATE;

type Texts = Pick<Template, 'text' | 'spanish'>;

/** Sanitizes the texts, and gives them back beside their previews. */
export async function checkTexts(db: Db, visit: Visit, typed: Texts) {
  const fields = { text: templateFields.text, spanish: templateFields.spanish };
  const { text, spanish } = (await checkFields(db, fields, visit, typed)) as Texts;
  const agency = await agencySettings(db);
  return {
    texts: { text, spanish },
    previewed: {
      text: preview(text, agency, 'en'),
      spanish: spanish && preview(spanish, agency, 'es'),
    },
  };
}

const wordsOf = (html: string | null) => plainText(html ?? '').replace(/\s/g, '');

/** Spacing and formatting change neither text. */
const leavesSpanishBehind = ({ text, spanish }: Texts, latest?: Template) =>
  latest !== undefined &&
  wordsOf(spanish) === wordsOf(latest.spanish) &&
  (latest.spanishOutdated || wordsOf(text) !== wordsOf(latest.text));

type Entered = Omit<ValuesOf<typeof templateFields>, 'spanish'> & {
  spanish?: string | null;
  spanishConfirmed?: boolean;
};

/** `from` is the version that was edited, or 0 for a new template. Sent twice, it saves once. */
export async function saveTemplate(
  tx: Db,
  visit: Visit,
  { id, from }: { id: string; from: number },
  { name, state, retired, text, spanish, spanishConfirmed }: Entered,
): Promise<Template> {
  await lockFor(tx, 'agreement templates');
  const latest = await findTemplate(tx, id);
  if (from > 0) found(latest);
  const typed = { text, spanish: spanish === undefined ? (latest?.spanish ?? null) : spanish };
  const { texts } = await checkTexts(tx, visit, typed);
  const spanishOutdated =
    texts.spanish !== null && !(spanishConfirmed ?? !leavesSpanishBehind(texts, latest));
  const values = { name, state, retired, ...texts, spanishOutdated };
  if (latest && Object.entries(values).every(([key, value]) => latest[key as 'name'] === value))
    return latest;
  if ((latest?.version ?? 0) !== from) throw stale();

  await checkFields(
    tx,
    { state: templateFields.state },
    visit,
    { state },
    { state: latest?.state ?? null },
  );
  if (id === STANDARD_TEMPLATE && (state || retired))
    throw refuse(state ? 'state' : 'retired', 'The standard template stays in use for every state');
  const rival = (await offeredTemplates(tx)).find((one) => one.id !== id && one.state === state);
  if (state && rival && !retired)
    throw refuse(
      'state',
      phrased('"{{name}}" is already used in {{state}}', {
        name: rival.name,
        state: stateNames[state],
      }),
    );

  const version = from + 1;
  await tx.insert(TemplateVersion, { ...values, id, version, byName: visit.caller.name });
  await audit(tx, visit, { action: 'template.save', subjectId: id, details: { version } });
  return found(await findTemplate(tx, id));
}
