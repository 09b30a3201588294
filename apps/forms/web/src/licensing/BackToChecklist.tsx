import { homePaths } from '@hearth/provider-records-contract';
import {
  announce,
  Button,
  Inline,
  readQuery,
  Receipt,
  t,
  useGoTo,
  useHomeId,
  useQuery,
} from '@hearth/web';
import { useEffect, useEffectEvent } from 'react';

const LOOK_MS = 500;
const MOST_LOOKS = 30;

export const wayBack = () => ({ label: t('Back to the license list'), path: homePaths.checklist });

/** A form reaches the checklist by an event. This leads back once it has, so the list never asks for it again. */
export function BackToChecklist({ id, reference }: { id: string; reference: string }) {
  const goTo = useGoTo();
  const { data } = useQuery({
    ...readQuery('/api/provider-records/providers/{providerId}/checklist', {
      path: { providerId: useHomeId() },
    }),
    refetchInterval: ({ state }) =>
      state.dataUpdateCount + state.errorUpdateCount < MOST_LOOKS && LOOK_MS,
  });
  const isListed = data?.items.some(({ submissions }) =>
    submissions.some(({ formId }) => formId === id),
  );
  const { label, path } = wayBack();
  const sent = t('Sent. Your reference number is {{reference}}.', { reference });
  const goBack = useEffectEvent(() => {
    announce(sent);
    goTo(path, { replace: true });
  });
  useEffect(() => {
    if (isListed) goBack();
  }, [isListed]);
  return (
    <>
      <Receipt title={sent}>{t('{{who}} can now read it.', { who: t('The agency') })}</Receipt>
      <Inline>
        <Button variant="contained" href={path}>
          {label}
        </Button>
      </Inline>
    </>
  );
}
