import { createHash } from 'node:crypto';
import { calendarDate, isAgency } from '@hearth/contracts';
import {
  formKinds,
  isStaffs,
  type Draft,
  type FormDefinition,
  type FormKindName,
} from '@hearth/forms-contract';
import { fullReach, requireCase, type HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import {
  and,
  arrayOf,
  is,
  isAnyOf,
  isNull,
  lockFor,
  pick,
  readValue,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { StoredFile } from '@hearth/server/files';
import { found, notFound, Problem } from '@hearth/server/http';
import { findDraft, idsInSight, isKeptFrom } from './draft-sight';
import { CompletedForm, StoredDraft } from './entities';
import { isAboutAdult } from './personal';
import { requireSight } from './sight';
import { peopleIn } from './subject';

export const alreadyCompleted = () => new Problem(410, 'Form is completed, you cannot edit');

/** What lies under a form's id, locked. An id that another home or kind has, or that is out of reach, is not found. */
export async function takeForm(tx: Db, kind: FormKindName, visit: HomeVisit, id: string) {
  const { home, reach } = visit;
  await lockFor(tx, id);
  const draft = await tx.findOneBy(StoredDraft, { id });
  const completed = await tx.findOneBy(CompletedForm, { id });
  const taken = completed ?? draft;
  if (taken && (taken.providerId !== home.id || taken.kind !== kind)) throw notFound();
  if (draft && (await isKeptFrom(tx, visit, draft))) throw notFound();
  if (completed) await requireSight(tx, visit, completed);
  const [inSight, reached] = draft
    ? [await findDraft(tx, fullReach, { id }), await findDraft(tx, reach, { id })]
    : [];
  if (inSight && !reached) throw notFound();
  return { draft: reached ?? null, completed };
}

export function requireFiller(form: FormDefinition, { caller }: HomeVisit): void {
  if (isStaffs(form) && !isAgency(caller)) throw new Problem(403, 'Only staff fill in this form.');
}

export function requireLatest(
  stored: StoredDraft | null,
  basis?: Pick<Draft, 'version' | 'writer'>,
): void {
  if (stored && stored.version !== basis?.version && stored.writer !== basis?.writer) {
    throw new Problem(409, 'This draft was changed on another device.');
  }
}

const ID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;

/** The caller's own uploads that a draft names. Naming anyone else's file gives no right to it. */
async function ownFilesIn(
  tx: Db,
  { built }: FormDefinition,
  { caller, home }: HomeVisit,
  typed: string,
) {
  const file = rowsOf(StoredFile);
  const own = and(
    is(file.uploadedBy, caller.id),
    is(file.providerId, home.id),
    isNull(file.childId),
    !built && is(file.contentType, 'image/jpeg'),
  );
  return readValue(
    tx,
    arrayOf(
      select(pick(file, 'id'))
        .from(file)
        .where(and(isAnyOf(file.id, typed.match(ID) ?? []), own)),
    ),
  );
}

const MAX_DRAFTS = 200;

/** A home at its quota can still save the drafts that it has, and submit any form. */
async function requireRoom(tx: Db, providerId: string): Promise<void> {
  await lockFor(tx, `drafts of ${providerId}`);
  if ((await idsInSight(tx, (draft) => is(draft.providerId, providerId))).length >= MAX_DRAFTS) {
    throw new Problem(
      422,
      'This home has 200 drafts, so this one is only on this device. Submit it, or discard some others.',
    );
  }
}

export async function saveDraft(
  tx: Db,
  form: FormDefinition,
  visit: HomeVisit,
  id: string,
  { typed, ...basis }: Draft,
) {
  requireFiller(form, visit);
  const { draft, completed } = await takeForm(tx, form.kind, visit, id);
  if (completed) throw alreadyCompleted();
  requireLatest(draft, basis);

  const providerId = visit.home.id;
  if (!draft) await requireRoom(tx, providerId);
  const { childId, memberId } = (await peopleIn(tx, visit, form, typed)).about;
  requireCase(visit, childId);
  const date = calendarDate().safeParse(typed[form.dateField ?? '']).data ?? null;
  const version = (draft?.version ?? 0) + 1;
  const text = JSON.stringify(typed);
  const added = formKinds[form.kind].photos ? await ownFilesIn(tx, form, visit, text) : [];
  await tx.upsert(
    StoredDraft,
    {
      id,
      kind: form.kind,
      definitionId: form.built?.definitionId,
      staffOnly: isStaffs(form) || Boolean(formKinds[form.kind].ofStaff),
      personal: await isAboutAdult(tx, form, memberId),
      authorId: (isAgency(visit.caller) && draft?.authorId) || visit.caller.id,
      providerId,
      childId,
      memberId,
      date,
      version,
      writer: basis.writer,
      writerIds: [...new Set([...(draft?.writerIds ?? []), visit.caller.id])],
      typed: text,
      photoIds: [...new Set([...(draft?.photoIds ?? []), ...added])],
      savedAt: new Date(),
    },
    ['id'],
  );
  if (!draft)
    await audit(tx, visit, {
      action: 'form.draft',
      providerId,
      childId,
      section: form.kind,
      subjectId: id,
    });
  return { version };
}

/** A draft is no case record yet, so it may be thrown away. */
export async function discardDraft(tx: Db, kind: FormKindName, visit: HomeVisit, id: string) {
  const { draft, completed } = await takeForm(tx, kind, visit, id);
  if (completed) throw alreadyCompleted();
  const { providerId, childId } = found(draft);
  await tx.delete(StoredDraft, { id });
  await audit(tx, visit, {
    action: 'form.discard',
    providerId,
    childId,
    section: kind,
    subjectId: id,
  });
}

export async function readDraft(db: Db, kind: FormKindName, visit: HomeVisit, id: string) {
  const draft = await findDraft(db, visit.reach, { id, kind, providerId: visit.home.id });
  if (!draft || (await isKeptFrom(db, visit, draft))) return null;
  const { providerId, childId, version, definitionId } = draft;
  if (childId)
    await audit(db, visit, {
      action: 'child.read',
      providerId,
      childId,
      section: kind,
      subjectId: id,
    });
  return { version, definitionId, typed: JSON.parse(draft.typed) as Record<string, unknown> };
}

export const digestOf = (sent: unknown) =>
  createHash('sha256').update(JSON.stringify(sent)).digest('hex');
