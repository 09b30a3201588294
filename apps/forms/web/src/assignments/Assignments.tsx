import {
  assignmentFields,
  YEARLY_LEAD_DAYS,
  type Assignment,
  type Definition,
} from '@hearth/forms-contract';
import {
  announce,
  answer,
  Button,
  call,
  Inline,
  Loaded,
  Muted,
  pathQuery,
  Stack,
  Status,
  t,
  Unseen,
  useQuery,
} from '@hearth/web';
import { ActionButton, FieldsForm, Sheet } from '@hearth/web/records';
import { useState } from 'react';

interface AssignmentsProps {
  designId: string;
  definition: Definition;
  /** Without it, they are those of every home that the form is offered to. */
  homeId?: string;
}

function termsOf({ repeat, dueDate, days }: Assignment) {
  const values = { date: dueDate ?? '', days: days ?? 0 };
  if (repeat === 'once') return t('Once, by {{date, day}}', values);
  if (repeat === 'placement') return t('On each new placement. Days allowed: {{days}}', values);
  return repeat === 'monthly'
    ? t('Every month, first by {{date, day}}', values)
    : t('Every year, first by {{date, day}}', values);
}

const whom: Record<Definition['about'], () => string> = {
  home: () => t('Each home owes one.'),
  child: () => t('One is owed for each child who lives in the home.'),
  member: () => t('One is owed for each adult in the home.'),
};

export function Assignments({ designId, definition, homeId }: AssignmentsProps) {
  const path = `/api/forms${homeId ? `/providers/${homeId}` : ''}/assignments`;
  const list = useQuery(pathQuery<{ items: Assignment[] }>(path, { form: designId }));
  const [open, setOpen] = useState<string>();
  const edited = list.data?.items.find(({ id }) => id === open);
  const close = () => setOpen(undefined);
  const change = (id: string, body: object) => answer(call('put', `${path}/${id}`, { body }));

  function line(one: Assignment) {
    const { id, version, repeat, dueDate, days, ended, providerId } = one;
    const [about, isOurs] = [termsOf(one), providerId === (homeId ?? null)];
    return (
      <Inline key={id} role="listitem">
        <span style={{ flex: '1 1 14rem' }}>
          <b>{about}</b>
          <Muted>
            {!isOurs && `${t('Asked of every home.')} `}
            {!ended &&
              t('Owed now: {{open}}. Overdue: {{overdue}}.', {
                open: one.open,
                overdue: one.overdue,
              })}
          </Muted>
        </span>
        {ended && <Status tone="neutral">{t('Ended')}</Status>}
        {isOurs && !ended && (
          <Button onClick={() => setOpen(id)}>
            {t('Change')}
            <Unseen> {about}</Unseen>
          </Button>
        )}
        {isOurs && (
          <ActionButton
            label={ended ? t('Ask for it again') : t('Stop asking')}
            about={about}
            act={() => change(id, { version, repeat, dueDate, days, ended: !ended })}
            done={t('Saved')}
          />
        )}
      </Inline>
    );
  }

  return (
    <Stack spacing={1.5} useFlexGap>
      <Muted>
        {whom[definition.about]()}{' '}
        {t(
          'A monthly form counts for the month of its date. A yearly one is asked for {{days}} days before it is due.',
          { days: YEARLY_LEAD_DAYS },
        )}
      </Muted>
      <Loaded query={list}>
        {({ items }) =>
          items.length > 0 && (
            <Stack role="list" spacing={1} useFlexGap>
              {items.map(line)}
            </Stack>
          )
        }
      </Loaded>
      <Inline>
        <Button variant="outlined" onClick={() => setOpen('new')}>
          {homeId ? t('Assign to this home') : t('Assign to every home that it is offered to')}
        </Button>
      </Inline>
      {open && (
        <Sheet title={t('Assign the form')} onClose={close}>
          <FieldsForm
            fields={assignmentFields}
            editing={
              edited && {
                record: edited,
                reread: async () =>
                  (await list.refetch()).data?.items.find(({ id }) => id === open) ?? edited,
              }
            }
            submitLabel={edited ? t('Save') : t('Assign')}
            send={({ id, values, version }) =>
              edited
                ? change(edited.id, { ...values, version })
                : answer(call('post', path, { body: { ...values, id, designId } }))
            }
            onSent={() => {
              announce(t('Saved'));
              close();
            }}
            onClose={close}
          />
        </Sheet>
      )}
    </Stack>
  );
}
