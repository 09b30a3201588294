import type { Agreement } from '@hearth/contracts';
import { Button, Card, Inline, Notice, t, Typography, useHomeId, usePortal } from '@hearth/web';
import { DocumentView, DownloadButton } from '@hearth/web/records';
import { useEffect } from 'react';
import { NextStep } from '../list/NextStep';
import { AgreementPage } from './AgreementPage';
import { PdfButton, Terms } from './parts';
import { homePath } from './paths';
import { StaffActions } from './StaffActions';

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
      <Card>
        <DocumentView blocks={document.blocks} verbatim />
      </Card>
    </>
  );
}

function PrintsAtOnce() {
  useEffect(() => {
    // After this frame, so that the text is there to be printed.
    const timer = setTimeout(() => window.print());
    return () => clearTimeout(timer);
  }, []);
  return null;
}

function Viewer({ atOnce }: { atOnce?: 'download' | 'print' }) {
  const actions = (agreement: Agreement) => (
    <>
      <NextStep variant="contained" agreement={agreement} />
      <PdfButton
        variant="outlined"
        id={agreement.id}
        reference={agreement.reference}
        atOnce={atOnce === 'download'}
      >
        {t('PDF')}
      </PdfButton>
      <Button variant="outlined" onClick={() => window.print()}>
        {t('Print')}
      </Button>
    </>
  );
  return (
    <AgreementPage title={t('Placement agreement')} actions={actions}>
      {(agreement) => (
        <>
          {agreement.status === 'issued' && agreement.wantsPaper && (
            <Notice tone="waiting">{t('The family has asked to sign on paper.')}</Notice>
          )}
          <Record {...agreement} />
          <StaffActions {...agreement} />
          {atOnce === 'print' && <PrintsAtOnce />}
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
