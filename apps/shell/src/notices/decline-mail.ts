import type { Caller } from '@hearth/contracts';
import { noticeChoices } from '@hearth/domains';
import { answer, api } from '@hearth/web';

export async function declineMail(caller: Caller): Promise<void> {
  const unwanted = noticeChoices(caller).flatMap((kind) => (kind.alwaysMailed ? [] : kind.name));
  await answer(api.PUT('/api/account/reminders', { body: { unwanted } }));
}
