import { IMPORT_PREVIEW_ROWS, type ImportRow, type Page, type Section } from '@hearth/contracts';
import { mdiDownload } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { pathQuery } from '../api/reading';
import { t } from '../language/translate';
import type { TableColumn } from '../tables/columns';
import { DataTable } from '../tables/DataTable';
import { PageButtons } from '../tables/Pager';
import { Icon } from '../ui/Icon';
import { Loaded } from '../ui/states';
import { importPath } from './import-path';

interface OfImport {
  section: Section;
  importId: string;
}

export const numbered = <Item,>(items: Item[]) =>
  items.map((item, index) => ({ ...item, id: String(index) }));

export const lineColumn = () => ({
  label: t('Line'),
  cell: ({ line }: { line: number }) => (
    <Box component="span" sx={{ whiteSpace: 'nowrap' }}>
      {t('Line {{line}}', { line })}
    </Box>
  ),
});

export function ReportLink({ section, importId, label }: OfImport & { label: string }) {
  return (
    <Button
      href={`${importPath(section)}/report?importId=${importId}`}
      startIcon={<Icon path={mdiDownload} />}
    >
      {label}
    </Button>
  );
}

function Values({ action, values }: ImportRow) {
  return (
    <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none', overflowWrap: 'anywhere' }}>
      {values.map(({ label, from, to }) => (
        <li key={label}>
          <Box component="span" sx={{ color: 'text.secondary' }}>
            {t(label)}:
          </Box>{' '}
          {action === 'create' ? (
            to
          ) : (
            <>
              <del>{from ?? t('(empty)')}</del> → <strong>{to ?? t('(empty)')}</strong>
            </>
          )}
        </li>
      ))}
    </Box>
  );
}

function columnsFor({ owner, key }: Section, undone?: boolean): TableColumn<ImportRow>[] {
  // A home or a child is its own record.
  const isOwner = key.join() === 'number';
  return [
    lineColumn(),
    { label: owner ? t('Child') : t('Home'), cell: (row) => row.owner },
    ...(isOwner ? [] : [{ label: t('Record'), cell: ({ heading }: ImportRow) => heading || null }]),
    {
      label: t('What happens'),
      cell: ({ action }) => (action === 'create' ? t('Added') : t('Changed', { context: 'row' })),
    },
    { label: t('Values'), cell: (row) => <Values {...row} /> },
    ...(undone ? [{ label: t('Undone'), cell: ({ kept }: ImportRow) => kept ?? t('Yes') }] : []),
  ];
}

/** What an import adds and changes, a page at a time. The page is not in the address, which has no file either. */
export function ImportRows({
  section,
  importId,
  label,
  undone,
}: OfImport & { label: string; undone?: boolean }) {
  const [page, setPage] = useState(1);
  const top = useRef<HTMLElement>(null);
  const query = useQuery({
    ...pathQuery<Page<ImportRow>>(`${importPath(section)}/rows`, {
      importId,
      page,
      pageSize: IMPORT_PREVIEW_ROWS,
    }),
    placeholderData: keepPreviousData,
  });
  function turnTo(next: number) {
    setPage(next);
    top.current?.scrollIntoView();
  }
  return (
    <Loaded query={query}>
      {({ items, total, pageSize }) => (
        <>
          <Box ref={top} sx={{ scrollMarginTop: '5rem' }}>
            <DataTable
              label={label}
              items={numbered(items)}
              columns={columnsFor(section, undone)}
            />
          </Box>
          <PageButtons {...{ page, total, pageSize, turnTo }} label={label} />
        </>
      )}
    </Loaded>
  );
}
