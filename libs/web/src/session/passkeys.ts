import { phrased } from '@hearth/contracts';
import {
  browserSupportsWebAuthn,
  startAuthentication,
  startRegistration,
  WebAuthnError,
  type PublicKeyCredentialCreationOptionsJSON as ToMake,
  type PublicKeyCredentialRequestOptionsJSON as ToUse,
} from '@simplewebauthn/browser';
import { Refusal } from '../api/client';

/** What the gateway asks of a device. */
interface Ceremony {
  origin: string;
  options: object;
}

const isIpAddress = (hostname: string) => /^([\d.]+|\[.*\])$/.test(hostname);

/** Why no passkey can work on this page, if none can. A browser's own words for it help nobody. */
function obstacle(origin: string) {
  if (isIpAddress(new URL(origin).hostname))
    return 'Passkeys need the portal to have a name, and its address is a number. Use your password.';
  if (origin !== window.location.origin)
    return phrased('Passkeys work only at {{origin}}. Open the portal there.', { origin });
  if (!window.isSecureContext)
    return 'Passkeys need a secure address, one that starts with https. Use your password.';
  return browserSupportsWebAuthn()
    ? undefined
    : 'This browser cannot use passkeys. Use your password.';
}

async function withDevice<Result>(origin: string, ask: () => Promise<Result>, declined: string) {
  const why = obstacle(origin);
  if (why) throw new Refusal(400, why);
  return ask().catch((error: unknown) => {
    const hasOne =
      error instanceof WebAuthnError && error.code === 'ERROR_AUTHENTICATOR_PREVIOUSLY_REGISTERED';
    throw new Refusal(400, hasOne ? 'This device already has a passkey for your login.' : declined);
  });
}

export const makePasskey = ({ origin, options }: Ceremony) =>
  withDevice(
    origin,
    () => startRegistration({ optionsJSON: options as ToMake }),
    'No passkey was made. Check that this device has a screen lock, and try again.',
  );

export const showPasskey = ({ origin, options }: Ceremony) =>
  withDevice(
    origin,
    () => startAuthentication({ optionsJSON: options as ToUse }),
    'No passkey was used. Try again, or use your password. You can add a passkey under My login.',
  );
