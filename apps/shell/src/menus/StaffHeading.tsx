import { commonPaths } from '@hearth/contracts';
import { Box, HomeContext, Stack, t, useChosenHomeId } from '@hearth/web';
import { ActingFor } from '../set-provider/ActingFor';
import { LinkTabs } from './LinkTabs';
import { usePlaceAmong, useMenu, useStaffMenu } from './use-menu';

export function HomeTabs() {
  const { tabs, tab } = useStaffMenu();
  return <LinkTabs label={t('This home')} links={tabs} current={tab} look="tabs" />;
}

/** What staff have above a screen: whose home it is and its tabs, and the screens beside this one. */
export function StaffHeading({ ofHome }: { ofHome: boolean }) {
  const { area, tab } = useStaffMenu();
  const { isHere } = useMenu();
  const homeId = useChosenHomeId();
  const group = tab ?? area;
  const links = group?.links ?? [];
  const current = usePlaceAmong(links);
  const beside = group && (
    <LinkTabs label={t(group.label)} links={links} current={current} look="pills" />
  );
  // The home's own page has its name as a heading, and the tabs below that.
  if (isHere(commonPaths.profile)) return null;
  if (homeId && (tab || ofHome)) {
    return (
      <HomeContext value={homeId}>
        <Stack spacing={1} useFlexGap sx={{ mb: 2.5, mt: -1 }}>
          <ActingFor />
          <HomeTabs />
          {tab && beside}
        </Stack>
      </HomeContext>
    );
  }
  const listed =
    !group?.page && links.length > 1 && current && !current.bare && isHere(current.path);
  return listed && <Box sx={{ mb: 1.5, mt: -1 }}>{beside}</Box>;
}
