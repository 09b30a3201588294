import { answerFields, type Login } from '@hearth/gateway-contract';
import { answer, call, Notice, t } from '@hearth/web';
import { FieldsForm, Sheet } from '@hearth/web/records';
import Typography from '@mui/material/Typography';
import { useState } from 'react';

/** Staff ask a caller the question, and type the answer. They never see the stored one. */
export function SecurityCheck({
  login,
  path,
  onClose,
}: {
  login: Login;
  path: string;
  onClose: () => void;
}) {
  const [matches, setMatches] = useState<boolean>();
  return (
    <Sheet title={t('Check the security answer')} onClose={onClose}>
      <Typography>
        {t('Ask {{name}}: {{question, term}}', {
          name: login.name,
          question: login.securityQuestion ?? '',
        })}
      </Typography>
      {matches === true && (
        <Notice tone="done">{t('The answer is right. You can send a reset link.')}</Notice>
      )}
      {matches === false && <Notice tone="overdue">{t('The answer is wrong.')}</Notice>}
      <FieldsForm
        fields={answerFields}
        submitLabel={t('Check')}
        send={({ values: body }) =>
          answer(call<{ matches: boolean }>('post', `${path}/security-check`, { body }))
        }
        onSent={(result) => setMatches(result.matches)}
        onClose={onClose}
      />
    </Sheet>
  );
}
