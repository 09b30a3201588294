import {
  isFamily,
  READ_RECORDS,
  type MenuEntry,
  type MenuGroup,
  type MenuLink,
} from '@hearth/contracts';
import { homePaths } from '@hearth/provider-records-contract';
import {
  Box,
  ButtonBase,
  countTodos,
  homeInBriefQuery,
  Icon,
  Muted,
  Status,
  t,
  Unseen,
  useCaller,
  useCan,
  useChosenHomeId,
  useQuery,
  useUsualScope,
  workQueueQuery,
} from '@hearth/web';
import { mdiChevronDown, mdiChevronUp } from '@mdi/js';
import { styled } from '@mui/material/styles';
import { useState } from 'react';
import { UnreadCount, useUnreadPath } from './UnreadCount';
import { menus, useMenu } from './use-menu';

const List = styled('ul')({ listStyle: 'none', margin: 0, padding: 0 });

const item = {
  width: '100%',
  minHeight: 44,
  gap: 1.5,
  px: 1.5,
  borderRadius: 1,
  justifyContent: 'flex-start',
  textAlign: 'left',
  font: 'inherit',
  fontSize: '0.9375rem',
  '&:hover': { bgcolor: 'action.hover' },
  '&[aria-current]:not([aria-current=false])': {
    bgcolor: 'primary.light',
    color: 'primary.main',
    fontWeight: 600,
  },
};

function QueueCount() {
  const { data } = useQuery(workQueueQuery({ scope: useUsualScope(), page: 1 }));
  return (
    data &&
    data.items.length > 0 && (
      <Status tone="waiting">
        {countTodos(data)} <Unseen>{t('waiting')}</Unseen>
      </Status>
    )
  );
}

function LinkItem({ link }: { link: MenuLink }) {
  const { isAllowed, isCurrent, markOf } = useMenu();
  const family = isFamily(useCaller());
  const unreadPath = useUnreadPath();
  if (!isAllowed(link)) return null;
  return (
    <li>
      <ButtonBase
        href={link.path}
        aria-current={family ? markOf(link) : isCurrent(link) && 'page'}
        sx={[item, !link.icon && { pl: 5.5, pr: 0, fontSize: '0.875rem' }]}
      >
        {link.icon && <Icon path={link.icon} fontSize="small" />}
        <Box component="span" sx={{ flex: 1 }}>
          {t(link.label)}
        </Box>
        {link.path === homePaths.workQueue && <QueueCount />}
        {link.path === unreadPath && <UnreadCount />}
      </ButtonBase>
    </li>
  );
}

function GroupItem({ group, unfolded }: { group: MenuGroup; unfolded: boolean }) {
  const { isAllowed, isCurrent } = useMenu();
  const [chosen, setChosen] = useState<boolean>();
  const open = chosen ?? (unfolded || group.links.some(isCurrent));
  if (!group.links.some(isAllowed)) return null;
  return (
    <li>
      <ButtonBase aria-expanded={open} onClick={() => setChosen(!open)} sx={item}>
        <Icon path={group.icon} fontSize="small" />
        <Box component="span" sx={{ flex: 1 }}>
          {t(group.label)}
        </Box>
        <Icon path={open ? mdiChevronUp : mdiChevronDown} fontSize="small" />
      </ButtonBase>
      <List hidden={!open}>
        {group.links.map((link) => (
          <LinkItem key={link.path} link={link} />
        ))}
      </List>
    </li>
  );
}

function Entries({ entries, unfolded }: { entries: MenuEntry[]; unfolded: boolean }) {
  return (
    <List>
      {entries.map((entry) =>
        'links' in entry ? (
          <GroupItem key={entry.label} group={entry} unfolded={unfolded} />
        ) : (
          <LinkItem key={entry.label} link={entry} />
        ),
      )}
    </List>
  );
}

function HomeName({ id }: { id: string }) {
  return (
    <Muted
      sx={{ mt: 1, mb: 0.5, pt: 2, px: 1.5, fontWeight: 600, borderTop: 1, borderColor: 'divider' }}
    >
      {useQuery(homeInBriefQuery(id)).data?.name}
    </Muted>
  );
}

/** A family's few places, or all that staff can open, with a home's part once they have chosen one. */
export function Menu({ unfolded = false }: { unfolded?: boolean }) {
  const family = isFamily(useCaller());
  const reads = useCan(READ_RECORDS);
  const homeId = useChosenHomeId();
  const [first, last] = family ? [menus.daily, menus.more] : [menus.staff, menus.common];
  return (
    <Box component="nav" aria-label={t('Main menu')} sx={{ p: 1.5 }}>
      <Entries entries={first} unfolded={unfolded} />
      {reads && homeId && !family && (
        <>
          <HomeName id={homeId} />
          <Entries entries={menus.home} unfolded={unfolded} />
        </>
      )}
      <Box sx={{ mt: 1, pt: 1, borderTop: 1, borderColor: 'divider' }}>
        <Entries entries={last} unfolded={unfolded} />
      </Box>
    </Box>
  );
}
