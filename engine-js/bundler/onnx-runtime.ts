import { hash } from 'node:crypto'
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { brotliCompressSync, constants } from 'node:zlib'

/** Puts OCR's WebAssembly beside the bundle, at a sixth of its size. That is slow, so the result is kept. */
export function addOnnxRuntime(root: string, outdir: string): void {
  const wasm = readFileSync(join(root, 'node_modules/onnxruntime-web/dist/ort-wasm-simd-threaded.wasm'))
  const cache = join(root, 'node_modules/.cache/handset')
  const compressed = join(cache, `${hash('sha256', wasm)}.br`)
  if (!existsSync(compressed)) {
    const params = { [constants.BROTLI_PARAM_QUALITY]: 10, [constants.BROTLI_PARAM_LGWIN]: 24 }
    mkdirSync(cache, { recursive: true })
    writeFileSync(`${compressed}.${process.pid}`, brotliCompressSync(wasm, { params }))
    renameSync(`${compressed}.${process.pid}`, compressed)
  }
  copyFileSync(compressed, join(outdir, 'onnxruntime.wasm.br'))
}
