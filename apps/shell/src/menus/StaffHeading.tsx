import { commonPaths } from '@hearth/contracts';
import type { OpenGroup } from '@hearth/domains';
import { Box, HomeContext, Stack, t, useChosenHomeId, useGoTo } from '@hearth/web';
import { Chooser, usePhone } from '@hearth/web/records';
import { ActingFor } from '../set-provider/ActingFor';
import { LinkTabs } from './LinkTabs';
import { useMenu, useStaffMenu } from './use-menu';

export function HomeTabs() {
  const { tabs, tab } = useStaffMenu();
  return <LinkTabs label={t('This home')} links={tabs} current={tab} look="tabs" />;
}

/** On a phone the tabs would take three lines, and push what matters, such as an allergy, off the screen. */
function HomeChooser() {
  const { tabs, tab } = useStaffMenu();
  const options = tabs.map(({ path, label }) => ({ value: path, label: t(label) }));
  const first = tab ? [] : [{ value: '', label: t('This home') }];
  return (
    <Chooser
      label={t('This home')}
      value={tab?.path ?? ''}
      options={[...first, ...options]}
      onChoose={useGoTo()}
    />
  );
}

const sideBySide = { display: 'flex', gap: 1, '& > *': { flex: '1 1 auto', minWidth: 0 } };

/** More than these would fill a phone's screen. */
const FEW = 4;

/** The screens beside this one. What lies a step below them, such as a form, has none. */
function Beside({ label, links, page, folded }: OpenGroup & { folded?: boolean }) {
  const { isHere } = useMenu();
  const [phone, goTo] = [usePhone(), useGoTo()];
  const current = links.find(({ path }) => isHere(path));
  if (!current || current.bare || page) return null;
  if (!phone || links.length <= (folded ? 1 : FEW))
    return <LinkTabs label={t(label)} links={links} current={current} look="pills" />;
  const options = links.map((link) => ({ value: link.path, label: t(link.label) }));
  return <Chooser label={t('Go to')} value={current.path} options={options} onChoose={goTo} />;
}

/** What staff have above a screen: whose home it is and its tabs, and the screens beside this one. */
export function StaffHeading({ ofHome }: { ofHome: boolean }) {
  const { area, tab } = useStaffMenu();
  const { isHere } = useMenu();
  const homeId = useChosenHomeId();
  const phone = usePhone();
  const group = tab ?? area;
  const inHome = homeId && (tab || ofHome);
  // The home's own page has its name as a heading, and the tabs below that.
  if (isHere(commonPaths.profile)) return null;
  return (
    <Stack
      spacing={1}
      useFlexGap
      sx={{ mb: 2, mt: -1, displayPrint: 'none', '&:empty': { display: 'none' } }}
    >
      {inHome && (
        <HomeContext value={homeId}>
          <ActingFor />
          {!phone && <HomeTabs />}
        </HomeContext>
      )}
      {inHome && phone ? (
        <Box sx={sideBySide}>
          <HomeChooser />
          {group && <Beside {...group} folded />}
        </Box>
      ) : (
        group && <Beside {...group} />
      )}
    </Stack>
  );
}
