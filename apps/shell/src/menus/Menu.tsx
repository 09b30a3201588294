import { isFamily, type Place } from '@hearth/contracts';
import { homePaths } from '@hearth/provider-records-contract';
import {
  Box,
  ButtonBase,
  countTodos,
  Icon,
  Status,
  t,
  Unseen,
  useCaller,
  useQuery,
  useUsualScope,
  workQueueQuery,
} from '@hearth/web';
import { styled } from '@mui/material/styles';
import { UnreadCount, useUnreadPath } from './UnreadCount';
import { useMenu } from './use-menu';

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

function Places({ places }: { places: Place[] }) {
  const { linkTo, markOf } = useMenu();
  const unreadPath = useUnreadPath();
  return (
    <List>
      {places.map((place) => (
        <li key={place.path}>
          <ButtonBase {...linkTo(place)} aria-current={markOf(place)} sx={item}>
            {place.icon && <Icon path={place.icon} fontSize="small" />}
            <Box component="span" sx={{ flex: 1 }}>
              {t(place.label)}
            </Box>
            {place.path === homePaths.workQueue && <QueueCount />}
            {place.path === unreadPath && <UnreadCount />}
          </ButtonBase>
        </li>
      ))}
    </List>
  );
}

export function Menu() {
  const { daily, more } = useMenu();
  const apart = isFamily(useCaller()) && { mt: 1, pt: 1, borderTop: 1, borderColor: 'divider' };
  return (
    <Box component="nav" aria-label={t('Main menu')} sx={{ p: 1.5 }}>
      <Places places={daily} />
      {more.length > 0 && (
        <Box sx={[apart]}>
          <Places places={more} />
        </Box>
      )}
    </Box>
  );
}
