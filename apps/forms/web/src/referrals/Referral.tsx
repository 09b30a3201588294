import { referralForms, type ReferralKind } from '@hearth/forms-contract';
import {
  answer,
  api,
  Box,
  Button,
  call,
  Card,
  Inline,
  Page,
  Receipt,
  t,
  useCaller,
  useHomeId,
  useQuery,
} from '@hearth/web';
import { FieldsForm } from '@hearth/web/forms';
import { solveChallenge } from 'altcha-lib/v1';
import { useRef, useState, type ReactNode } from 'react';
import { NoEnter } from '../filling-in/NoEnter';
import { Parts } from '../filling-in/Parts';

interface ReferralProps {
  kind: ReferralKind;
  initial?: object;
  send: (body: object) => Promise<{ reference: string }>;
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
  const [reference, setReference] = useState<string>();
  return (
    <Page title={t(form.title)} lead={t(leads[kind])}>
      {reference ? (
        <>
          <Receipt>
            {t(
              'Thank you. Your reference number is {{reference}}. Our recruitment team has it, and will be in touch.',
              { reference },
            )}
          </Receipt>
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
              onSent={(sent) => setReference(sent.reference)}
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
  const [homeId, { name, email }] = [useHomeId(), useCaller()];
  const [referrerFirstName, ...rest] = name.split(' ');
  return (
    <Referral
      kind="power-of-you"
      initial={{ referrerFirstName, referrerLastName: rest.join(' '), referrerEmail: email }}
      send={(body) =>
        answer(
          call('post', `/api/forms/providers/${encodeURIComponent(homeId)}/referrals`, { body }),
        )
      }
    />
  );
}
