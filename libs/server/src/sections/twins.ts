import { phrased, type Row, type Section, type Value, type Values } from '@hearth/contracts';
import type { RowVisit } from '../access/visit';
import { lockFor, type Db } from '../database/database';
import { refuse } from '../http/problem';
import { ownerId } from './owners';
import { rowsInForce } from './read-rows';
import type { SectionTable } from './section-table';

/** Without letter case, accents, spacing and punctuation, but for that inside a number: 2.5 mg is not 25 mg. */
const gist = (value: Value | undefined) =>
  String(value ?? '')
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('&', 'and')
    .match(/\d*[.,/:-]?\d+|\p{L}+/gu)
    ?.join('') ?? '';

function areTwins({ key, tellApart = [] }: Section, one: Values, other: Values): boolean {
  const differ = (name: string) => gist(one[name]) !== gist(other[name]);
  const known = (name: string) => gist(one[name]) !== '' && gist(other[name]) !== '';
  return !key.some(differ) && !tellApart.some((name) => known(name) && differ(name));
}

/** Homes and children have a number of their own, and two papers may differ in their file alone. */
const mayRepeat = ({ section, ownerKey }: SectionTable) =>
  ownerKey === 'id' || section.ownForms || 'fileId' in section.fields;

/** Refuses a row that is on record already. Until the transaction ends, nobody else can add it either. */
export async function refuseTwin(
  tx: Db,
  table: SectionTable,
  visit: RowVisit,
  row: Values,
  was?: Row,
) {
  const { section } = table;
  if (mayRepeat(table)) return;
  await lockFor(tx, `${section.name} of ${ownerId(table, visit)}`);
  const others = (await rowsInForce(tx, table, visit)).filter(({ id }) => id !== was?.id);
  // Twins that were imported as such can still be corrected.
  const isNew = (other: Row) => !was || was.ended || !areTwins(section, was, other);
  if (others.some((other) => areTwins(section, row, other) && isNew(other))) {
    const [field = ''] = [...section.heading, ...section.key];
    throw refuse(
      field,
      phrased('This {{noun, term}} is already on record', { noun: section.noun }),
    );
  }
}
