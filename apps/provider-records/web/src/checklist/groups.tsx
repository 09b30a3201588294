import { itemTitle, type ChecklistItem } from '@hearth/provider-records-contract';
import {
  Box,
  Button,
  Card,
  Icon,
  Part,
  Rows,
  say,
  t,
  tones,
  useCaller,
  useToday,
  type Tone,
} from '@hearth/web';
import { useOpenForm } from '@hearth/web/records';
import {
  mdiAccountClockOutline,
  mdiAlertOutline,
  mdiCameraOutline,
  mdiCheck,
  mdiChevronDown,
  mdiFileSign,
  mdiHomeSearchOutline,
  mdiPlaylistEdit,
  mdiSchoolOutline,
} from '@mdi/js';
import { useState } from 'react';
import { keyOf } from '../checks/standing';
import { RemindButton } from '../references/RemindButton';
import { StepRow } from './StepRow';
import { awaited, cameBack, standingOf, toSign } from './turns';

/** A first license asks for dozens of things, which nobody does at one sitting. */
const AT_FIRST = 5;

const icons: Record<ChecklistItem['metBy'], string> = {
  upload: mdiCameraOutline,
  form: mdiPlaylistEdit,
  course: mdiSchoolOutline,
  hours: mdiSchoolOutline,
  reference: mdiAccountClockOutline,
  staff: mdiHomeSearchOutline,
};

function useRowOf() {
  const [{ memberId }, today, { open }] = [useCaller(), useToday(), useOpenForm()];
  return (item: ChecklistItem, tone: Tone) => ({
    title: say(itemTitle(item)),
    detail: standingOf(item, memberId, today),
    icon: { path: icons[item.metBy], tone },
    onOpen: () => open('item', keyOf(item)),
  });
}

function OwnRow({ item, next }: { item: ChecklistItem; next: boolean }) {
  const { memberId } = useCaller();
  const row = { ...useRowOf()(item, item.state === 'lapsed' ? 'overdue' : 'waiting'), next };
  if (toSign(item, memberId))
    return <StepRow {...row} icon={{ path: mdiFileSign, tone: 'waiting' }} verb={t('Sign')} />;
  if (cameBack(item))
    return <StepRow {...row} icon={{ path: mdiAlertOutline, tone: 'overdue' }} verb={t('Redo')} />;
  if (item.expiresOn) return <StepRow {...row} verb={t('Renew')} />;
  const takesPaper = item.metBy === 'upload' || (item.metBy === 'course' && !item.courseId);
  const verb = takesPaper ? t('Add') : item.metBy === 'reference' ? t('Ask') : t('Start');
  return <StepRow {...row} verb={verb} />;
}

export function ForYou({ items, leads }: { items: ChecklistItem[]; leads: boolean }) {
  const [whole, setWhole] = useState(false);
  const shown = whole || items.length <= AT_FIRST + 1 ? items : items.slice(0, AT_FIRST);
  if (items.length === 0) return null;
  return (
    <Part title={t('For you')}>
      <Card flush>
        <Rows>
          {shown.map((item, index) => (
            <OwnRow key={keyOf(item)} item={item} next={leads && index === 0} />
          ))}
        </Rows>
      </Card>
      {items.length > AT_FIRST + 1 && (
        <Button variant="outlined" aria-expanded={whole} onClick={() => setWhole(!whole)}>
          {whole ? t('Show fewer') : t('Show all {{total}}', { total: items.length })}
        </Button>
      )}
    </Part>
  );
}

/** Each reference who has yet to answer has a row, whoever has the rest of that item. */
export function WithOthers({ items, all }: { items: ChecklistItem[]; all: ChecklistItem[] }) {
  const rowOf = useRowOf();
  const references = all.flatMap((item) => awaited(item).map((sent) => ({ item, sent })));
  const rest = items.filter((item) => item.waitingOn !== 'reference' || awaited(item).length === 0);
  if (references.length + rest.length === 0) return null;
  return (
    <Part title={t('With others')}>
      <Card flush>
        <Rows>
          {references.map(({ item, sent }) => (
            <StepRow
              key={sent.id}
              {...rowOf(item, 'neutral')}
              title={t('Reference from {{name}}', { name: sent.party ?? '' })}
              detail={t('Can answer until {{date, day}}', { date: sent.date ?? '' })}
            >
              {sent.remindable && item.maySend && <RemindButton sent={sent} />}
            </StepRow>
          ))}
          {rest.map((item) => (
            <StepRow key={keyOf(item)} {...rowOf(item, 'neutral')} />
          ))}
        </Rows>
      </Card>
    </Part>
  );
}

const fold = {
  '& > summary': {
    ...{ display: 'flex', alignItems: 'center', gap: 1.5, p: 1.5, fontWeight: 600 },
    ...{ cursor: 'pointer', listStyle: 'none' },
  },
  '&[open] > summary': { borderBottom: 1, borderColor: 'divider' },
  '&[open] > summary > svg': { rotate: '180deg' },
};

export function Done({ items }: { items: ChecklistItem[] }) {
  const rowOf = useRowOf();
  if (items.length === 0) return null;
  return (
    <Card flush>
      <Box component="details" sx={fold}>
        <summary>
          <Box component="span" sx={{ ...tones.done, display: 'flex', p: 1.125, borderRadius: 1 }}>
            <Icon path={mdiCheck} fontSize="small" />
          </Box>
          <Box component="span" sx={{ flex: 1 }}>
            {t('{{total}} done', { total: items.length })}
          </Box>
          <Icon path={mdiChevronDown} fontSize="small" />
        </summary>
        <Rows>
          {items.map((item) => (
            <StepRow key={keyOf(item)} {...rowOf(item, 'done')} />
          ))}
        </Rows>
      </Box>
    </Card>
  );
}
