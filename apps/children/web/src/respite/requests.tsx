import type { RespiteRequest } from '@hearth/children-contract';
import { Loaded, onDemand, Status, t, useHomeId, useRead, type Tone } from '@hearth/web';
import { Sheet, useOpenForm } from '@hearth/web/records';

const RequestForm = onDemand(async () => (await import('./RequestForm')).RequestForm);

const states = {
  asked: { label: 'With your worker', tone: 'waiting' },
  offered: { label: 'Asking homes', tone: 'waiting' },
  confirmed: { label: 'Confirmed', tone: 'done' },
  over: { label: 'Ended', tone: 'past' },
  declined: { label: 'Could not be arranged', tone: 'past' },
  canceled: { label: 'Canceled', tone: 'past' },
  passed: { label: 'No home was found in time', tone: 'past' },
  lapsed: { label: 'No longer needed', tone: 'past' },
} as const satisfies Record<RespiteRequest['state'], { label: string; tone: Tone }>;

export function RequestStatus({ request: { state, children } }: { request: RespiteRequest }) {
  const isPartly = state !== 'over' && children.some(({ rest }) => rest);
  return isPartly ? (
    <Status tone="waiting">{t('Booked for part of the days')}</Status>
  ) : (
    <Status tone={states[state].tone}>{t(states[state].label)}</Status>
  );
}

export const useRespiteCare = (year?: number) =>
  useRead('/api/children/providers/{providerId}/respite-care', {
    path: { providerId: useHomeId() },
    query: { year },
  });

/** Asks for respite, or changes the request that is given. */
export function AskingSheet({ request }: { request?: RespiteRequest }) {
  const [{ form, close }, care] = [useOpenForm(), useRespiteCare()];
  return (
    form === 'ask' && (
      <Sheet title={request ? t('Change the request') : t('Ask for respite')} onClose={close}>
        <Loaded query={care}>
          {({ children }) => <RequestForm living={children} request={request} onClose={close} />}
        </Loaded>
      </Sheet>
    )
  );
}
