import { onDemand } from '@hearth/web';
import { useState } from 'react';
import { useUnread } from './unread';

const FirstQuestion = onDemand(
  async () => (await import('./FirstQuestion')).FirstQuestion,
  () => null,
);

/** The question has a second step, which comes when the server no longer asks for the first. */
export function Asking() {
  const toBeAsked = useUnread()?.toBeAsked;
  const [stage, setStage] = useState<'asking' | 'done'>();
  if (toBeAsked && !stage) setStage('asking');
  return stage === 'asking' && <FirstQuestion onDone={() => setStage('done')} />;
}
