import { createRequire } from 'node:module';

export interface HeicOrder {
  bytes: Uint8Array;
  /** Each square of this many pixels a side becomes one. */
  shrink: number;
  channels: 3 | 4;
}

export interface Pixels {
  data: Uint8Array;
  raw: { width: number; height: number; channels: 3 | 4 };
}

interface Plane {
  width: number;
  height: number;
  stride: number;
  /** A view of the decoder's own memory. */
  data: Uint8Array;
}

interface Libheif {
  HeifDecoder: new () => {
    decode(bytes: Uint8Array): { handle: unknown; is_primary(): boolean }[];
  };
  heif_colorspace: Record<string, unknown>;
  heif_chroma: Record<string, unknown>;
  heif_js_decode_image2(...handleAndFormat: unknown[]): Promise<{ channels?: Plane[] }>;
}

const libheif = createRequire(__filename)('libheif-js/wasm-bundle') as Libheif;

/** Averages while it copies, so that the whole picture is never held a second time. */
function shrunk({ data: source, stride, ...size }: Plane, { shrink, channels }: HeicOrder): Pixels {
  const [width, height] = [Math.floor(size.width / shrink), Math.floor(size.height / shrink)];
  const data = new Uint8Array(width * height * channels);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      for (let channel = 0; channel < channels; channel++) {
        const corner = (y * stride + x * channels) * shrink + channel;
        let sum = 0;
        for (let down = 0; down < shrink; down++)
          for (let right = 0; right < shrink; right++)
            sum += source[corner + down * stride + right * channels] ?? 0;
        data[to++] = sum / (shrink * shrink) + 0.5;
      }
    }
  }
  return { data, raw: { width, height, channels } };
}

/**
 * The main picture, upright. libheif-js's own `display` would take twice the memory. It frees nothing,
 * since each photo has a new thread.
 */
export async function decode(order: HeicOrder): Promise<Pixels> {
  const pictures = new libheif.HeifDecoder().decode(order.bytes);
  const { channels: [plane] = [] } = await libheif.heif_js_decode_image2(
    pictures.find((picture) => picture.is_primary())?.handle,
    libheif.heif_colorspace['heif_colorspace_RGB'],
    libheif.heif_chroma[`heif_chroma_interleaved_${order.channels === 4 ? 'RGBA' : 'RGB'}`],
  );
  if (!plane) throw new Error('The picture could not be decoded');
  return shrunk(plane, order);
}
