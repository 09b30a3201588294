export const isLoopback = ({ hostname }: URL) =>
  /^(localhost|127(\.\d{1,3}){3}|\[::1\])$/i.test(hostname);

/** Whether a secret may be sent there. */
export const isPrivateEnough = (url: URL) => url.protocol === 'https:' || isLoopback(url);
