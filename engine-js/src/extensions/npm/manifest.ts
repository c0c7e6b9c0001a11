import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'

/** Also what keeps a name from leading out of `node_modules`. */
export const PACKAGE_NAME = /^(@[\w-][\w.-]*\/)?[\w-][\w.-]*$/

const ranges = z.record(z.string(), z.string()).catch({})
/** True stands for every dependency. npm accepts the field under two names. */
const bundled = z.union([z.boolean(), z.array(z.string())]).catch(false)

export const Manifest = z.object({
  name: z.string().regex(PACKAGE_NAME),
  version: z.string().catch('0.0.0'),
  description: z.string().catch(''),
  dependencies: ranges,
  optionalDependencies: ranges,
  peerDependencies: ranges,
  peerDependenciesMeta: z.record(z.string(), z.object({ optional: z.boolean().optional() })).catch({}),
  bundleDependencies: bundled,
  bundledDependencies: bundled,
  bin: z.union([z.string(), z.record(z.string(), z.string())]).catch({}),
  gypfile: z.boolean().catch(false),
  dsh: z
    .object({ bundle: z.object({ patch: z.string() }) })
    .optional()
    .catch(undefined),
})
export type Manifest = z.infer<typeof Manifest>

export function readManifest(folder: string): Manifest {
  const file = join(folder, 'package.json')
  if (!existsSync(file)) throw new Error('It has no package.json, so it is not an npm package.')
  try {
    return Manifest.parse(JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, '')))
  } catch (error) {
    const fault = error instanceof SyntaxError ? `is not valid JSON: ${error.message}` : 'has no valid "name"'
    throw new Error(`Its package.json ${fault}.`, { cause: error })
  }
}

/** What it cannot run without and does not bring along. Optional dependencies are mostly native helpers. */
export function requirementsOf(manifest: Manifest): [name: string, range: string][] {
  const peers = Object.entries(manifest.peerDependencies).filter(
    ([name]) => !manifest.peerDependenciesMeta[name]?.optional,
  )
  const bundle = manifest.bundleDependencies || manifest.bundledDependencies || []
  const brought = bundle === true ? Object.keys(manifest.dependencies) : bundle
  return Object.entries({ ...Object.fromEntries(peers), ...manifest.dependencies }).filter(
    ([name]) => !Object.hasOwn(manifest.optionalDependencies, name) && !brought.includes(name),
  )
}
