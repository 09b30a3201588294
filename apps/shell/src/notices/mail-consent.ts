import { answer, api } from '@hearth/web';

/** Agrees for the home, and saves this person's own choice with it. */
export async function agreeToMail(providerId: string, choice: { unwanted?: [] }): Promise<void> {
  const params = { path: { providerId } };
  await answer(api.POST('/api/provider-records/providers/{providerId}/mail-consent', { params }));
  await answer(api.PUT('/api/account/reminders', { body: choice }));
}
