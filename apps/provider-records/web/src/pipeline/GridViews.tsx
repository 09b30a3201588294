// The same page of homes as a table of marks where there is room, and as cards of words on a phone.
import { itemStates, itemTitle, type ItemState } from '@hearth/provider-records-contract';
import {
  Box,
  Card,
  Icon,
  Inline,
  Muted,
  Rows,
  say,
  Status,
  t,
  tones,
  Unseen,
  type Answer,
  type Tone,
} from '@hearth/web';
import { mdiAlert, mdiCheck, mdiCircleOutline, mdiClockOutline, mdiCloseThick } from '@mdi/js';
import { HomeLink } from './HomeLink';

type GridPage = Answer<'/api/provider-records/licensing/grid'>;
type Cell = GridPage['items'][number]['cells'][number];

const marks: Record<ItemState, [icon: string, Tone]> = {
  met: [mdiCheck, 'done'],
  expiring: [mdiClockOutline, 'waiting'],
  missing: [mdiCircleOutline, 'waiting'],
  lapsed: [mdiAlert, 'overdue'],
  failed: [mdiCloseThick, 'overdue'],
};

const nameOf = ({ name }: GridPage['columns'][number]) =>
  say(itemTitle({ name, subjectName: null }));

const wordsOf = ({ state, count, total }: Cell) =>
  total > 1
    ? t('{{state}}: {{number}} of {{total}}', { state: t(itemStates[state]), number: count, total })
    : t(itemStates[state]);

function Mark({ state, count }: { state: ItemState; count?: number | false }) {
  const [path, tone] = marks[state];
  return (
    <Box
      aria-hidden
      component="span"
      sx={{
        ...tones[tone],
        ...{ display: 'inline-flex', alignItems: 'center', p: 0.375, borderRadius: 0.75 },
        ...{ fontSize: '0.8125rem', fontWeight: 600, verticalAlign: 'middle' },
        ...(state === 'met' && { bgcolor: 'transparent' }),
      }}
    >
      <Icon path={path} sx={{ fontSize: '1.125rem' }} />
      {count}
    </Box>
  );
}

const NoList = () => <Status tone="waiting">{t('Checks not on record')}</Status>;

const table = {
  width: '100%',
  borderCollapse: 'collapse',
  '& tbody tr': { borderTop: 1, borderColor: 'divider' },
  '& td': { textAlign: 'center', px: 0.25, position: 'relative' },
  '& th': { fontWeight: 600, fontSize: '0.875rem', py: 0.75 },
  '& thead th': { verticalAlign: 'bottom' },
  '& thead span': {
    writingMode: 'vertical-rl',
    rotate: '180deg',
    maxHeight: '9rem',
    textAlign: 'left',
    lineHeight: 1.1,
  },
  '& tr > :first-of-type:is(th)': {
    ...{ position: 'sticky', left: 0, zIndex: 1, bgcolor: 'background.paper' },
    ...{ textAlign: 'left', pl: 2, minWidth: '11rem' },
  },
};

export function GridTable({ items, columns }: GridPage) {
  return (
    <Box sx={{ display: { xs: 'none', md: 'block' } }}>
      <Inline sx={{ mb: 1.5 }}>
        {(Object.keys(marks) as ItemState[]).map((state) => (
          <Muted key={state}>
            <Mark state={state} /> {t(itemStates[state])}
          </Muted>
        ))}
        <Muted>{t('A number says how many people, vehicles or pets.')}</Muted>
      </Inline>
      <Card flush>
        <Box
          role="region"
          aria-label={t('Checks by home')}
          tabIndex={0}
          sx={{ overflowX: 'auto', borderRadius: 1 }}
        >
          <Box component="table" sx={table}>
            <thead>
              <tr>
                <th scope="col">{t('Home')}</th>
                {columns.map((column) => (
                  <th key={column.id} scope="col">
                    <span>{nameOf(column)}</span>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {items.map((home) => (
                <tr key={home.id}>
                  <th scope="row">
                    <HomeLink {...home} />
                    {home.cells.length === 0 ? (
                      <div>
                        <NoList />
                      </div>
                    ) : (
                      <Muted>{home.workerName}</Muted>
                    )}
                  </th>
                  {columns.map((column) => {
                    const cell = home.cells.find(({ typeId }) => typeId === column.id);
                    return (
                      <td key={column.id} title={cell && `${nameOf(column)}. ${wordsOf(cell)}`}>
                        {cell && (
                          <Mark
                            state={cell.state}
                            count={cell.state !== 'met' && cell.total > 1 && cell.count}
                          />
                        )}
                        {cell && <Unseen>{wordsOf(cell)}</Unseen>}
                      </td>
                    );
                  })}
                </tr>
              ))}
            </tbody>
          </Box>
        </Box>
      </Card>
    </Box>
  );
}

export function GridCards({ items, columns }: GridPage) {
  return (
    <Box sx={{ display: { md: 'none' } }}>
      <Card flush>
        <Rows>
          {items.map(({ cells, ...home }) => (
            <Box component="li" key={home.id} sx={{ px: 2, py: 1.5 }}>
              <Inline sx={{ justifyContent: 'space-between', fontWeight: 600 }}>
                <HomeLink {...home} />
                {cells.length === 0 && <NoList />}
                {cells.length > 0 && cells.every(({ state }) => state === 'met') && (
                  <Status tone="done">{t('All in order')}</Status>
                )}
              </Inline>
              {columns.map((column) => {
                const cell = cells.find(({ typeId }) => typeId === column.id);
                return (
                  cell &&
                  cell.state !== 'met' && (
                    <Inline
                      key={column.id}
                      sx={{ justifyContent: 'space-between', rowGap: 0, mt: 0.75 }}
                    >
                      {nameOf(column)}
                      <Status tone={marks[cell.state][1]}>{wordsOf(cell)}</Status>
                    </Inline>
                  )
                );
              })}
            </Box>
          ))}
        </Rows>
      </Card>
    </Box>
  );
}
