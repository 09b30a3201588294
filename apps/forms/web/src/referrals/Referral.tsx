import { referralForms, type ReferralKind } from '@hearth/forms-contract';
import {
  answer,
  api,
  Box,
  Button,
  call,
  Card,
  dropUnsent,
  Inline,
  Page,
  queueWrite,
  Receipt,
  t,
  useCaller,
  useHomeId,
  useQuery,
  useWaiting,
} from '@hearth/web';
import { FieldsForm } from '@hearth/web/forms';
import { solveChallenge } from 'altcha-lib/v1';
import { useRef, useState, type ReactNode } from 'react';
import { NoEnter } from '../filling-in/NoEnter';
import { Parts } from '../filling-in/Parts';
import { useReferralTitle } from './title';

interface ReferralProps {
  kind: ReferralKind;
  initial?: object;
  /** Answers nothing if it waits on the device. */
  send: (body: { id: string }) => Promise<{ reference: string } | undefined>;
  children?: ReactNode;
}

const leads: Record<ReferralKind, string> = {
  'power-of-you':
    'Do you know someone who would be a good foster parent? Tell us, and we will get in touch with them.',
  'foster-parent':
    'Tell us a little about yourself, and we will talk you through becoming a foster or kinship family.',
  inquiry: 'Leave your details, and we will answer your questions about fostering.',
};

function Referral({ kind, initial, send, children }: ReferralProps) {
  const form = referralForms[kind];
  const titleOf = useReferralTitle();
  const [sent, setSent] = useState<{ reference?: string }>();
  const reference = sent?.reference;
  return (
    <Page title={titleOf(kind)} lead={t(leads[kind])}>
      {sent ? (
        <>
          {!reference ? (
            <Receipt tone="waiting" title={t('This has not been sent yet.')}>
              {t(
                'We cannot reach the portal. The form is kept on this device, and goes out by itself when the portal is open and the signal is back.',
              )}
            </Receipt>
          ) : (
            <Receipt>
              {t(
                'Thank you. Your reference number is {{reference}}. Our recruitment team has it, and will be in touch.',
                { reference },
              )}
            </Receipt>
          )}
          <Inline>
            <Button variant="contained" href="/">
              {t('Done')}
            </Button>
          </Inline>
        </>
      ) : (
        <Box sx={{ maxWidth: '44rem' }}>
          <Card>
            <FieldsForm
              renews
              resets
              draftName={kind}
              fields={form.fields}
              initial={initial}
              layout={
                <>
                  <Parts form={form} fields={form.fields} />
                  {children}
                  <NoEnter />
                </>
              }
              submitLabel={t('Send request')}
              send={({ id, values }) => send({ ...values, id })}
              onSent={(answered) => setSent(answered ?? {})}
            />
          </Card>
        </Box>
      )}
    </Page>
  );
}

async function proveWork() {
  const challenge = await answer(api.GET('/api/forms/referrals/challenge'));
  const solved = await solveChallenge(
    challenge.challenge,
    challenge.salt,
    challenge.algorithm,
    challenge.maxnumber,
  ).promise;
  return { ...challenge, number: solved?.number ?? 0 };
}

/** The check for a person runs by itself while they type, and asks nothing of them. */
function PublicReferral({ kind }: { kind: ReferralKind }) {
  const proof = useQuery({
    queryKey: ['proof of work'],
    queryFn: proveWork,
    staleTime: 'static',
    gcTime: 0,
  });
  const spent = useRef(false);
  const honeypot = useRef<HTMLInputElement>(null);
  async function send(body: object) {
    const solved = (!spent.current && proof.data) || (await proveWork());
    spent.current = true;
    return answer(
      call<{ reference: string }>('post', `/api/forms/referrals/${kind}`, {
        body: { ...body, proof: solved, website: honeypot.current?.value },
      }),
    );
  }
  return (
    <Referral {...{ kind, send }}>
      <input ref={honeypot} name="website" hidden autoComplete="off" />
    </Referral>
  );
}

export const PublicPowerOfYou = () => <PublicReferral kind="power-of-you" />;
export const FosterParentReferral = () => <PublicReferral kind="foster-parent" />;
export const Inquiry = () => <PublicReferral kind="inquiry" />;

export function PowerOfYou() {
  const [homeId, { id: userId, name, email }] = [useHomeId(), useCaller()];
  // One that the portal refused later is mended here, and the new one takes its place.
  const [earlier] = useState(useWaiting(userId, 'referral').find(({ refused }) => refused));
  const titleOf = useReferralTitle();
  const [referrerFirstName, ...rest] = name.split(' ');
  async function send(body: { id: string }) {
    const path = `/api/forms/providers/${encodeURIComponent(homeId)}/referrals`;
    const queued = await queueWrite<{ reference: string }>(userId, {
      id: body.id,
      kind: 'referral',
      page: window.location.pathname + window.location.search,
      title: titleOf('power-of-you'),
      request: { method: 'post', path, body },
    }).catch(async (error: unknown) => {
      // The form is still on screen, with its draft.
      await dropUnsent(userId, body.id);
      throw error;
    });
    if (earlier) await dropUnsent(userId, earlier.id);
    return queued.sent ? queued.answer : undefined;
  }
  return (
    <Referral
      kind="power-of-you"
      initial={
        earlier?.request.body ?? {
          referrerFirstName,
          referrerLastName: rest.join(' '),
          referrerEmail: email,
        }
      }
      send={send}
    />
  );
}
