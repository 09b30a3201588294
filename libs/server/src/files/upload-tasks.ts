// The entry point of the threads that look into uploads. Each loads only what it is asked for.
import { Piscina } from 'piscina';
import type { HeicOrder, Pixels } from './heic';

export async function decodeHeic(order: HeicOrder): Promise<Pixels> {
  const pixels = await (await import(/* webpackChunkName: 'heic' */ './heic')).decode(order);
  const moved = {
    [Piscina.transferableSymbol]: [pixels.data.buffer],
    [Piscina.valueSymbol]: pixels,
  };
  return Piscina.move(moved as never) as unknown as Pixels;
}

/** The paths inside a compound file, which is what Office saved before 2007. */
export async function listCompound(bytes: Uint8Array): Promise<string[]> {
  const { default: cfb } = await import('cfb');
  const { FullPaths } = cfb.parse(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  return FullPaths.map((path) => path.slice(path.indexOf('/') + 1));
}
