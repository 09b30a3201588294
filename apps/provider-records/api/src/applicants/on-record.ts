// What is on record already about a family that is about to become a home.
import { publishedLeads } from '@hearth/forms-contract';
import { publishedUsers } from '@hearth/gateway-contract';
import {
  addresses,
  publishedHomes,
  publishedMembers,
  type ApplicantPreview,
  type ApplicantQuery,
} from '@hearth/provider-records-contract';
import { homeInReach, type Reach } from '@hearth/server/access';
import { entryNamed, loadLookups } from '@hearth/server/agency';
import {
  and,
  arrayOf,
  coalesce,
  compare,
  hasRows,
  is,
  isAnyOf,
  not,
  or,
  pick,
  plain,
  readAll,
  readOne,
  readValue,
  rowsOf,
  scalar,
  select,
  type Db,
} from '@hearth/server/database';
import { sql } from 'kysely';
import { StoredApplication } from '../applications/entities';
import { ownRows } from '../own-rows';
import { Template } from '../requirements/entities';

const emailFields = ['email', 'partnerEmail'] as const;
type Emails = Partial<Record<(typeof emailFields)[number], string | null>>;

const emailsOf = (typed: Emails) => emailFields.flatMap((name) => typed[name]?.toLowerCase() || []);

/** The home that a lead has become, of which the lead itself hears a moment later. Throws if either is out of reach. */
export async function homeOfLead(db: Db, reach: Reach, leadId: string) {
  const [lead, application] = [rowsOf(publishedLeads), rowsOf(StoredApplication)];
  const applied = select(pick(application, 'providerId'))
    .from(application)
    .where(is(application.leadId, lead.id));
  const homeId = coalesce(lead.homeId, scalar(applied));
  const read = await readOne(
    db,
    select({ homeId })
      .from(lead)
      .where(
        and(is(lead.id, leadId), homeInReach(reach, lead.referrerId), homeInReach(reach, homeId)),
      ),
  );
  return read.homeId;
}

/** The fields whose address a login has. */
export async function withLogin(db: Db, typed: Emails) {
  const login = rowsOf(publishedUsers);
  const taken = await readValue(
    db,
    arrayOf(
      select(pick(login, 'email'))
        .from(login)
        .where(isAnyOf(login.email, emailsOf(typed))),
    ),
  );
  return emailFields.filter((name) => taken.includes(typed[name]?.toLowerCase() ?? ''));
}

function homesLike(reach: Reach, typed: ApplicantQuery) {
  const [home, member, login, address] = [
    rowsOf(publishedHomes),
    rowsOf(publishedMembers),
    rowsOf(publishedUsers),
    ownRows(addresses),
  ];
  const { name, street, zip } = typed;
  const [emails, phone] = [emailsOf(typed), typed.phone?.replace(/\D/g, '').slice(-10)];
  const signedUp = select(pick(login, 'memberId')).from(login).where(isAnyOf(login.email, emails));
  const ofMembers = select(pick(member, 'providerId'))
    .from(member)
    .where(or(isAnyOf(member.email, emails), sql`${member.id} IN ${signedUp}`));
  const atAddress = select(pick(address, 'providerId'))
    .from(address)
    .where(
      and(is(address.zip, zip ?? null), is(plain(address.street), plain(sql.val(street ?? null)))),
    );
  return select({ ...pick(home, 'id', 'name', 'number'), closed: not(home.active) })
    .from(home)
    .where(
      and(
        homeInReach(reach, home.id),
        or(
          isAnyOf(home.email, emails),
          is(plain(home.name), plain(sql.val(name ?? null))),
          is(sql<string>`right(regexp_replace(${home.phone}, '\\D', '', 'g'), 10)`, phone || null),
          sql`${home.id} IN ${ofMembers}`,
          sql`${home.id} IN ${atAddress}`,
        ),
      ),
    )
    .orderBy('closed')
    .orderBy(home.name)
    .limit(10);
}

async function hasTemplate(db: Db, { state = '', type = '' }: ApplicantQuery) {
  const template = rowsOf(Template);
  const typeId = entryNamed(await loadLookups(db), 'providerTypes', type)?.id ?? null;
  const isOn = and(
    template.active,
    is(template.state, state),
    compare(template.purpose, '<>', 'renewal'),
    sql<boolean>`(${template.homeTypeIds} = '{}' OR ${typeId}::uuid = ANY(${template.homeTypeIds}))`,
  );
  return hasRows(db, select().from(template).where(isOn));
}

export const previewApplicant = async (
  db: Db,
  reach: Reach,
  typed: ApplicantQuery,
): Promise<ApplicantPreview> => ({
  homeId: await homeOfLead(db, reach, typed.leadId),
  hasTemplate: await hasTemplate(db, typed),
  withLogin: await withLogin(db, typed),
  alike: await readAll(db, homesLike(reach, typed)),
});
