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
    decoder: unknown;
    decode(bytes: Uint8Array): { handle: unknown; is_primary(): boolean; free(): void }[];
  };
  heif_colorspace: Record<string, unknown>;
  heif_chroma: Record<string, unknown>;
  heif_js_decode_image2(
    ...handleAndFormat: unknown[]
  ): Promise<{ image?: unknown; channels?: Plane[] }>;
  heif_image_release(image: unknown): void;
  heif_context_free(context: unknown): void;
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

/** The main picture, upright. libheif-js's own `display` would take twice the memory. */
export async function decode(order: HeicOrder): Promise<Pixels> {
  const file = new libheif.HeifDecoder();
  const pictures = file.decode(order.bytes);
  try {
    const main = pictures.find((picture) => picture.is_primary());
    const { image, channels: [plane] = [] } = await libheif.heif_js_decode_image2(
      main?.handle,
      libheif.heif_colorspace['heif_colorspace_RGB'],
      libheif.heif_chroma[`heif_chroma_interleaved_${order.channels === 4 ? 'RGBA' : 'RGB'}`],
    );
    if (!plane) throw new Error('The picture could not be decoded');
    const pixels = shrunk(plane, order);
    libheif.heif_image_release(image);
    return pixels;
  } finally {
    for (const picture of pictures) picture.free();
    libheif.heif_context_free(file.decoder);
  }
}
