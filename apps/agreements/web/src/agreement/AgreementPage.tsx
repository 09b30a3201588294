import type { Agreement } from '@hearth/agreements-contract';
import { Loaded, Page, Stack, useHomeId, useRead, useUrlState } from '@hearth/web';
import type { ReactNode } from 'react';
import { AgreementList } from '../list/AgreementList';
import { AGREEMENT } from './paths';

interface AgreementPageProps {
  title: string;
  actions?: (agreement: Agreement) => ReactNode;
  children: (agreement: Agreement) => ReactNode;
}

function One({ id, title, actions, children }: AgreementPageProps & { id: string }) {
  const query = useRead(AGREEMENT, { path: { providerId: useHomeId(), id } });
  return (
    <Page
      title={title}
      lead={query.data?.document.subtitle}
      actions={query.data && actions?.(query.data)}
    >
      <Loaded query={query}>
        {(agreement) => (
          <Stack spacing={2.5} useFlexGap sx={{ maxWidth: '48rem' }}>
            {children(agreement)}
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}

/** A screen about the agreement that the address names. An old bookmark names none, and gets the list. */
export function AgreementPage(props: AgreementPageProps) {
  const id = useUrlState().search.get('id');
  return id ? <One key={id} {...props} id={id} /> : <AgreementList />;
}
