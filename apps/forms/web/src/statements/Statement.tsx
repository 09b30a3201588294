import { formatCents } from '@hearth/contracts';
import { MAIL_STATEMENTS, PAY_MILEAGE, statements } from '@hearth/forms-contract';
import {
  answer,
  api,
  Button,
  Card,
  formatDay,
  Loaded,
  Page,
  t,
  useCaller,
  useCan,
  useHomeId,
  useRead,
  useUrlState,
  withSearch,
} from '@hearth/web';
import {
  ActionButton,
  DocumentView,
  DownloadButton,
  MailStatus,
  PrintButton,
} from '@hearth/web/records';
import { useState } from 'react';
import { History } from './History';

function One({ date }: { date: string }) {
  const path = { providerId: useHomeId() };
  const statement = useRead('/api/forms/providers/{providerId}/statement', {
    path,
    query: { date },
  });
  const { id: callerId } = useCaller();
  const [mails, setMails] = useState(0);
  const { document, total = 0 } = statement.data ?? {};
  const [pays, mayMail] = [useCan(PAY_MILEAGE), useCan(MAIL_STATEMENTS)];
  const actions = document && (
    <>
      <DownloadButton
        variant="outlined"
        url={withSearch(`/api/forms/providers/${path.providerId}/statement/pdf`, { date })}
      >
        {t('PDF')}
      </DownloadButton>
      <PrintButton />
      {mayMail && (
        <ActionButton
          variant="outlined"
          label={t('Email me this statement')}
          act={() =>
            answer(
              api.POST('/api/forms/providers/{providerId}/statement/email', {
                params: { path },
                body: { date },
              }),
            )
          }
          onDone={() => setMails(mails + 1)}
        />
      )}
      {pays && (
        <Button href={`${statements.path}?tab=lines&date=${date}`}>{t('Void a line')}</Button>
      )}
    </>
  );
  return (
    <Page
      title={t('Payment statement')}
      lead={document && `${formatDay(date)}: ${formatCents(total)}`}
      actions={actions}
    >
      {mails > 0 && (
        <MailStatus
          key={mails}
          about={callerId}
          otherwise={t('You can download the PDF instead.')}
        />
      )}
      <Loaded query={statement}>
        {(loaded) => (
          <Card paper>
            <DocumentView document={loaded.document} />
          </Card>
        )}
      </Loaded>
    </Page>
  );
}

export function Statement() {
  const date = useUrlState().search.get('date');
  return date ? <One date={date} /> : <History />;
}
