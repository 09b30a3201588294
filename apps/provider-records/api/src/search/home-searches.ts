import { BROWSE_HOMES, commonPaths, verbatim } from '@hearth/contracts';
import {
  addresses,
  adultTypes,
  household,
  licenses,
  providers,
} from '@hearth/provider-records-contract';
import { wordingOf } from '@hearth/server/agency';
import {
  and,
  compare,
  derived,
  is,
  isAmong,
  joinedOn,
  nameAndNumber,
  pick,
  select,
  TODAY,
  unionAll,
  type Columns,
} from '@hearth/server/database';
import { byName, byPhone, EXACT, lowerIf, searchSource } from '@hearth/server/search';
import { sql } from 'kysely';
import { ownRows } from '../own-rows';

const hasEnded = ({ endDate }: Columns<{ endDate: string | null }>) =>
  compare(endDate, '<=', TODAY);

const homeNames = searchSource({
  kind: 'home',
  about: 'home',
  permission: BROWSE_HOMES,
  rows(typed) {
    const home = ownRows(providers);
    const { matches, rank } = byName(typed, nameAndNumber(home), home);
    return select({
      ...pick(home, 'id', 'number'),
      providerId: home.id,
      title: home.name,
      type: wordingOf(home.typeId).$notNull(),
      ended: hasEnded(home),
      rank: lowerIf(hasEnded(home), rank),
    })
      .from(home)
      .where(matches);
  },
  describe: ({ number, type, ended }) => ({
    details: [
      { text: '{{type, term}} {{number}}', values: { type, number } },
      ended && { text: 'Closed' },
    ],
    link: commonPaths.profile,
  }),
});

const homePhones = searchSource({
  kind: 'home',
  about: 'home',
  permission: BROWSE_HOMES,
  rows({ digits }) {
    if (!digits) return undefined;
    const [home, own, address] = [ownRows(providers), ownRows(providers), ownRows(addresses)];
    const { matches, rank } = byPhone(digits, own.phone);
    const line = derived(
      unionAll(
        select({ providerId: own.id, phone: own.phone, ended: hasEnded(own) })
          .from(own)
          .where(matches),
        select({ ...pick(address, 'providerId', 'phone'), ended: hasEnded(address) })
          .from(address)
          .where(byPhone(digits, address.phone).matches),
      ),
    );
    return select({
      ...pick(home, 'id'),
      providerId: home.id,
      title: home.name,
      phone: line.phone.$notNull(),
      rank: lowerIf(line.ended, rank),
    })
      .from(line)
      .innerJoin(home, joinedOn(is(home.id, line.providerId)))
      .distinctOn(home.id)
      .orderBy(home.id)
      .orderBy('rank');
  },
  describe: ({ phone }) => ({ details: [verbatim(phone)], link: commonPaths.profile }),
});

const caregivers = searchSource({
  kind: 'caregiver',
  about: 'home',
  permission: BROWSE_HOMES,
  rows(typed) {
    const member = ownRows(household);
    const { matches, rank } = byName(typed, member.name, { name: member.name });
    return select({
      ...pick(member, 'id', 'providerId', 'type'),
      title: member.name,
      ended: hasEnded(member),
      rank: lowerIf(hasEnded(member), rank),
    })
      .from(member)
      .where(and(matches, isAmong(member.type, adultTypes)));
  },
  describe: ({ type, homeName, ended }) => ({
    details: [
      { text: '{{type, term}}', values: { type } },
      homeName && verbatim(homeName),
      ended && { text: 'No longer there' },
    ],
    link: ended ? household.path : commonPaths.profile,
  }),
});

const licenseNumbers = searchSource({
  kind: 'home',
  about: 'home',
  permission: BROWSE_HOMES,
  rows({ words }) {
    if (!/\d/.test(words)) return undefined;
    const [license, home] = [ownRows(licenses), ownRows(providers)];
    return select({
      id: home.id,
      providerId: home.id,
      title: home.name,
      number: license.number,
      rank: EXACT,
    })
      .from(license)
      .innerJoin(home, joinedOn(is(home.id, license.providerId)))
      .where(sql<boolean>`lower(${license.number}) = lower(${words})`);
  },
  describe: ({ number }) => ({
    details: [{ text: 'License {{number}}', values: { number } }],
    link: licenses.path,
  }),
});

export const homeSearches = [homeNames, homePhones, caregivers, licenseNumbers];
