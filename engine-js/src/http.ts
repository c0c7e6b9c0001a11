import type * as Http from 'node:http'
import type { Transform } from 'node:stream'
import { createBrotliDecompress, createUnzip } from 'node:zlib'

/** Not an import: that, like `fetch`, loads undici, which takes a tenth of the engine's start. */
export function clientFor(url: URL): Pick<typeof Http, 'get' | 'request'> {
  return process.getBuiltinModule(url.protocol === 'https:' ? 'node:https' : 'node:http') as typeof Http
}

const DECOMPRESSORS = new Map<string, () => Transform>([
  ['gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
])

/** Undefined for a content encoding that is none, or unknown. */
export function decompressorFor(encoding = ''): Transform | undefined {
  return DECOMPRESSORS.get(encoding.toLowerCase())?.()
}
