import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { parseDocument } from 'yaml'
import * as z from 'zod'
import type { Manifest } from '../npm/manifest.ts'

const Inserted = z.object({
  name: z.string(),
  config: z.record(z.string(), z.unknown()).nullish(),
  disabled: z.boolean().optional(),
})
const Patch = z.array(z.object({ id: z.string().optional(), insert: z.array(Inserted).optional() }))

/**
 * Writes the module through which the plugin is loaded, and returns what of it is left out.
 * A dsh bundle lists its rows in a patch file. Any other package is one row itself.
 */
export function prepare(folder: string, { name, dsh }: Manifest, config: object | undefined): string[] {
  const root = join(folder, 'node_modules', name)
  const patch = dsh ? readPatch(join(root, join('/', dsh.bundle.patch))) : [{ insert: [{ name }] }]
  const rows = patch.flatMap(({ insert = [] }): z.infer<typeof Inserted>[] => insert).filter(row => !row.disabled)
  if (rows.length === 0) throw new Error('Its bundle adds no plugin.')
  const imports = rows.map((row, index) => {
    const specifier = row.name.startsWith('.') ? `./node_modules/${name}/${row.name}` : row.name
    return `[await import(${JSON.stringify(specifier)}), ${JSON.stringify({ ...row.config, ...(index === 0 && config) })}]`
  })
  writeFileSync(join(folder, 'rows.mjs'), `export default [${imports.join(', ')}]\n`)
  return patch.flatMap(entry => ('id' in entry ? [`Its change to dsh's own "${entry.id}" is not applied.`] : []))
}

function readPatch(file: string): z.infer<typeof Patch> {
  if (!existsSync(file)) throw new Error(`Its bundle's patch file, ${basename(file)}, is missing.`)
  const document = parseDocument(readFileSync(file, 'utf8'))
  if (document.warnings.some(({ code }) => code === 'TAG_RESOLVE_FAILED')) {
    throw new Error("Its bundle has !!js expressions, which need dsh's own loader.")
  }
  const patch = document.errors.length === 0 ? Patch.safeParse(document.toJS()).data : undefined
  if (patch === undefined) throw new Error("Its bundle's patch file is not a YAML list of rows.")
  return patch
}
