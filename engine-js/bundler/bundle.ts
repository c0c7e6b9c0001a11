import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { build, type Plugin } from 'esbuild'
import { engineNotices } from './notices.ts'
import { addOnnxRuntime } from './onnx-runtime.ts'
import { patchedSources } from './patches.ts'

const root = resolve(import.meta.dirname, '../..')
const shims = join(root, 'engine-js/src/shims')

/** What just-bash loads only for commands that the simulated phone does not offer. */
const UNUSED_BY_SIMULATOR = /^(@mongodb-js\/zstd|node-liblzma|sql\.js|typescript|run|guarded-fetch)$/

/** Through its `z` export, esbuild keeps all of zod, with every language of its messages. */
function withShakableZod(source: string): string {
  return source.replace(/import \{ (?:z as )?(z\S*) \} from "zod(?:\/v4)?"/, 'import * as $1 from "zod"')
}

function patchPlugin(): Plugin {
  const sources = patchedSources(join(root, 'patches'), join(root, 'node_modules'))
  return {
    name: 'patches',
    setup(bundler) {
      bundler.onResolve({ filter: /^#shims\// }, ({ path }) => ({ path: join(shims, `${path.slice(7)}.ts`) }))
      bundler.onResolve({ filter: UNUSED_BY_SIMULATOR }, () => ({ external: true }))
      bundler.onLoad({ filter: /(@deepseek-ai|@ai-sdk|turndown).*\.js$/ }, ({ path }) => ({
        contents: withShakableZod(sources.get(path) ?? readFileSync(path, 'utf8')),
      }))
    },
  }
}

const outdir = join(root, 'build/engine')
rmSync(outdir, { recursive: true, force: true })
mkdirSync(outdir, { recursive: true })
const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: { main: 'engine-js/src/main.ts', ocr: 'engine-js/src/ocr/main.ts' },
  outdir,
  outExtension: { '.js': '.mjs' },
  chunkNames: 'chunks/[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node24',
  minifyWhitespace: true,
  minifySyntax: true,
  metafile: true,
  // CommonJS dependencies require Node's own modules at run time.
  banner: {
    js: "import{createRequire as __requireFrom}from'node:module';const require=__requireFrom(import.meta.url);",
  },
  plugins: [patchPlugin()],
  logLevel: 'error',
})
addOnnxRuntime(root, outdir)
writeFileSync(join(root, 'build/engine-meta.json'), JSON.stringify(metafile))
writeFileSync(join(outdir, 'NOTICES.txt'), engineNotices(root, metafile, UNUSED_BY_SIMULATOR))
