// What screens ask of the browser while they are drawn. The server knows only what the cookies say.
let cookies: Record<string, string | undefined> = {};

export const answerFrom = (sent: typeof cookies) => void (cookies = sent);

export const localStorage = { getItem: (name: string) => cookies[name] ?? null };
export const matchMedia = () => ({ matches: false });
