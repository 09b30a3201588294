import {
  childPaths,
  isSameDays,
  presentDays,
  refusalFields,
  type Handover as Stay,
  type RespiteRequest,
} from '@hearth/children-contract';
import { ANSWER_REQUESTS, joinNames, SEND_REQUESTS } from '@hearth/contracts';
import {
  announce,
  answer,
  api,
  Button,
  Card,
  Inline,
  Loaded,
  Muted,
  Notice,
  Page,
  Part,
  t,
  useCan,
  useHomeId,
  useRead,
  useToday,
} from '@hearth/web';
import {
  ActionButton,
  Facts,
  FieldsForm,
  FormButton,
  Sheet,
  useOpenForm,
} from '@hearth/web/records';
import { CallWorker } from '../offers/CallWorker';
import { matchesPath } from '../placements/seeking';
import { DaysUsed } from './DaysUsed';
import { Handover, timesOf } from './Handover';
import { AskingSheet, RequestStatus } from './requests';

const REQUEST = '/api/children/providers/{providerId}/respite-requests/{id}';

const isWaiting = ({ state }: RespiteRequest) => state === 'asked' || state === 'offered';
const unbooked = ({ children }: RespiteRequest) =>
  children.filter(({ left, stays }) => !left && stays.length === 0);
export const namesIn = (children: { name: string }[]) =>
  joinNames(children.map(({ name }) => name));

/** The children who have no stay, for all the days, or else those who lack the same days beside one. */
function findingPath(request: RespiteRequest) {
  const [whole, { id, children }] = [unbooked(request), request];
  const rest = whole.length > 0 ? null : children.find((child) => child.rest)?.rest;
  const sought = rest
    ? children.filter((child) => isSameDays(child.rest ?? undefined, rest))
    : whole;
  return matchesPath({ ...(rest ?? request), kind: 'Respite' }, sought, { request: id });
}

function Actions({ request }: { request: RespiteRequest }) {
  const { id, version, state, offerId } = request;
  const params = { path: { providerId: useHomeId(), id } };
  const [arranges, asks] = [useCan(ANSWER_REQUESTS) && isWaiting(request), useCan(SEND_REQUESTS)];
  const { form, close } = useOpenForm();
  const isLive = isWaiting(request) || state === 'confirmed';
  return (
    <Inline>
      {arranges && state === 'asked' && (
        <Button variant="contained" href={findingPath(request)}>
          {t('Find a home')}
        </Button>
      )}
      {arranges && offerId && (
        <Button variant="outlined" href={`${childPaths.offers}?id=${offerId}`}>
          {t('See the answers')}
        </Button>
      )}
      {arranges && (
        <FormButton opens="decline" variant="outlined">
          {t('Decline')}
        </FormButton>
      )}
      {asks && state !== 'over' && state !== 'lapsed' && (
        <FormButton opens="ask" variant="outlined">
          {isLive ? t('Change the request') : t('Ask again')}
        </FormButton>
      )}
      {asks && isLive && (
        <ActionButton
          label={t('Cancel the request')}
          variant="outlined"
          ask={{
            title: t('Cancel this respite?'),
            text: t('Your worker is told, and so is any home that was asked or booked.'),
          }}
          act={() => answer(api.POST(`${REQUEST}/cancellation`, { params, body: { version } }))}
          done={t('Changes saved')}
        />
      )}
      {form === 'decline' && (
        <Sheet title={t('Decline')} onClose={close}>
          <FieldsForm
            draftName={`decline ${id}`}
            fields={refusalFields}
            submitLabel={t('Tell the family')}
            send={({ values }) =>
              answer(api.POST(`${REQUEST}/refusal`, { params, body: { ...values, version } }))
            }
            onSent={() => {
              announce(t('Changes saved'));
              close();
            }}
            onClose={close}
          />
        </Sheet>
      )}
    </Inline>
  );
}

/** Children who go to one home on the same days share a card. */
function Stays({ children }: Pick<RespiteRequest, 'children'>) {
  const keyOf = (stay: Stay) => JSON.stringify({ ...stay, id: null });
  const stays = new Map(
    children.flatMap((child) => child.stays).map((stay) => [keyOf(stay), stay]),
  );
  return [...stays].map(([key, stay]) => (
    <Part
      key={key}
      title={t('Booked for {{names}}', {
        names: namesIn(children.filter((child) => child.stays.map(keyOf).includes(key))),
      })}
    >
      <Card>
        <Handover stay={stay} other={t('Respite home')} />
      </Card>
    </Part>
  ));
}

function Content({ request }: { request: RespiteRequest }) {
  const { children, note, reason, askedBy } = request;
  const calledOff = unbooked(request).filter((child) => child.calledOff);
  const today = useToday();
  const hasBegun = children.some(({ stays }) =>
    stays.some((stay) => stay.beginDate <= today && today <= stay.endDate),
  );
  const { beginDate, endDate } = presentDays(request);
  const years = new Set([beginDate, endDate].map((date) => Number(date.slice(0, 4))));
  const left = children.filter((child) => child.left);
  return (
    <>
      <Inline role="status">
        <RequestStatus request={request} />
        {isWaiting(request) && (
          <Muted>{t('A notice follows as soon as a home is confirmed.')}</Muted>
        )}
      </Inline>
      {children.map(
        ({ id, name, rest }) =>
          rest && (
            <Notice key={id} tone="waiting">
              {t('{{name}} has no respite home from {{beginDate, day}} to {{endDate, day}}.', {
                name,
                ...rest,
              })}
            </Notice>
          ),
      )}
      {reason && (
        <Notice tone="neutral">
          {t('The agency could not arrange this: {{reason}}', { reason })}
        </Notice>
      )}
      {isWaiting(request) && calledOff.length > 0 && (
        <Notice tone="waiting">
          {t('The stay for {{names}} was called off, so this is with your worker again.', {
            names: namesIn(calledOff),
          })}
        </Notice>
      )}
      {left.length > 0 && (
        <Notice tone="neutral">
          {t('No longer in this home on those days: {{names}}', { names: namesIn(left) })}
        </Notice>
      )}
      <Stays>{children}</Stays>
      <Part title={t('What was asked')}>
        <Card>
          <Facts
            width="13rem"
            facts={[
              { label: t('Children'), value: namesIn(children) },
              ...timesOf(request),
              { label: t('Asked by'), value: askedBy },
              ...(note ? [{ label: t('Notes'), value: note }] : []),
            ]}
          />
        </Card>
      </Part>
      <Actions request={request} />
      {hasBegun && (
        <>
          <Muted>
            {t('This respite has begun, or begins today. Call your worker to change it.')}
          </Muted>
          <CallWorker />
        </>
      )}
      <AskingSheet request={request} />
      {[...years].map((year) => (
        <DaysUsed key={year} year={year} />
      ))}
    </>
  );
}

export function RequestPage({ id }: { id: string }) {
  const request = useRead(REQUEST, { path: { providerId: useHomeId(), id } });
  return (
    <Page
      title={t('Respite request')}
      actions={<Button href={childPaths.respiteCare}>{t('All respite')}</Button>}
    >
      <Loaded query={request}>{(loaded) => <Content request={loaded} />}</Loaded>
    </Page>
  );
}
