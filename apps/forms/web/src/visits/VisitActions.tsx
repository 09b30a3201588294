import {
  formKinds,
  RECORD_VISITS,
  type VisitAction,
  type VisitRecord,
} from '@hearth/forms-contract';
import {
  announce,
  answer,
  Button,
  call,
  Inline,
  isRefusal,
  Muted,
  refreshAll,
  t,
  useCan,
  useHomeId,
} from '@hearth/web';
import { ActionButton, FieldsForm, FormButton, Sheet, useOpenForm } from '@hearth/web/records';
import { v5 as derivedId } from 'uuid';
import { AddendumForm } from '../completed/notes';
import { formsPath } from '../lists/forms-path';
import { choosingHome } from './links';

/** A step is about the version that is on screen. Its id comes from that, so a second try does it once. */
function useStep({ id, version }: VisitRecord) {
  const path = formsPath(useHomeId(), 'visits', id);
  return (action: VisitAction, note?: string) => {
    const to = ['approve', 'return', 'reopen'].includes(action) ? 'decision' : 'steps';
    const body = { id: derivedId(`${version} ${action}`, id), version, action, note };
    return answer(call('post', `${path}/${to}`, { body }));
  };
}

const reasons = {
  return: {
    title: () => t('Return it'),
    done: () => t('Returned'),
    note: { label: 'What should be changed?', multiline: true, max: 4000 },
  },
  strike: {
    title: () => t('Strike it out'),
    done: () => t('Struck out'),
    note: {
      label: 'Why?',
      max: 400,
      hint: 'For one that was entered by mistake or on the wrong home. It then counts nowhere, and can be written again for another home.',
    },
  },
} as const;

function WithReason({ action, record }: { action: keyof typeof reasons; record: VisitRecord }) {
  const [step, { close }] = [useStep(record), useOpenForm()];
  const { title, done, note } = reasons[action];
  return (
    <Sheet title={title()} onClose={close}>
      <FieldsForm
        draftName={`visit ${record.id} ${action}`}
        fields={{ note: { kind: 'text', required: true, ...note } }}
        submitLabel={title()}
        send={({ values }) =>
          step(action, values.note).catch((error: unknown) => {
            if (isRefusal(error, 409)) void refreshAll();
            throw error;
          })
        }
        onSent={() => {
          announce(done());
          close();
        }}
        onClose={close}
      />
    </Sheet>
  );
}

export function VisitActions({ record }: { record: VisitRecord }) {
  const { id, kind, status, struck, shared, actions, ownEntry } = record;
  const [homeId, records, step] = [useHomeId(), useCan(RECORD_VISITS), useStep(record)];
  const { form, close } = useOpenForm();
  if (!records) return null;

  const may = (action: VisitAction) => actions.includes(action);
  const button = (action: VisitAction, label: string, done: string, more?: object) =>
    may(action) && (
      <ActionButton variant="outlined" {...{ label, done }} act={() => step(action)} {...more} />
    );
  const { paths } = formKinds[kind];
  return (
    <>
      {status === 'waiting' && ownEntry && !struck && (
        <Muted sx={{ displayPrint: 'none' }}>
          {t('It waits for a supervisor who did not write in it.')}
        </Muted>
      )}
      <Inline sx={{ displayPrint: 'none' }}>
        {button('approve', t('Approve'), t('Approved'), { variant: 'contained' })}
        {may('return') && (
          <FormButton opens="return" variant="outlined">
            {reasons.return.title()}
          </FormButton>
        )}
        {status === 'returned' && !struck && (
          <Button variant={ownEntry ? 'contained' : 'outlined'} href={`${paths.edit}?id=${id}`}>
            {t('Correct it')}
          </Button>
        )}
        {button('withdraw', t('Take it back to correct'), t('Taken back to correct'))}
        {button('reopen', t('Take my decision back'), t('Decision taken back'))}
        {!struck && status !== 'returned' && (
          <FormButton opens="addendum" variant="outlined">
            {t('Add an addendum')}
          </FormButton>
        )}
        {button('share', t('Share with the family'), t('Shared with the family'), {
          ask: {
            title: t('Share this with the family?'),
            text: t(
              'Everyone who can log in for this home is told, and can read all of it, with its follow-ups and addenda.',
            ),
          },
        })}
        {button('unshare', t('Stop sharing'), t('No longer shared'))}
        {may('strike') && (
          <FormButton opens="strike" color="error">
            {reasons.strike.title()}
          </FormButton>
        )}
        {button('restore', t('Put it back'), t('Put back'))}
        {struck && (
          <Button variant="outlined" href={choosingHome(kind, `${homeId}/${id}`)}>
            {t('Write it again for another home')}
          </Button>
        )}
      </Inline>
      {(form === 'return' || form === 'strike') && may(form) && (
        <WithReason action={form} record={record} />
      )}
      {form === 'addendum' && !struck && (
        <Sheet title={t('Add an addendum')} onClose={close}>
          {shared && <Muted>{t('The family can read it.')}</Muted>}
          <AddendumForm
            path={formsPath(homeId, kind, id)}
            kind={kind}
            reviewed={false}
            onSent={close}
          />
        </Sheet>
      )}
    </>
  );
}
