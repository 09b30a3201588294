import { agreementPaths } from '@hearth/agreements-contract';
import { formatCents } from '@hearth/contracts';
import { formPaths } from '@hearth/forms-contract';
import { homePaths, licenseWords } from '@hearth/provider-records-contract';
import { Card, Muted, Page, Rows, t, todosQuery, useCaller, useQuery, useRead } from '@hearth/web';
import { LinkRow } from '@hearth/web/records';
import { Navigate } from 'react-router';
import { LogOut } from '../layout/LogOut';
import { menus } from './use-menu';

/** How things stand, by the path of the place that has them. */
function useNews(providerId: string): Record<string, string | undefined> {
  const path = { providerId };
  const home = useRead('/api/provider-records/providers/{providerId}/profile', { path }).data;
  const paid = useRead('/api/forms/providers/{providerId}/statements', {
    path,
    query: { pageSize: 1 },
  }).data?.items[0];
  const total = useQuery(todosQuery(providerId)).data?.items.filter(
    ({ kind, passive }) => kind === 'agreements' && !passive,
  ).length;
  return {
    [formPaths.payments]:
      paid && t('{{amount}} on {{date, day}}', { amount: formatCents(paid.total), date: paid.id }),
    [agreementPaths.list]: total ? t('{{total}} to sign', { total }) : undefined,
    [homePaths.license]:
      home &&
      (home.license || home.comingLicense ? licenseWords(home, t) : t('Your license checklist')),
  };
}

function Places({ providerId }: { providerId: string }) {
  const news = useNews(providerId);
  return (
    <Page title={t('More')}>
      <Card flush>
        {/* Low enough for all to fit a small phone, and no taller once the news has come. */}
        <Rows sx={{ '& a': { py: 0.5, minHeight: 58 } }}>
          {menus.more.map(({ label, path, icon = '', hint }) => (
            <LinkRow key={path} href={path} title={t(label)} icon={{ path: icon, tone: 'neutral' }}>
              <Muted noWrap>{news[path] ?? (hint && t(hint))}</Muted>
            </LinkRow>
          ))}
        </Rows>
      </Card>
      <LogOut variant="outlined" />
    </Page>
  );
}

/** The rest of a family's menu. Staff have all of theirs in a drawer. */
export function More() {
  const { providerId } = useCaller();
  return providerId ? <Places providerId={providerId} /> : <Navigate replace to="/" />;
}
