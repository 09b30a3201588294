import {
  caseTeam,
  childContacts,
  childPhotos,
  seesMedicaidNumber,
  type Overview,
  type Phone,
} from '@hearth/children-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import { type ChildVisit, type HomeVisit, type RowVisit } from '@hearth/server/access';
import { onCallPhone } from '@hearth/server/agency';
import { auditGlance } from '@hearth/server/audit';
import {
  and,
  is,
  isAnyOf,
  isSet,
  listWhere,
  pick,
  plain,
  readAll,
  readOne,
  rowsOf,
  scalar,
  select,
  type Db,
} from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { sql } from 'kysely';
import { translatorOf } from '@hearth/server/platform';
import { currentChildren } from '../homes/home-children';
import { currentMedications } from '../medications/current';
import { childRows, ownRows } from '../own-rows';
import { allergiesOf, isAllergy } from './allergies';
import { allergySources, inForce, reportedBars } from './read-sources';

/** A condition in someone's own words has no heading, and may well be medical. */
const MEDICAL = 'Medical Conditions';

function readRecords(db: Db, visit: RowVisit, ids: string[]) {
  const child = childRows();
  const [contact, member, photo] = [
    ownRows(childContacts),
    ownRows(caseTeam),
    ownRows(childPhotos),
  ];

  return readAll(
    db,
    select({
      ...pick(child, 'id', 'number', 'name', 'birthDate', 'medicaidNumber', 'insurer'),
      ...pick(child, 'caseManager', 'officePhone', 'doctor', 'doctorPhone'),
      ...pick(child, 'dentist', 'dentistPhone', 'school', 'schoolPhone'),
      firstName: sql<string>`children.first_name(${child.name})`,
      ...allergySources(visit, child.id),
      barred: listWhere(
        pick(contact, 'name', 'relationship', 'terms'),
        contact,
        and(inForce(visit, contact, child.id), is(contact.contact, 'Barred')),
        plain(contact.name),
      ),
      reportedBars: reportedBars(visit, child.id),
      team: listWhere(
        pick(member, 'name', 'role', 'phone'),
        member,
        inForce(visit, member, child.id),
        member.role,
        member.name,
      ),
      photoId: scalar(
        select(pick(photo, 'id'))
          .from(photo)
          .where(and(inForce(visit, photo, child.id), isSet(photo.fileId)))
          .orderBy(photo.takenOn, 'desc')
          .orderBy(photo.id)
          .limit(1),
      ),
    })
      .from(child)
      .where(isAnyOf(child.id, ids)),
  );
}

type ChildRecord = Awaited<ReturnType<typeof readRecords>>[number];

function phonesOf(child: ChildRecord): Phone[] {
  const isManager = ({ role }: { role: string }) => /^case ?(manager|worker)$/i.test(role);
  const all = [
    ...child.team.filter(isManager),
    { name: child.caseManager, role: 'Case manager', phone: child.officePhone },
    { name: child.doctor, role: 'Doctor', phone: child.doctorPhone },
    { name: child.dentist, role: 'Dentist', phone: child.dentistPhone },
    { name: child.school, role: 'School', phone: child.schoolPhone },
    ...child.team.filter((member) => !isManager(member)),
  ].filter((one): one is Phone => one.phone !== null);
  return all.filter(
    (one) => one === all.find(({ name, phone }) => name === one.name && phone === one.phone),
  );
}

/** Of children whom the caller has reached. */
async function readCards(db: Db, visit: RowVisit, ids: string[]) {
  const orders = await currentMedications(
    db,
    ids,
    visit,
    translatorOf(visit.caller.language ?? 'en'),
  );
  return (await readRecords(db, visit, ids)).map((child) => {
    const helped = child.assessments.find(
      ({ calming, otherCalming, own }) => calming.length > 0 || (own && otherCalming),
    );
    return {
      ...child,
      allergies: allergiesOf(child),
      barred: [...child.barred, ...child.reportedBars],
      medications: orders.filter(({ childId }) => childId === child.id),
      conditions: child.conditions
        .filter((one) => (one.group ?? MEDICAL) === MEDICAL && !isAllergy(one))
        .map(({ name }) => name),
      medicaidNumber: seesMedicaidNumber(visit.caller) ? child.medicaidNumber : null,
      phones: phonesOf(child),
      calming: {
        listed: helped?.calming ?? [],
        ownWords: helped?.own ? helped.otherCalming : null,
      },
    };
  });
}

export async function overviewOf(db: Db, visit: ChildVisit): Promise<Overview> {
  const [card] = await readCards(db, visit, [visit.child.id]);
  return { ...found(card), onCallPhone: await onCallPhone(db) };
}

export async function cardsOfHome(db: Db, visit: HomeVisit) {
  const { id: providerId, timeZone } = visit.home;
  const { items: stays } = await currentChildren(db, visit);
  const ids = stays.map(({ id }) => id);
  const cards = await readCards(db, visit, ids);
  const home = rowsOf(publishedHomes);
  const { workerName: name, workerPhone: phone } = await readOne(
    db,
    select(pick(home, 'workerName', 'workerPhone'))
      .from(home)
      .where(is(home.id, providerId)),
  );
  await auditGlance(db, visit, 'cards', ids);
  return {
    timeZone,
    onCallPhone: await onCallPhone(db),
    worker: phone ? { name, role: 'Worker', phone } : null,
    items: stays.map((stay) => ({ ...found(cards.find(({ id }) => id === stay.id)), ...stay })),
  };
}
