import { randomUUID } from 'node:crypto';
import { formatDay, joinNames, type FieldError, type Values } from '@hearth/contracts';
import {
  needs,
  sightingErrors,
  signatureErrors,
  VISIT,
  type Draft,
  type FormDefinition,
  type NoteValues,
  type RosterHome,
  type Submission,
  type VisitValues,
} from '@hearth/forms-contract';
import { requireCase, type HomeVisit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { found, invalid, notFound } from '@hearth/server/http';
import { checkAnswers } from '../filing/answers';
import { alreadyCompleted, digestOf, requireLatest, saveDraft, takeForm } from '../filing/drafts';
import { StoredDraft } from '../filing/entities';
import { kindOf, storedVisits, visitReference, VisitStep, type StoredVisit } from './entities';
import { setFollowUps } from './follow-ups';
import { askForApproval } from './notices';
import { readRosterHome } from './roster';
import { childIdsOf, findVisit } from './sight';
import { noteStep } from './steps';

type Answers = VisitValues | NoteValues;

/** The visit or note and the draft under an id, locked. */
export async function takeVisit(tx: Db, { kind }: FormDefinition, visit: HomeVisit, id: string) {
  const { draft } = await takeForm(tx, kind, visit, id);
  const stored = await findVisit(tx, visit, id);
  if (stored && kindOf(stored) !== kind) throw notFound();
  return { draft, stored };
}

export const isCorrectable = ({ status, voidReason }: StoredVisit) =>
  status === 'returned' && !voidReason;

export async function saveVisitDraft(
  tx: Db,
  form: FormDefinition,
  visit: HomeVisit,
  id: string,
  draft: Draft,
) {
  const { stored } = await takeVisit(tx, form, visit, id);
  if (stored && !isCorrectable(stored)) throw alreadyCompleted();
  return saveDraft(tx, form, visit, id, draft);
}

const isStranger = (people: { id: string }[]) => (id: string) =>
  !people.some((one) => one.id === id);

function peopleErrors({ members, children, staff }: RosterHome, answers: Answers): FieldError[] {
  return [
    ...('contact' in answers
      ? needs(
          answers.about.some(isStranger(children)),
          'about',
          'Choose a child who is or was placed in this home',
        )
      : [
          ...sightingErrors(children, answers),
          ...needs(
            answers.memberIds.some(isStranger(members)),
            'memberIds',
            'Choose an adult of this home',
          ),
        ]),
    ...answers.followUps.flatMap(({ ownerId }, index) =>
      needs(isStranger(staff)(ownerId), `followUps.${index}.ownerId`, 'Choose one'),
    ),
  ];
}

/** The children are sorted as an import sorts them, so that an export reads back as no change. */
function columnsOf({ members, staff }: RosterHome, { others, followUps, ...answers }: Answers) {
  const none: string[] = [];
  const { memberIds, ...columns } =
    'contact' in answers
      ? { ...answers, memberIds: none, seenAlone: none, seenWithOthers: none, notSeen: none }
      : { ...answers, contact: VISIT, status: 'waiting', about: none };
  const present = members.filter(({ id }) => memberIds.includes(id)).map(({ name }) => name);
  const lines = followUps.map(
    ({ task, ownerId, dueDate }) =>
      `${task} (${staff.find(({ id }) => id === ownerId)?.name}, ${formatDay(dueDate)})`,
  );
  return {
    ...columns,
    about: columns.about.toSorted(),
    seenAlone: columns.seenAlone.toSorted(),
    seenWithOthers: columns.seenWithOthers.toSorted(),
    notSeen: columns.notSeen.toSorted(),
    present: joinNames([...present, ...(others ? [others] : [])]) || null,
    followUps: lines.join('\n') || null,
  };
}

/** Sends a visit or a note, or a visit that was returned. Sent twice, it does so once. */
export async function submitVisit(
  tx: Db,
  form: FormDefinition,
  visit: HomeVisit,
  { id, draft: basis, values }: Submission,
) {
  const { home, caller } = visit;
  const digest = digestOf([values, basis]);
  const { draft, stored } = await takeVisit(tx, form, visit, id);
  // Only the draft's writer tells a late second try from a returned visit that is sent again as it was.
  const mayRepeat = stored && (basis || !isCorrectable(stored));
  if (mayRepeat && (await tx.existsBy(VisitStep, { visitId: id, digest })))
    return visitReference(stored);
  if (stored && !isCorrectable(stored)) throw alreadyCompleted();
  requireLatest(draft, basis);

  const checked: Values = await checkAnswers(tx, form.fields, visit, values);
  const answers = checked as unknown as Answers;
  const roster = await readRosterHome(tx, visit);
  const columns = columnsOf(roster, answers);
  const errors = [
    ...(form.check?.(checked) ?? []),
    ...peopleErrors(roster, answers),
    ...('contact' in answers ? [] : signatureErrors(answers, caller.name, roster.members)),
  ];
  if (errors.length > 0) throw invalid(errors);
  requireCase(visit, childIdsOf(columns)[0]);

  const writers = [...(stored?.writerIds ?? []), ...(draft?.writerIds ?? []), caller.id];
  // An import's follow-ups are only text, which the form cannot hold.
  const imported =
    stored?.followUps && !(await tx.existsBy(VisitStep, { visitId: id, step: 'submit' }));
  const kept = imported && {
    addenda: [stored.addenda, `Follow-ups:\n${stored.followUps}`].filter(Boolean).join('\n\n'),
  };
  const row = { ...columns, ...kept, writerIds: [...new Set(writers)], movedAt: new Date() };
  if (stored)
    await tx.update<object>(storedVisits.entity, id, { ...row, version: stored.version + 1 });
  else
    await tx.insert<object>(storedVisits.entity, {
      ...{ ...row, id, providerId: home.id },
      worker: caller.name,
    });
  const saved = found(await findVisit(tx, visit, id));
  await noteStep(tx, visit, saved, { id: randomUUID(), step: 'submit', answers: checked, digest });
  await setFollowUps(tx, visit, saved, answers.followUps);
  await tx.delete(StoredDraft, { id });
  if (saved.status) await askForApproval(tx, visit, saved);
  return visitReference(saved);
}
