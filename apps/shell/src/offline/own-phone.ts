import { accountPaths } from '@hearth/gateway-contract';
import { answer, api, queryClient, SESSION_KEY, watched } from '@hearth/web';

export const ownPhonePath = `${accountPaths.myLogin}?tab=phone`;

/** Whether this phone has all that it needs to open with no signal. */
export const ready = watched(false);

/** In the browser's storage, once a person has said that others use this phone. */
export const sharedKey = (userId: string) => `shared phone ${userId}`;

export async function markPhone(ownDevice: boolean, currentPassword?: string | null) {
  await answer(api.PUT('/api/session/own-device', { body: { ownDevice, currentPassword } }));
  await queryClient.invalidateQueries({ queryKey: SESSION_KEY });
}
