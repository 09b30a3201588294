import { childPaths, doseName, lacksTimes, timingWords, wasTaken } from '@hearth/children-contract';
import { dateIn } from '@hearth/contracts';
import {
  announce,
  Box,
  Button,
  explain,
  Icon,
  IconButton,
  Link,
  Muted,
  onDemand,
  speak,
  Status,
  t,
  term,
  Typography,
  Unseen,
  useAction,
} from '@hearth/web';
import { singleClicks, useAsks, useOpenForm } from '@hearth/web/lists';
import { mdiDotsVertical } from '@mdi/js';
import type { Occasion } from './DoseSheet';
import { Besides, Entry } from './Entry';
import { keyOf, standingOf } from './standing';
import { useDoseActions, useIsUnchecked, type KnownDose } from './use-doses';
import { limitWords, whenOf } from './words';

const DoseSheet = onDemand(async () => (await import('./DoseSheet')).DoseSheet);

/** After a dose without a set time, the next takes the form for this long. */
const AGAIN_MS = 30 * 60_000;

interface DoseRowProps extends Occasion {
  now: number;
  /** In a list by days, of one child. */
  listed?: string;
}

const aboutOf = ({ child, order, slot, doses }: Occasion) => {
  const named = order ?? doses[0];
  const when = slot && whenOf(slot, dateIn(child.timeZone));
  return [child.firstName, named && doseName(named), when].filter(Boolean).join(', ');
};

/** Opens the occasion's form, which is in the address so that Back closes it. */
export function MoreButton({
  list = '',
  label,
  ...occasion
}: Occasion & { list?: string; label?: string }) {
  const { form, rowId, open, close } = useOpenForm();
  const [key, about] = [list + keyOf(occasion), aboutOf(occasion)];
  const opens = { 'aria-haspopup': 'dialog', onClick: () => open('dose', key) } as const;
  return (
    <>
      {label ? (
        <Button variant="outlined" {...opens}>
          {label}
          <Unseen> {about}</Unseen>
        </Button>
      ) : (
        <IconButton
          edge="end"
          aria-label={t('Not given, or correct: {{about}}', { about })}
          {...opens}
        >
          <Icon path={mdiDotsVertical} />
        </IconButton>
      )}
      {form === 'dose' && rowId === key && <DoseSheet {...occasion} onClose={close} />}
    </>
  );
}

const saying = (done: string, occasion: Occasion) => ({
  onSuccess: () => speak(`${done}: ${aboutOf(occasion)}`),
  onError: (error: Error) => announce(explain(error)),
});

function Undo({ dose, ...occasion }: Occasion & { dose: KnownDose }) {
  const { undo } = useDoseActions();
  const undoing = useAction({
    mutationFn: () => undo(occasion.child, dose),
    ...saying(t('Undone'), occasion),
  });
  return (
    <Button {...singleClicks} onClick={() => undoing.mutate()}>
      {t('Undo')}
      <Unseen> {aboutOf(occasion)}</Unseen>
    </Button>
  );
}

function Actions({ now, listed, ...occasion }: DoseRowProps) {
  const { child, order, slot, doses } = occasion;
  const { record } = useDoseActions();
  const unchecked = useIsUnchecked();
  const giving = useAction({
    mutationFn: async () =>
      order && record(child, order, slot, { outcome: 'Given', at: new Date().toISOString() }),
    ...saying(t('Given'), occasion),
  });
  const standing = slot && standingOf(slot, now);
  const justTaken = doses.some((dose) => wasTaken(dose) && Date.parse(dose.at) > now - AGAIN_MS);
  const isFree = order && !slot && !listed && !justTaken && !limitWords(child, order, now);
  const asksFirst = standing === 'late' || (standing === 'due' && Boolean(slot?.besides.length));
  const last = doses.findLast(wasTaken) ?? doses.at(-1);
  const isSettled = slot ? doses.length > 0 : justTaken;
  return (
    <>
      {((standing === 'due' && !asksFirst) || isFree) && (
        <Button
          variant="outlined"
          disabled={unchecked}
          {...singleClicks}
          onClick={() => giving.mutate()}
        >
          {t('Give')}
          <Unseen> {aboutOf(occasion)}</Unseen>
        </Button>
      )}
      {isSettled && last && (
        <Status tone={wasTaken(last) ? 'done' : 'overdue'}>
          {wasTaken(last) ? t('Given') : term(last.outcome)}
        </Status>
      )}
      <MoreButton
        {...occasion}
        list={listed}
        label={asksFirst ? t('Record', { context: 'verb' }) : undefined}
      />
    </>
  );
}

/** One dose: what it is, for whom, what has been recorded of it, and the one tap that records it. */
export function DoseRow(props: DoseRowProps) {
  const { now, listed, ...occasion } = props;
  const { child, order, slot, doses } = occasion;
  const records = useAsks() && child.stays.length > 0;
  const day = listed ?? dateIn(child.timeZone, new Date(now));
  const named = (listed && doses[0]) || order || doses[0];
  const name = child.firstName;
  const limit = order && !listed && limitWords(child, order, now);
  const isOpen = !listed && !(slot && doses.length > 0);
  return (
    <Box
      component="li"
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: 0.5,
        pl: 2,
        pr: 1.5,
        py: 1.25,
      }}
    >
      <Box sx={{ flex: '1 1 7rem', minWidth: 0, overflowWrap: 'anywhere' }}>
        <Typography sx={{ fontWeight: 600 }}>{named && doseName(named)}</Typography>
        <Typography variant="body2">
          {slot
            ? t('{{name}}, due {{when}}', { name, when: whenOf(slot, day) })
            : [name, order && !listed && timingWords(order, t)].filter(Boolean).join('. ')}
        </Typography>
        {isOpen && order?.pending && <Muted>{t('Not yet accepted by staff')}</Muted>}
        {slot && !listed && <Besides slot={slot} />}
        {isOpen && order?.frequencyNotes && <Muted>{order.frequencyNotes}</Muted>}
        {slot && standingOf(slot, now) === 'late' && (
          <Status tone="waiting">{t('Not recorded')}</Status>
        )}
        {doses.map((dose) => (
          <Entry
            key={dose.id}
            {...{ dose, day, order: listed ? undefined : order }}
            action={
              records &&
              !dose.voidReason &&
              (dose.unsent === 'refused' || Date.parse(dose.undoUntil ?? '') > now) && (
                <Undo {...occasion} dose={dose} />
              )
            }
          />
        ))}
        {limit && (
          <Typography variant="body2" sx={{ fontWeight: 600 }}>
            {limit}
          </Typography>
        )}
        {records && !listed && order && lacksTimes(order) && !order.pending && (
          <Link
            href={`${childPaths.medications}?child=${child.id}&form=times&row=${order.id}`}
            sx={{ display: 'inline-block', py: 1.25 }}
          >
            {t('Set its times')}
          </Link>
        )}
      </Box>
      {records && <Actions {...props} />}
    </Box>
  );
}
