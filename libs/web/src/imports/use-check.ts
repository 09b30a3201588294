import { importLimit } from '@hearth/contracts';
import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import { answer, call } from '../api/client';
import { fileBody } from '../files/file-body';

export const sendFile = async <Result>(
  path: string,
  file: File,
  query?: object,
  signal?: AbortSignal,
) =>
  answer(call<Result>('post', path, { params: { query }, signal, ...fileBody(file, importLimit) }));

/**
 * Sends a file to be looked at, again when `query` changes, and calls the work off when nobody waits for it.
 * Not a query, since that would upload the file again whenever reads are refreshed.
 */
export function useCheck<Result>(path: string, file: File, query?: object) {
  const check = useMutation({
    mutationFn: (signal: AbortSignal) => sendFile<Result>(path, file, query, signal),
    gcTime: 0,
  });
  const { mutate } = check;
  useEffect(() => {
    const waiting = new AbortController();
    mutate(waiting.signal);
    return () => waiting.abort();
  }, [mutate, path, file, query]);
  return check;
}
