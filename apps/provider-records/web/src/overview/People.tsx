import { childPaths } from '@hearth/children-contract';
import { ageOn, type RowOf } from '@hearth/contracts';
import { homePaths, household } from '@hearth/provider-records-contract';
import { Card, Failure, Loaded, Muted, Part, Rows, t, term, useQuery, useToday } from '@hearth/web';
import { LinkRow, rowsQuery, useOwner } from '@hearth/web/records';
import { mdiAccountChildOutline, mdiAccountGroupOutline } from '@mdi/js';
import { usePlaced } from './use-placed';

const icon = { path: mdiAccountChildOutline, tone: 'neutral' } as const;

function Children() {
  const { items = [], closed = [] } = usePlaced().data ?? {};
  const hrefOf = (id: string) => `${childPaths.child}?child=${id}`;
  return (
    <>
      {items.map(({ id, name, kind, beginDate, endDate }) => (
        <LinkRow key={id} href={hrefOf(id)} title={name} icon={icon}>
          <Muted>
            {kind === 'Respite'
              ? t('Respite from {{beginDate, day}} to {{endDate, day}}', {
                  beginDate,
                  endDate: endDate ?? '',
                })
              : t('In this home from {{beginDate, day}}', { beginDate })}
          </Muted>
        </LinkRow>
      ))}
      {closed.map(({ id, name }) => (
        <LinkRow key={id} href={hrefOf(id)} title={name} icon={icon}>
          <Muted>{t('Outside your caseload')}</Muted>
        </LinkRow>
      ))}
    </>
  );
}

function Household({ members }: { members: RowOf<typeof household>[] }) {
  const today = useToday();
  return (
    <LinkRow
      href={homePaths.household}
      title={t('Household')}
      icon={{ path: mdiAccountGroupOutline, tone: 'neutral' }}
    >
      {members.length === 0 && <Muted>{t('Nobody is on record yet')}</Muted>}
      {members.map(({ id, name, type, birthDate }) => (
        <Muted key={id}>
          {name}, {type === 'Child' && birthDate ? ageOn(birthDate, today) : term(type)}
        </Muted>
      ))}
    </LinkRow>
  );
}

/** The children who are placed, and the family. */
export function People() {
  const placed = usePlaced();
  const members = useQuery(rowsQuery(household, useOwner(), { pageSize: 200 }));
  return (
    <Part title={t('Who is there')}>
      {placed.error && <Failure error={placed.error} retry={placed.refetch} />}
      <Loaded query={members}>
        {({ items }) => (
          <Card flush>
            <Rows>
              <Children />
              <Household
                members={items.filter(({ ended }) => !ended) as RowOf<typeof household>[]}
              />
            </Rows>
          </Card>
        )}
      </Loaded>
    </Part>
  );
}
