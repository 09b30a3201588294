import { useState } from 'react';
import { FirstQuestion } from './FirstQuestion';
import { useUnread } from './unread';

/** The question has a second step, which comes when the server no longer asks for the first. */
export function Asking() {
  const toBeAsked = useUnread()?.toBeAsked;
  const [stage, setStage] = useState<'asking' | 'done'>();
  if (toBeAsked && !stage) setStage('asking');
  return stage === 'asking' && <FirstQuestion onDone={() => setStage('done')} />;
}
