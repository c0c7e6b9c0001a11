import type { NamedFile } from './dictionary.ts'
import type { Progress } from './methods.ts'
import type { Pin, Pins } from './pinned.ts'
import { ROLES, sha256Of, type ModelFiles } from './store.ts'

/** A slow line is fine, and a silent one is not. */
const SILENCE_MS = 60_000

/** As people type it: with or without a scheme or a last slash. */
export function hubAt(address: string): string {
  const url = URL.parse(address.includes('://') ? address.trim() : `https://${address.trim()}`)
  if (url === null || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw new Error('A mirror must be a plain web address, such as https://hf-mirror.com.')
  }
  return `${url.origin}${url.pathname.replace(/\/+$/, '')}`
}

/** Whoever serves them, only the pinned bytes are taken. */
export async function download(hub: string, pins: Pins, report: (progress: Progress) => void): Promise<ModelFiles> {
  const total = ROLES.reduce((sum, role) => sum + pins[role].bytes, 0)
  let [bytes, reportedPercent] = [0, 0]
  const onBytes = (count: number): void => {
    const percent = Math.floor(((bytes += count) * 100) / total)
    if (percent > reportedPercent) report({ bytes, total })
    reportedPercent = percent
  }
  report({ bytes, total })
  return {
    detector: await downloadOne(hub, pins.detector, onBytes),
    recogniser: await downloadOne(hub, pins.recogniser, onBytes),
    dictionary: await downloadOne(hub, pins.dictionary, onBytes),
  }
}

async function downloadOne(hub: string, pin: Pin, onBytes: (count: number) => void): Promise<NamedFile> {
  const name = pin.path.replace(/\/resolve\/[^/]+/, '')
  const stop = new AbortController()
  const silence = setTimeout(() => stop.abort(new Error(`nothing came for ${SILENCE_MS / 1000} s`)), SILENCE_MS)
  const chunks: Uint8Array[] = []
  let size = 0
  try {
    const response = await fetch(`${hub}/${pin.path}`, { signal: stop.signal })
    if (!response.ok) throw new Error(`it answered HTTP ${response.status}`)
    for await (const chunk of response.body ?? []) {
      silence.refresh()
      chunks.push(chunk)
      if ((size += chunk.length) > pin.bytes) break
      onBytes(chunk.length)
    }
  } catch (error) {
    const { message, code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException
    const failure = `${name} could not be downloaded from ${new URL(hub).host}: ${message || code}.`
    throw new Error(`${failure} Try a mirror, or a folder that has the models.`, { cause: error })
  } finally {
    clearTimeout(silence)
    stop.abort()
  }
  const content = Buffer.concat(chunks)
  if (sha256Of(content) !== pin.sha256) {
    throw new Error(`${name} from ${new URL(hub).host} does not match its checksum, so nothing was installed.`)
  }
  return { name, content }
}
