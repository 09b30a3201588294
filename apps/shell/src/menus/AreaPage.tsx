import type { StaffArea } from '@hearth/contracts';
import { language, Page, t } from '@hearth/web';
import { Grid, LinkList } from '@hearth/web/records';
import { NotAllowed } from '../routes/dead-ends';
import { useStaffMenu } from './use-menu';

const ONE_COLUMN = 6;

/** The screens under an entry of the sidebar, by the alphabet. */
function AreaPage({ name }: { name: StaffArea }) {
  const area = useStaffMenu().areas.find((one) => one.name === name);
  if (!area) return <NotAllowed />;
  const links = area.links.toSorted((a, b) => t(a.label).localeCompare(t(b.label), language()));
  const half = links.length > ONE_COLUMN ? Math.ceil(links.length / 2) : links.length;
  return (
    <Page title={t(area.label)}>
      <Grid width="20rem" sx={{ alignItems: 'start' }}>
        <LinkList links={links.slice(0, half)} />
        {half < links.length && <LinkList links={links.slice(half)} />}
      </Grid>
    </Page>
  );
}

export const Content = () => <AreaPage name="content" />;
export const Administration = () => <AreaPage name="administration" />;
