import { oldAgreements } from '@hearth/agreements-contract';
import { furtherParts, placements, respites } from '@hearth/children-contract';
import { contentKinds, type KindName } from '@hearth/content-management-contract';
import {
  choiceOf,
  datedRules,
  isLink,
  isSection,
  linkName,
  notingPhrases,
  requestReference,
  valueText,
  type Field,
  type Fields,
  type Section,
  type Translate,
  type Value,
} from '@hearth/contracts';
import { allTopics, type AuditLine } from '@hearth/domains';
import { claimLabels, formKinds, statementLines, visitRecords } from '@hearth/forms-contract';
import {
  absenceFields,
  apiTokenFields,
  auditorFields,
  replyPromiseFields,
  colorFields,
  settingsFields,
  wordFields,
  staffUserFields,
  ruleChangeFields,
  stateRuleFields,
} from '@hearth/gateway-contract';
import type { Reach } from '@hearth/server/access';
import { columnNamed, isAnyOf, readAll, rowsOf, select, type Db } from '@hearth/server/database';
import { linkedView, namedBy } from '@hearth/server/sections';
import { groupBy } from '@hearth/server/transfer';
import { sentenceCase } from 'change-case';
import { sessionFacts } from '../sessions/session-facts';
import { furtherFacts } from './further-facts';
import { rowNames } from './row-names';

export type StoredLine = Omit<AuditLine, 'sectionTitle' | 'row' | 'rowParts' | 'facts' | 'phrases'>;

function topicOf({ action, section }: StoredLine) {
  if (action.startsWith('content.')) return contentKinds[section as KindName];
  const further = [oldAgreements, statementLines, visitRecords, formKinds['case-notes']];
  return [...allTopics, ...further].find(({ name }) => name === section);
}

/** The section whose row a line added or changed. */
function sectionOf(line: StoredLine): Section | undefined {
  if (!line.action.startsWith('record.') || !line.subjectId) return undefined;
  const topic = line.section === respites.name ? placements : topicOf(line);
  return topic && 'service' in topic && isSection(topic) ? topic : undefined;
}

const loginFacts = { ...staffUserFields, ...auditorFields, ...absenceFields };

function fieldsOf(line: StoredLine): Fields {
  if (line.action === 'settings.update')
    return {
      ...settingsFields,
      ...wordFields,
      ...colorFields,
      ...replyPromiseFields,
      ...stateRuleFields,
      ...ruleChangeFields,
      removedRule: choiceOf(
        'Earlier rule removed',
        Object.fromEntries(datedRules.map((name) => [name, stateRuleFields[name].label])),
      ),
    };
  if (line.action.startsWith('session.')) return sessionFacts;
  if (line.action.startsWith('claim.')) return { status: choiceOf('Status', claimLabels) };
  if (line.action.startsWith('token.')) return apiTokenFields;
  return line.login ? loginFacts : (sectionOf(line)?.fields ?? {});
}

const isChange = (value: unknown): value is { from: Value; to: Value } =>
  typeof value === 'object' && value !== null && 'from' in value && 'to' in value;

const REQUESTS = 'shared.requests';

/** By the table that they are in, the ids that a line holds of files, homes, rows and requests. */
function* linksOf(line: StoredLine): Generator<[table: string, id: unknown, namedBy: string]> {
  const section = sectionOf(line);
  if (line.action.startsWith('file.')) yield ['shared.files', line.subjectId, 'name'];
  if (line.action.startsWith('request.')) yield [REQUESTS, line.subjectId, 'number'];
  for (const [name, change] of Object.entries(line.details ?? {})) {
    const field = section?.fields[name];
    if (section && field && isLink(field) && isChange(change))
      for (const id of [change.from, change.to])
        yield [linkedView(section, field).name, id, namedBy(field)];
  }
}

/** By id. */
async function linkedNames(db: Db, reach: Reach, lines: StoredLine[]) {
  const names = new Map<unknown, string>();
  const links = lines.flatMap((line) => [...linksOf(line)]);
  for (const [table, ofTable] of groupBy(links, ([name]) => name)) {
    const ids = ofTable.map(([, id]) => id);
    const column = ofTable[0]?.[2] ?? 'name';
    const row = rowsOf<{ id: unknown }>({ name: table });
    const rows = await readAll(
      db,
      select({ id: row.id, name: columnNamed<string>(row, column) })
        .from(row)
        .where(isAnyOf(row.id, ids)),
    );
    for (const { id, name } of rows)
      names.set(id, reach.sealed.homes.includes(String(id)) ? '' : name);
  }
  return names;
}

/** For a detail that is no declared field. */
function fieldFor(name: string, value: unknown): Field {
  const label = sentenceCase(name);
  return typeof value === 'boolean' ? { kind: 'boolean', label } : { kind: 'text', label };
}

function factsOf(line: StoredLine, linked: Map<unknown, string>): AuditLine['facts'] {
  const fields = fieldsOf(line);
  return Object.entries(line.details ?? {}).map(([name, detail]) => {
    const value = (isChange(detail) ? detail.to : detail) as Value;
    const field = fields[name] ?? furtherFacts[name] ?? fieldFor(name, value);
    const { t, phrasesIn } = notingPhrases();
    const text = (one: Value) =>
      valueText(name, field, { [name]: one, [linkName(name)]: linked.get(one) ?? one }, t);
    const values = { ...(isChange(detail) && { from: text(detail.from) }), value: text(value) };
    return { label: field.label, ...values, phrases: phrasesIn(values) };
  });
}

/** Of a file or a request. Other lines may have the same subject, and are not named by it. */
function subjectName({ action, subjectId }: StoredLine, linked: Map<unknown, string>) {
  const name = linked.get(subjectId);
  if (name && action.startsWith('request.')) return requestReference(Number(name));
  return (action.startsWith('file.') && name) || null;
}

/** Puts lines of the trail into the words of the screens. */
export async function describeLines(
  db: Db,
  lines: StoredLine[],
  reach: Reach,
): Promise<AuditLine[]> {
  const linked = await linkedNames(db, reach, lines);
  const namers = new Map<Section | undefined, Awaited<ReturnType<typeof rowNames>>>();
  for (const [section, ofSection] of groupBy(lines, sectionOf)) {
    const ids = ofSection.flatMap(({ subjectId }) => subjectId ?? []);
    if (section) namers.set(section, await rowNames(db, section, ids));
  }
  function partsOf(line: StoredLine, t: Translate) {
    const nameOf = namers.get(sectionOf(line));
    return nameOf
      ? nameOf(line.subjectId ?? '', line.id, t)
      : [subjectName(line, linked) ?? []].flat();
  }
  return lines.map((line) => {
    const { t, phrasesIn } = notingPhrases();
    const rowParts = partsOf(line, t);
    const facts = factsOf(line, linked);
    return {
      ...line,
      // A child's own section is titled "Details", which says nothing of a whole file.
      sectionTitle:
        (line.section === 'children' && line.action.startsWith('section.')
          ? undefined
          : topicOf(line)?.title) ??
        (line.section && (furtherParts.get(line.section) ?? sentenceCase(line.section))),
      row: rowParts.join(', ') || null,
      rowParts,
      facts,
      phrases: phrasesIn(rowParts),
    };
  });
}
