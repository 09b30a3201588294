import { MANAGE_AGENCY, type Row } from '@hearth/contracts';
import { accountPaths } from '@hearth/gateway-contract';
import { providers } from '@hearth/provider-records-contract';
import { Button, t, useCan, useHomeId, useQuery, withSearch } from '@hearth/web';
import { EditButtons, rowQuery, SectionDialogs, UpdateButton, useOwner } from '@hearth/web/records';
import { useProfile } from './use-profile';

export const useHomeRow = () => {
  return useQuery(rowQuery(providers, useOwner(), useHomeId()));
};

/** What can be done to the home's own row, which the profile and the account information both show. */
export function HomeActions({ row }: { row: Row | undefined }) {
  const sealed = useProfile().data?.sealed;
  const seals = useCan(MANAGE_AGENCY) && !sealed;
  return (
    <>
      {row && <EditButtons section={providers} row={row} />}
      {row && seals && (
        <Button
          href={withSearch(accountPaths.sealedCases, {
            form: 'add',
            of: 'home',
            number: String(row['number']),
          })}
        >
          {t('Seal')}
        </Button>
      )}
      {row && <UpdateButton row={row} about={t(providers.title)} />}
      <SectionDialogs section={providers} />
    </>
  );
}
