import {
  column,
  dateIn,
  factsBlock,
  formatDay,
  heading,
  inEnglish,
  tableBlock,
  type Block,
  type DocumentData,
} from '@hearth/contracts';
import { publishedActors } from '@hearth/gateway-contract';
import {
  applicationStates,
  checks,
  household,
  itemTitle,
  purposes,
  termsFields,
  type Decision,
} from '@hearth/provider-records-contract';
import type { HomeVisit } from '@hearth/server/access';
import {
  and,
  is,
  isNull,
  lookUp,
  or,
  pick,
  readAll,
  select,
  type Db,
} from '@hearth/server/database';
import { StoredFile } from '@hearth/server/files';
import { rowsInForce } from '@hearth/server/sections';
import { sameItem, type ListedItem } from '../checklist/read-checklist';
import { checkRows, subjectOf } from '../own-rows';
import { tableOf } from '../tables';
import type { StoredApplication } from './entities';
import { readApplications } from './read-applications';

function readChecks(db: Db, providerId: string) {
  const check = checkRows();
  return readAll(
    db,
    select({
      ...pick(check, 'id', 'outcome', 'date', 'endDate', 'notes', 'fileId', 'voidReason'),
      typeId: check.typeId.$notNull(),
      subjectId: subjectOf(check),
      fileName: lookUp(StoredFile, 'name', check.fileId),
      recorder: lookUp(publishedActors, 'name', check.recorderId),
    })
      .from(check)
      .where(
        and(
          is(check.providerId, providerId),
          or(isNull(check.voidReason), is(check.outcome, 'Not passed')),
        ),
      )
      .orderBy(check.date, 'desc')
      .orderBy(check.recordedAt, 'desc'),
  );
}
type Check = Awaited<ReturnType<typeof readChecks>>[number];

const day = (date: string | null) => date && formatDay(date);

function titleOf(item: ListedItem) {
  const { text, values } = itemTitle(item);
  return inEnglish(text, values);
}

/** A photo is drawn. Any other file is named, and stays in the portal. */
const fileBlock = ({ id, name }: { id: string; name: string }): Block =>
  name.endsWith('.jpg')
    ? { kind: 'picture', label: name, fileId: id }
    : { kind: 'text', label: 'On file in the portal', text: name };

function evidenceOf(item: ListedItem, check: Check, dayOf: (at: string) => string): Block[] {
  const { outcome, date, recorder, notes, fileId, fileName } = check;
  const sent = item.submissions.filter(({ checkId }) => checkId === check.id);
  const facts = [
    ...sent.map(({ party }) => ({ label: 'Reference', value: party })),
    { label: checks.fields.outcome.label, value: outcome },
    { label: checks.fields.date.label, value: day(date) },
    { label: 'Verified by', value: recorder ?? 'Imported' },
    { label: checks.fields.notes.label, value: notes === sent[0]?.party ? null : notes },
    { label: checks.fields.voidReason.label, value: check.voidReason },
    ...sent.flatMap(({ signatures }) =>
      signatures.map(({ name, typed, at }) => ({
        label: 'Signed electronically by',
        value: `${name}, as “${typed}”, ${dayOf(at)}`,
      })),
    ),
  ];
  return [
    { kind: 'facts', facts: facts.filter(({ value }) => value) },
    ...sent.flatMap(({ blocks, files }) => [...blocks, ...files.map(fileBlock)]),
    ...(fileId && fileName ? [fileBlock({ id: fileId, name: fileName })] : []),
  ];
}

/** The check that an item stands on, all its references, and whatever was not passed before. Training has none. */
function checksOf(item: ListedItem, all: Check[]) {
  return all.filter(
    (check) =>
      sameItem(item, check) &&
      (check.id === item.checkId || item.metBy === 'reference' || check.outcome === 'Not passed'),
  );
}

function howMet({ waived, checkId, metBy, have }: ListedItem) {
  if (waived) return 'Waived';
  if (checkId) return 'Passed';
  return metBy === 'hours' ? `${have} hours on record` : 'On the training record';
}

/** All that an approval rests on. It holds results and references, so it is for staff alone. */
export async function licenseFile(
  db: Db,
  visit: HomeVisit,
  application: StoredApplication,
  items: ListedItem[],
  decision: Decision,
): Promise<DocumentData> {
  const { caller, home } = visit;
  const dayOf = (at: string) => formatDay(dateIn(home.timeZone, new Date(at)));
  const members = await rowsInForce(db, tableOf(household), visit);
  const all = await readChecks(db, home.id);
  // Of earlier applications, those that were denied.
  const steps = (await readApplications(db, visit))
    .toReversed()
    .flatMap(({ id, steps: own }) =>
      own
        .map((step, index) => ({ ...step, again: index > 0 }))
        .filter(({ status }) => id === application.id || status === 'denied'),
    );
  return {
    title: 'License file',
    subtitle: `${home.name} (${home.number}). ${purposes[application.purpose]}. For staff alone.`,
    blocks: [
      factsBlock(termsFields, decision, [
        'type',
        'status',
        'number',
        'capacity',
        'beginDate',
        'endDate',
      ]),
      heading('Decisions'),
      {
        kind: 'table',
        columns: [column('Date', 1), column('Step', 1.2), column('By', 1.3), column('Notes', 3)],
        rows: [
          ...steps.map(({ at, status, again, actorName, reason }) => [
            dayOf(at),
            status === 'open' && again ? 'Reopened' : applicationStates[status],
            actorName ?? 'The portal',
            reason,
          ]),
          [day(home.today), applicationStates.approved, caller.name, decision.note],
        ],
      },
      heading('Household'),
      tableBlock(household.fields, members, ['name', 'type', 'birthDate']),
      heading('Checklist'),
      {
        kind: 'table',
        columns: [
          column('Item', 3.2),
          column('Result', 1.4),
          column('Completed', 1.1),
          column('Expires', 1.1),
        ],
        rows: items.map((item) => [
          titleOf(item),
          howMet(item),
          day(item.doneOn),
          day(item.expiresOn),
        ]),
      },
      ...items.flatMap((item) =>
        checksOf(item, all).flatMap((check) => [
          heading(titleOf(item)),
          ...evidenceOf(item, check, dayOf),
        ]),
      ),
    ],
  };
}
