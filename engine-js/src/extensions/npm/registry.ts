import { createHash } from 'node:crypto'
import maxSatisfying from 'semver/ranges/max-satisfying.js'
import satisfies from 'semver/functions/satisfies.js'
import * as z from 'zod'
import { Manifest, PACKAGE_NAME } from './manifest.ts'

export const MAX_DOWNLOAD_BYTES = 50 * 1024 * 1024
const DOWNLOAD_MS = 120_000

const Listing = z.object({
  'dist-tags': z.record(z.string(), z.string()).catch({}),
  versions: z.record(z.string(), z.unknown()),
})

const Release = Manifest.extend({
  dist: z.object({
    tarball: z.url({ protocol: /^https?$/ }),
    integrity: z.string().optional(),
    shasum: z.string().optional(),
  }),
})
export type Release = z.infer<typeof Release>

/** An npm registry, read as npm reads it. Android has Node but no npm. */
export class Registry {
  private readonly url: string
  private readonly listings = new Map<string, Promise<z.infer<typeof Listing>>>()

  constructor(url: string) {
    this.url = url.replace(/\/+$/, '')
  }

  /** `range` may also be a tag, or an `npm:` alias. */
  async release(name: string, range: string): Promise<Release> {
    if (!PACKAGE_NAME.test(name)) throw new Error(`"${name}" is not the name of an npm package.`)
    if (range.startsWith('npm:')) return this.release(...splitSpec(range.slice(4)))
    if (/[:/]/.test(range)) throw new Error(`It needs ${name} from ${range}, and only the registry is installed from.`)
    const { 'dist-tags': tags, versions } = await this.listing(name)
    const preferred = tags.latest !== undefined && satisfies(tags.latest, range) ? tags.latest : undefined
    const version = Object.hasOwn(tags, range)
      ? tags[range]
      : (preferred ?? maxSatisfying(Object.keys(versions), range))
    const release = Release.safeParse(versions[version ?? '']).data
    if (release === undefined) throw new Error(`The registry has no version of ${name} that fits ${range}.`)
    return release
  }

  async tarball({ name, version, dist }: Release): Promise<Buffer> {
    const integrity = dist.integrity ?? (dist.shasum && `sha1-${Buffer.from(dist.shasum, 'hex').toString('base64')}`)
    if (!integrity) throw new Error(`The registry gives no checksum for ${name}@${version}.`)
    const bytes = await download(dist.tarball, `${name}@${version}`)
    checkIntegrity(bytes, integrity, `${name}@${version}`)
    return bytes
  }

  private listing(name: string): Promise<z.infer<typeof Listing>> {
    const listing =
      this.listings.get(name) ??
      download(`${this.url}/${name.replace('/', '%2f')}`, name, 'application/vnd.npm.install-v1+json').then(bytes => {
        try {
          return Listing.parse(JSON.parse(bytes.toString()))
        } catch {
          throw new Error(`${new URL(this.url).host} does not answer as an npm registry does.`)
        }
      })
    this.listings.set(name, listing)
    return listing
  }
}

/** `name@range`, where a scope also starts with "@". */
export function splitSpec(spec: string): [name: string, range: string] {
  const at = spec.indexOf('@', 1)
  return at < 0 ? [spec, 'latest'] : [spec.slice(0, at), spec.slice(at + 1) || 'latest']
}

export function integrityOf(bytes: Buffer, algorithm = 'sha512'): string {
  return `${algorithm}-${createHash(algorithm).update(bytes).digest('base64')}`
}

/** Against the strongest of the hashes that are given. */
export function checkIntegrity(bytes: Buffer, integrity: string, what: string): void {
  const hashes = integrity.trim().split(/\s+/)
  const algorithm = ['sha512', 'sha384', 'sha256', 'sha1'].find(name => hashes.some(h => h.startsWith(`${name}-`)))
  if (algorithm === undefined) throw new Error(`The checksum of ${what} must look like sha512-….`)
  if (!hashes.includes(integrityOf(bytes, algorithm))) throw new Error(`${what} does not match its checksum.`)
}

async function download(url: string, what: string, accept = '*/*'): Promise<Buffer> {
  const { host } = new URL(url)
  const unreachable = (error: Error): never => {
    throw new Error(`${what} could not be downloaded from ${host}: ${((error.cause ?? error) as Error).message}.`)
  }
  const response = await fetch(url, { headers: { accept }, signal: AbortSignal.timeout(DOWNLOAD_MS) }).catch(
    unreachable,
  )
  if (response.status === 404) throw new Error(`${host} has no package ${what}.`)
  if (!response.ok) throw new Error(`${host} answered HTTP ${response.status} for ${what}.`)
  return readAll(response).catch(unreachable)
}

async function readAll({ body }: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of body ?? []) {
    if ((size += chunk.length) > MAX_DOWNLOAD_BYTES) throw new Error('it is over the limit of 50 MiB')
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}
