import { extname, parse } from 'node:path/posix';
import { buffer } from 'node:stream/consumers';
import { packetParts, type DocumentData, type PacketEntry } from '@hearth/contracts';
import type { Home, HomeVisit, Visit } from '@hearth/server/access';
import { sendPdf } from '@hearth/server/outbox';
import type { Platform } from '@hearth/server/platform';
import type { ServiceLink } from '../services/links';
import { Archive, safeName } from './archive';
import { askParts } from './ask-parts';
import {
  asText,
  homeIndex,
  indexOfHomes,
  said,
  summaryOf,
  type Cover,
  type Filed,
  type FiledPart,
} from './index-document';
import type { Progress } from './runs';

/** A PDF that cannot be made takes half a minute to say so. After three such in a row, a source gets little time until it answers again. */
const STALLS = { afterMs: 10_000, most: 3, thenMs: 3000 };

const lost = {
  failed: { lost: 'Missing from this packet: the file could not be made or fetched.' },
  full: { lost: 'Missing from this packet, which is full. Choose fewer homes or days.' },
};

/** Writes one packet, a file at a time, and no faster than it is read. */
export class Assembly {
  private readonly archive = new Archive();
  private readonly stalls = new Map<string, number>();

  constructor(
    private readonly platform: Platform,
    private readonly links: ServiceLink[],
    private readonly cover: Cover,
    private readonly progress: Progress,
    private readonly signal: AbortSignal,
  ) {}

  async *write(visit: Visit, homes: Home[]) {
    const several = homes.length > 1;
    const summaries = [];
    for (const [place, home] of homes.entries()) {
      const number = String(place + 1).padStart(2, '0');
      const folder = safeName(`${number} ${safeName(home.name, 32)} (${home.number})`, 56);
      const under = several ? `${folder}/` : '';
      const parts = yield* this.writeHome({ ...visit, home }, under);
      await this.addIndex({ ...visit, home }, under, homeIndex(home, parts, this.cover));
      summaries.push(summaryOf(home, folder, parts));
      this.progress.homesDone = place + 1;
      yield* this.archive.drain();
    }
    if (several) await this.addIndex(visit, '', indexOfHomes(summaries, this.cover));
    this.archive.end();
    yield* this.archive.drain();
  }

  private async *writeHome(visit: HomeVisit, under: string) {
    const parts = await askParts(this.links, visit, this.cover);
    const steps = parts.flatMap(({ entries }) => entries.flatMap(({ files }) => files)).length + 1;
    const filedParts: FiledPart[] = [];
    for (const [place, part] of parts.entries()) {
      const folder = `${place + 1} ${packetParts[part.name].title}`;
      const entries = part.entries.map((entry) => ({ ...entry, filed: [] as Filed[] }));
      if (part.state === 'unavailable') this.progress.lost++;
      for (const entry of entries) {
        for (const file of entry.files) {
          const filed = await this.addFile(visit, `${under}${folder}`, entry, file.path);
          entry.filed.push(filed);
          this.progress['lost' in filed ? 'lost' : 'files']++;
          this.progress.homesDone += 1 / steps;
          yield* this.archive.drain();
        }
      }
      filedParts.push({ ...part, folder, entries });
    }
    return filedParts;
  }

  private async addFile(visit: Visit, folder: string, entry: PacketEntry, path: string) {
    if (this.archive.isFull) return lost.full;
    const link = this.links.find(({ name }) => path.startsWith(`/api/${name}/`));
    // By part, since one that is drawn on demand may stall while the service's stored files still come.
    const source = parse(folder).base;
    const file =
      link && (await this.patiently(source, (signal) => link.fetchFile(path, visit, signal)));
    if (!file) return lost.failed;
    const stem = safeName(`${entry.date ?? 'Undated'} ${said(entry.title)}`, 80);
    const extension = safeName(extname(file.name).slice(1), 5) || 'bin';
    const filename = await this.archive.add(`${folder}/${stem}`, extension, file.content);
    return { name: parse(filename).base };
  }

  private async addIndex(visit: Visit | HomeVisit, under: string, document: DocumentData) {
    const pdf = await this.patiently('index', async (signal) => {
      const sent = await sendPdf(this.platform, visit, { name: 'Audit packet', document }, signal);
      return buffer(sent.getStream());
    });
    const content = pdf ?? Buffer.from(asText(document));
    await this.archive.add(`${under}00 Index`, pdf ? 'pdf' : 'txt', content);
  }

  /** Nothing if it fails. */
  private async patiently<Made>(
    source: string,
    make: (signal: AbortSignal) => Promise<Made | undefined>,
  ) {
    const stalls = this.stalls.get(source) ?? 0;
    const began = Date.now();
    const hurry = stalls < STALLS.most ? [] : [AbortSignal.timeout(STALLS.thenMs)];
    const made = await make(AbortSignal.any([this.signal, ...hurry])).catch(() => undefined);
    this.signal.throwIfAborted();
    if (made) this.stalls.delete(source);
    else if (Date.now() - began > STALLS.afterMs) this.stalls.set(source, stalls + 1);
    return made;
  }
}
