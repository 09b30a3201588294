import bowser from 'bowser';

/** Like "Safari on iOS". */
export function deviceOf(userAgent: string | undefined): string | null {
  const { browser, os } = bowser.parse(userAgent?.slice(0, 400) || '-');
  return browser.name && os.name ? `${browser.name} on ${os.name}`.slice(0, 80) : null;
}
