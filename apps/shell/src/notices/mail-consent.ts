import { answer, api } from '@hearth/web';

export const agreeToMail = (providerId: string) =>
  answer(
    api.POST('/api/provider-records/providers/{providerId}/mail-consent', {
      params: { path: { providerId } },
    }),
  );
