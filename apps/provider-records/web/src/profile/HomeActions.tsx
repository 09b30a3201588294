import type { Row } from '@hearth/contracts';
import { providers } from '@hearth/provider-records-contract';
import { t, useHomeId, useQuery } from '@hearth/web';
import { EditButtons, rowQuery, SectionDialogs, UpdateButton, useOwner } from '@hearth/web/records';

export const useHomeRow = () => {
  return useQuery(rowQuery(providers, useOwner(), useHomeId()));
};

/** What can be done to the home's own row, which the profile and the account information both show. */
export function HomeActions({ row }: { row: Row | undefined }) {
  return (
    <>
      {row && <EditButtons section={providers} row={row} />}
      {row && <UpdateButton row={row} about={t(providers.title)} />}
      <SectionDialogs section={providers} />
    </>
  );
}
