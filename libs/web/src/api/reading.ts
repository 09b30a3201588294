import { keepPreviousData, queryOptions, useQuery } from '@tanstack/react-query';
import type { ClientPathsWithMethod, FetchOptions, MethodResponse } from 'openapi-fetch';
import { orCopy } from '../offline/kept-reads';
import { answer, call, type api } from './client';

type Readable = ClientPathsWithMethod<typeof api, 'get'>;
type Params<Path extends Readable> = FetchOptions<Operations[Path]['get']>['params'];

/** What a GET of this path answers. */
export type Answer<Path extends Readable> = MethodResponse<typeof api, 'get', Path>;

export const readQuery = <Path extends Readable>(path: Path, params?: Params<Path>) =>
  queryOptions({
    queryKey: [path, params],
    queryFn: () => orCopy([path, params], () => readNow(path, params)),
  });

export const useRead = <Path extends Readable>(path: Path, params?: Params<Path>) =>
  useQuery(readQuery(path, params));

/** For a list that is searched or paged: the last answer stays on screen until the next is there. */
export const useList = <Path extends Readable>(path: Path, params?: Params<Path>) =>
  useQuery({ ...readQuery(path, params), placeholderData: keepPreviousData });

/** A read that goes to the server, whatever has been read before. */
export const readNow = <Path extends Readable>(path: Path, params?: Params<Path>) =>
  answer(call<Answer<Path>>('get', path, { params }));

/** For a path that is put together, and so unknown to the generated types. */
export const pathQuery = <Data>(path: string, query?: object) => ({
  queryKey: [path, query],
  queryFn: () => answer(call<Data>('get', path, { params: { query } })),
});
