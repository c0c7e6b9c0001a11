import { hash } from 'node:crypto'
import { existsSync, globSync, readFileSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { gzipSync } from 'node:zlib'
import { serveOnLoopback } from './loopback.ts'

const ROOT = resolve(import.meta.dirname, '../../..')

/** A gzipped ustar archive, written here so that it can hold what no packer would write. `{ link }` is a link. */
export function tarball(files) {
  const blocks = Object.entries(files).flatMap(([name, content]) => {
    const body = Buffer.from(typeof content === 'object' && 'link' in content ? '' : content)
    const path = `package/${name}`
    const cut = path.lastIndexOf('/')
    const header = Buffer.alloc(512)
    const fields = { 0: path.slice(cut + 1), 100: '0000644', 124: body.length.toString(8).padStart(11, '0') }
    const kind = typeof content === 'object' && 'link' in content ? `2${content.link}` : '0'
    const more = { 148: '        ', 156: kind, 257: 'ustar\u000000', 345: path.slice(0, cut) }
    for (const [at, text] of Object.entries({ ...fields, ...more })) header.write(text, Number(at))
    header.write(
      `${header
        .reduce((sum, byte) => sum + byte)
        .toString(8)
        .padStart(6, '0')}\0`,
      148,
    )
    return [header, body, Buffer.alloc(-body.length & 511)]
  })
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]), { level: 1 })
}

export const release = (manifest, files = {}) => ({
  manifest: { version: '1.0.0', type: 'module', ...manifest },
  files,
})

/** Every copy of a real package that this project has installed, without its types and maps. */
function installed(name) {
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'))
  const folders = Object.keys(packages).filter(path => path.endsWith(`node_modules/${name}`))
  return folders
    .map(path => join(ROOT, path))
    .filter(existsSync)
    .map(folder => {
      const paths = globSync('**', { cwd: folder, exclude: ['node_modules/**', '**/*.{ts,cts,mts,map}'] })
      const files = paths
        .filter(path => statSync(join(folder, path)).isFile())
        .map(path => [path, readFileSync(join(folder, path))])
      return {
        manifest: JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')),
        files: Object.fromEntries(files),
      }
    })
}

/** An npm registry on loopback, with the given releases and the real packages in node_modules. */
export async function startRegistry(releases = []) {
  const registry = { url: '', downloads: [] }
  const tarballs = []
  registry.url = await serveOnLoopback((request, response) => {
    const name = decodeURIComponent(request.url.slice(1))
    if (name.startsWith('-/')) {
      const { id, bytes } = tarballs[Number(name.slice(2))]
      registry.downloads.push(id)
      return response.end(bytes)
    }
    const own = releases.filter(({ manifest }) => manifest.name === name)
    const versions = (own.length > 0 ? own : installed(name)).map(({ manifest, files }) => {
      const bytes = tarball({ 'package.json': JSON.stringify(manifest), ...files })
      const index = tarballs.push({ id: `${name}@${manifest.version}`, bytes }) - 1
      const dist = { tarball: `${registry.url}/-/${index}`, integrity: `sha512-${hash('sha512', bytes, 'base64')}` }
      return [manifest.version, { ...manifest, dist: { ...dist, ...manifest.dist } }]
    })
    if (versions.length === 0) return response.writeHead(404).end()
    return response.end(
      JSON.stringify({ 'dist-tags': { latest: versions.at(-1)[0] }, versions: Object.fromEntries(versions) }),
    )
  })
  return registry
}
