import { homePaths } from '@hearth/provider-records-contract';
import { Button, Notice, say, t } from '@hearth/web';
import { useProfile } from './use-profile';

/** The server tells only staff of them. */
export function CheckWarnings() {
  const warnings = useProfile().data?.checkWarnings ?? [];
  return (
    warnings.length > 0 && (
      <Notice tone="waiting" action={<Button href={homePaths.checklist}>{t('Checklist')}</Button>}>
        {warnings.map((warning) => (
          <div key={warning.text}>{say(warning)}</div>
        ))}
      </Notice>
    )
  );
}
