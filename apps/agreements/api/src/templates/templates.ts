import { templateFields, type Template, type TemplateSummary } from '@hearth/agreements-contract';
import { fill, stateNames, type PageQuery, type ValuesOf } from '@hearth/contracts';
import type { Visit } from '@hearth/server/access';
import { agencySettings } from '@hearth/server/agency';
import { audit } from '@hearth/server/audit';
import { iso, lockFor, queryPage, type Db } from '@hearth/server/database';
import { found, refuse, stale } from '@hearth/server/http';
import { checkFields } from '@hearth/server/sections';
import { preview } from './merge';
import { STANDARD_TEMPLATE, TemplateVersion } from './template.entity';

const COLUMNS = `id, version, name, state, retired, by_name AS "byName", ${iso('saved_at')} AS "savedAt",
  id = '${STANDARD_TEMPLATE}' AS standard,
  text = (SELECT text FROM agreements.template_versions WHERE id = '${STANDARD_TEMPLATE}' AND version = 1) AS sample`;

const LATEST = `(SELECT DISTINCT ON (id) * FROM agreements.template_versions ORDER BY id, version DESC) latest`;

export function listTemplates(db: Db, query: PageQuery) {
  const select = `SELECT ${COLUMNS} FROM ${LATEST}`;
  const orderBy = 'retired, standard DESC, name, id';
  return queryPage<TemplateSummary>(db, { select, orderBy, parameters: [] }, query);
}

export function listVersions(db: Db, id: string, query: PageQuery) {
  const select = `SELECT id || ' ' || version AS id, version, by_name AS "byName", ${iso('saved_at')} AS "savedAt"
    FROM agreements.template_versions WHERE id = $1`;
  return queryPage(db, { select, orderBy: 'version DESC', parameters: [id] }, query);
}

export async function findTemplate(db: Db, id: string, version?: number) {
  const [template] = await db.query<Template[]>(
    `SELECT ${COLUMNS}, text FROM agreements.template_versions
     WHERE id = $1 AND version = coalesce($2, version) ORDER BY version DESC LIMIT 1`,
    [id, version],
  );
  return template;
}

export const offeredTemplates = (db: Db) =>
  db.query<TemplateSummary[]>(`SELECT ${COLUMNS} FROM ${LATEST} WHERE NOT retired ORDER BY name`);

export const usualTemplateId = (offered: TemplateSummary[], state: string) =>
  offered.find((one) => one.state === state)?.id ?? STANDARD_TEMPLATE;

/** Sanitizes a text, and gives it back beside its preview. */
export async function checkText(db: Db, visit: Visit, typed: string) {
  const fields = { text: templateFields.text };
  const text = String((await checkFields(db, fields, visit, { text: typed }))['text']);
  return { text, previewed: preview(text, await agencySettings(db)) };
}

type Entered = ValuesOf<typeof templateFields>;

/** `from` is the version that was edited, or 0 for a new template. Sent twice, it saves once. */
export async function saveTemplate(
  tx: Db,
  visit: Visit,
  { id, from }: { id: string; from: number },
  { name, state, retired, text: typed }: Entered,
): Promise<Template> {
  await lockFor(tx, 'agreement templates');
  const latest = await findTemplate(tx, id);
  if (from > 0) found(latest);
  const values = { name, state, retired, text: (await checkText(tx, visit, typed)).text };
  if (latest && Object.entries(values).every(([key, value]) => latest[key as 'name'] === value))
    return latest;
  if ((latest?.version ?? 0) !== from) throw stale();

  if (id === STANDARD_TEMPLATE && (state || retired))
    throw refuse(state ? 'state' : 'retired', 'The standard template stays in use for every state');
  const rival = (await offeredTemplates(tx)).find((one) => one.id !== id && one.state === state);
  if (state && rival && !retired)
    throw refuse(
      'state',
      fill('"{{name}}" is already used in {{state}}', {
        name: rival.name,
        state: stateNames[state],
      }),
    );

  const version = from + 1;
  await tx.insert(TemplateVersion, { ...values, id, version, byName: visit.caller.name });
  await audit(tx, visit, { action: 'template.save', subjectId: id, details: { version } });
  return found(await findTemplate(tx, id));
}
