import { agreementPaths, type Agreement } from '@hearth/agreements-contract';
import { Card, Inline, Notice, t, Typography, useGoTo, useHomeId, usePortal } from '@hearth/web';
import { DocumentView, DownloadButton, PrintButton } from '@hearth/web/records';
import { useEffect, useEffectEvent } from 'react';
import { NextStep } from '../list/NextStep';
import { AgreementPage } from './AgreementPage';
import { StaffActions } from './StaffActions';
import { PdfButton, Terms, WhyNotAcknowledge } from './parts';
import { homePath } from './paths';

export function Record({ id, document, paperName }: Agreement) {
  const url = `${homePath(useHomeId())}/agreements/${id}/paper-copy`;
  return (
    <>
      {paperName && (
        <Inline>
          <DownloadButton variant="outlined" url={url} name={paperName}>
            {t('Signed paper copy')}
          </DownloadButton>
        </Inline>
      )}
      <Card paper>
        <DocumentView document={document} verbatim />
      </Card>
    </>
  );
}

function PrintsAtOnce({ onDone }: { onDone: () => void }) {
  const finish = useEffectEvent(onDone);
  useEffect(() => {
    const printed = () => finish();
    window.addEventListener('afterprint', printed);
    // After this frame, so that the text is there to be printed.
    const timer = setTimeout(() => window.print());
    return () => {
      clearTimeout(timer);
      window.removeEventListener('afterprint', printed);
    };
  }, []);
  return null;
}

/** What is done `atOnce` ends at the list. */
function Viewer({ atOnce }: { atOnce?: 'download' | 'print' }) {
  const goTo = useGoTo();
  const toList = () => goTo(agreementPaths.list, { replace: true });
  const actions = (agreement: Agreement) => (
    <>
      <NextStep variant="contained" agreement={agreement} />
      <PdfButton
        variant="outlined"
        id={agreement.id}
        atOnce={atOnce === 'download'}
        onDone={toList}
      >
        {t('PDF')}
      </PdfButton>
      <PrintButton />
    </>
  );
  return (
    <AgreementPage title={t('Placement agreement')} actions={actions}>
      {(agreement) => (
        <>
          {agreement.status === 'issued' && agreement.wantsPaper && (
            <Notice tone="waiting">{t('The family has asked to sign on paper.')}</Notice>
          )}
          <WhyNotAcknowledge {...agreement} />
          <Record {...agreement} />
          <StaffActions {...agreement} />
          {atOnce === 'print' && <PrintsAtOnce onDone={toList} />}
        </>
      )}
    </AgreementPage>
  );
}

export const View = () => <Viewer />;
export const Download = () => <Viewer atOnce="download" />;
export const Print = () => <Viewer atOnce="print" />;

/** The text alone, under the agency's name. */
export function AgreementText() {
  const agency = usePortal().data?.agencyName;
  return (
    <AgreementPage title={t('Placement agreement')}>
      {(agreement) => (
        <>
          <Typography color="primary" sx={{ fontWeight: 700, fontSize: '1.25rem' }}>
            {agency}
          </Typography>
          <Terms {...agreement} />
        </>
      )}
    </AgreementPage>
  );
}
