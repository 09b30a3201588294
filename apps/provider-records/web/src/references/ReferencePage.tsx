import { decliningFields, questionnaire } from '@hearth/provider-records-contract';
import {
  answer,
  api,
  Box,
  Button,
  Empty,
  isRefusal,
  Loaded,
  Page,
  Receipt,
  t,
  Typography,
  useParams,
  usePortal,
  useQuery,
} from '@hearth/web';
import { FieldsForm } from '@hearth/web/forms';
import { useState } from 'react';

const PATH = '/api/provider-records/references';

function Questions({ token, name }: { token: string; name: string }) {
  const agency = usePortal().data?.agencyName ?? '';
  const [stage, setStage] = useState<'asking' | 'declining' | 'answered' | 'declined'>('asking');
  if (stage === 'answered' || stage === 'declined')
    return (
      <Receipt title={t('Thank you')}>
        {stage === 'answered'
          ? t('The agency has your answers, and may call you. You can close this page.')
          : t('You will get no more email about this. You can close this page.')}
      </Receipt>
    );
  if (stage === 'declining')
    return (
      <>
        <Typography>
          {t('{{name}} will see that you gave no reference, and never why.', { name })}
        </Typography>
        <FieldsForm
          key={stage}
          draftName={`no reference ${token}`}
          fields={decliningFields}
          submitLabel={t('Decline')}
          send={({ values }) => answer(api.POST(`${PATH}/refusal`, { body: { token, ...values } }))}
          onSent={() => setStage('declined')}
          onClose={() => setStage('asking')}
        />
      </>
    );
  return (
    <>
      <Typography>
        {t(
          '{{name}} is applying to {{agency}} to care for children, and named you as a reference.',
          { name, agency },
        )}{' '}
        {t('The portal shows your answers to the agency alone, and never to {{name}}.', { name })}{' '}
        {t('Keep this page open until you have sent them.')}
      </Typography>
      <FieldsForm
        key={stage}
        draftName={`reference ${token}`}
        fields={questionnaire}
        submitLabel={t('Send')}
        send={({ values }) => answer(api.POST(`${PATH}/answer`, { body: { token, ...values } }))}
        onSent={() => setStage('answered')}
      />
      <Button sx={{ alignSelf: 'flex-start' }} onClick={() => setStage('declining')}>
        {t('I would rather not give a reference')}
      </Button>
    </>
  );
}

/** Where the link in a reference's mail leads. It takes no login. */
export function ReferencePage() {
  const { token = '' } = useParams();
  const link = useQuery({
    queryKey: ['reference', token],
    queryFn: () => answer(api.POST(`${PATH}/link`, { body: { token } })),
    staleTime: 'static',
    meta: { impersonal: true },
  });
  const name = link.data?.applicant;
  return (
    <Box sx={{ maxWidth: '40rem', mx: 'auto' }}>
      <Page title={t('Give a reference')} heading={name && t('A reference for {{name}}', { name })}>
        {!name && (isRefusal(link.error, 404) || isRefusal(link.error, 400)) ? (
          <Empty title={t('This link no longer works.')}>
            {t(
              'If you have answered, the agency has your answers. If not, look for a newer email from us, or call us.',
            )}
          </Empty>
        ) : (
          <Loaded query={link}>
            {({ applicant }) => <Questions token={token} name={applicant} />}
          </Loaded>
        )}
      </Page>
    </Box>
  );
}
