// A program of its own, so that its work holds up no conversation, and its memory goes with it.
import { Console } from 'node:console'
import { readFileSync } from 'node:fs'
import { brotliDecompressSync } from 'node:zlib'
import { parse } from '../wire/parse.ts'
import { Peer, RpcCode, RpcError } from '../wire/peer.ts'
import { download, hubAt } from './download.ts'
import { modelsIn } from './folder.ts'
import { readerRequests } from './methods.ts'
import { useRuntime } from './network.ts'
import { PINNED } from './pinned.ts'
import type { Reader } from './reader.ts'
import { install, installedReader } from './store.ts'

// Standard output carries frames and nothing else.
globalThis.console = new Console(process.stderr)
useRuntime(brotliDecompressSync(readFileSync(new URL('onnxruntime.wasm.br', import.meta.url))))

const peer = new Peer(process.stdout)
let reader: Reader | undefined

async function answer(method: string, params: unknown): Promise<unknown> {
  switch (method) {
    case 'ocr/read': {
      const { folder, kind, width, height, grey } = parse(readerRequests[method].params, params, method)
      const pixels = Buffer.from(grey, 'base64')
      if (pixels.length !== width * height) throw new RpcError(RpcCode.invalidParams, 'grey must have a byte a pixel.')
      reader ??= await installedReader(folder)
      return { lines: await reader.read({ width, height, pixels }, kind) }
    }
    case 'ocr/download': {
      const { folder, hub } = parse(readerRequests[method].params, params, method)
      const source = hubAt(hub)
      return install(folder, source, await download(source, PINNED, progress => peer.notify('ocr/progress', progress)))
    }
    case 'ocr/copy': {
      const { folder, from } = parse(readerRequests[method].params, params, method)
      return install(folder, from, modelsIn(from))
    }
    default:
      throw new RpcError(RpcCode.unknownMethod, `The reader has no method ${method}.`)
  }
}

// Ctrl-C reaches the whole process group, and it is for the host to decide what stops.
process.on('SIGINT', () => {})
process.stdout.on('error', () => process.exit(0))
await peer.listen(process.stdin, { request: answer, notification() {} })
process.exit(0)
