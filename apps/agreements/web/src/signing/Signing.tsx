import {
  agreementPaths,
  SIGN_AGREEMENTS,
  type Agreement,
  type AgreementStatus,
} from '@hearth/agreements-contract';
import { Button, Inline, Notice, t, useCan } from '@hearth/web';
import { AgreementPage } from '../agreement/AgreementPage';
import { PdfButton, Terms } from '../agreement/parts';
import { SignatureForm } from './SignatureForm';

const outcomes: Record<Exclude<AgreementStatus, 'issued'>, string> = {
  signed: '{{reference}} is signed. The agency acknowledges it next, and then you get an email.',
  completed: '{{reference}} is signed and completed. Your copy is in the archive.',
  rejected: '{{reference}} was rejected. Your worker will get in touch, and may send a new one.',
  withdrawn:
    '{{reference}} was withdrawn, so there is nothing to sign here. A new one may be waiting.',
};

function Content(agreement: Agreement) {
  const { id, reference, status, outdated } = agreement;
  const signs = useCan(SIGN_AGREEMENTS);
  const list = <Button href={agreementPaths.list}>{t('All agreements')}</Button>;
  return (
    <>
      {status !== 'issued' && (
        <Notice
          tone={status === 'signed' || status === 'completed' ? 'done' : 'neutral'}
          action={list}
        >
          {t(outcomes[status], { reference })}
        </Notice>
      )}
      {status === 'issued' && !signs && (
        <Notice tone="neutral" action={list}>
          {t('Only the family can sign, each with their own login.')}
        </Notice>
      )}
      {status === 'issued' && signs && outdated && (
        <Notice tone="waiting" action={list}>
          {t(
            'The rate or the date of this placement has changed, so please do not sign this. Your worker will send a new agreement.',
          )}
        </Notice>
      )}
      <Terms {...agreement} />
      <Inline>
        <PdfButton id={id}>{t('Keep a copy')}</PdfButton>
      </Inline>
      {status === 'issued' && signs && !outdated && <SignatureForm {...agreement} />}
    </>
  );
}

export const Signing = () => (
  <AgreementPage title={t('Sign a placement agreement')}>
    {(agreement) => <Content {...agreement} />}
  </AgreementPage>
);
