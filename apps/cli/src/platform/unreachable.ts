import { PlainError } from '@hearth/server/platform';

export const unreachable = (what: string) => (error: NodeJS.ErrnoException) => {
  throw new PlainError(
    `${what} cannot be reached: ${error.message.replace(/\.$/, '') || error.code}.`,
  );
};
