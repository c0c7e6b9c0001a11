import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { HOME, scratch, start } from '../support/engine.ts'
import { call, lastResult, say, toolNames } from '../support/model.ts'
import { release, startRegistry, tarball } from '../support/registry.ts'

const tool = (name, body, imports = '') => ({
  'index.js': `import { defineTool } from '@deepseek-ai/dsh-tools'
    ${imports}
    export const inject = ['tools']
    export const apply = (ctx, config) => void ctx.tools.register(defineTool({
      name: '${name}', description: 'A test.', parameters: {},
      output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
      async execute() { ${body} },
    }))`,
})

let nextId = 0

async function install(engine, registry, source, more = {}) {
  const id = `p${++nextId}`
  const about = await engine.request('extensions/install', {
    id,
    source,
    registry: registry.url,
    isPlugin: true,
    ...more,
  })
  return { id, ...about, folder: join(engine.folder, 'engine/packages', id) }
}

const mount = (engine, ...plugins) =>
  engine.request('extensions/update', { skills: [], servers: [], plugins: plugins.map(({ id }) => id) })

test('plugins come from npm with what they need, load on demand, pass the gate and leave with no restart', async () => {
  const registry = await startRegistry([
    release({ name: 'word', version: '1.2.0' }, { 'index.js': 'export default "one"' }),
    release({ name: 'word', version: '2.0.0' }, { 'index.js': 'export default "two"' }),
    release({ name: 'echo', dependencies: { word: '2', dice: '*' } }, { 'index.js': 'export { default } from "word"' }),
    release(
      {
        name: 'dice',
        dependencies: { word: '^1.0.0', echo: 'latest' },
        optionalDependencies: { absent: '1' },
        scripts: { postinstall: 'touch ran' },
        dsh: { bundle: { patch: './patch.yml' } },
      },
      {
        ...tool(
          'roll',
          'return [word, echo, config.sides, config.dice].join()',
          'import word from "word"; import echo from "echo"',
        ),
        'patch.yml': '- {id: tools, disabled: true}\n- insert: [{id: dice, name: dice, config: {sides: 6, dice: 1}}]',
      },
    ),
  ])
  const create = { command: 'create', path: `${HOME}/a.txt`, file_text: 'hello' }
  const script = [call('roll'), say('Done.'), call('str_replace_editor', create), say('Done.'), call('roll')]
  const { engine, model, phone } = await start(script)
  const dice = await install(engine, registry, 'dice', { config: { dice: 2 } })
  expect(dice).toMatchObject({ version: '1.0.0', packages: 4, warnings: [expect.stringContaining('"tools"')] })
  expect(existsSync(join(dice.folder, 'node_modules/dice/ran'))).toBe(false)
  const editor = await install(engine, registry, '@deepseek-ai/dsh-tool-str-replace-editor@0.1.0-rc.8')
  await mount(engine, dice, editor)

  await engine.turn('go')
  expect([toolNames(model.requests[0]).includes('roll'), lastResult(model)]).toEqual([false, 'one,two,6,2'])
  await engine.turn('go')
  expect(readFileSync(join(phone, create.path), 'utf8')).toBe('hello')
  expect(engine.sent('approval/request').map(({ toolName }) => toolName)).toEqual(['roll', 'str_replace_editor'])
  await mount(engine, editor)
  await engine.turn('go')
  expect(lastResult(model)).toContain('unknown tool')
})

test('a bundled dependency is not looked for in the registry, unless the package is a folder', async () => {
  const manifest = { name: 'kit', dependencies: { own: '1' }, bundledDependencies: ['own'] }
  const files = {
    ...tool('show', 'return own', 'import own from "own"'),
    'node_modules/own/index.js': 'export default "mine"',
  }
  const registry = await startRegistry([release(manifest, files)])
  const { engine, model } = await start([call('show')])
  await mount(engine, await install(engine, registry, 'kit'))
  await engine.turn('go')
  expect(lastResult(model)).toBe('mine')

  const folder = scratch()
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest))
  await expect(install(engine, registry, folder)).rejects.toThrow('has no package own')
})

test('what cannot be trusted or cannot load is refused, with the cause', async () => {
  const registry = await startRegistry([
    release({ name: 'addon', dependencies: { 'node-gyp-build': '4' } }),
    release({ name: 'uses-addon', dependencies: { addon: '1' } }),
    release({ name: 'hidden' }, { 'data.bin': '\u007fELF' }),
    release({ name: 'swapped', dist: { integrity: 'sha512-AAAA' } }),
    release({ name: 'climbs' }, { '../../out.js': '' }),
    release({ name: 'linked' }, { 'index.js': { link: 'other.js' } }),
    release({ name: 'from-git', dependencies: { a: 'github:a/b' } }),
    release({ name: 'odd-name', dependencies: { '../a': '1' } }),
    release({ name: 'no-patch', dsh: { bundle: { patch: './patch.yml' } } }),
    release({ name: 'web-only' }, { 'index.js': 'import "react"' }),
    release({ name: 'waits' }, { 'index.js': 'export const inject = ["webServer"]; export function apply() {}' }),
    release({ name: 'throws' }, { 'index.js': 'export function apply() { throw new Error("no luck") }' }),
    release({ name: 'shadows' }, tool('sms_send', '')),
  ])
  const { engine } = await start([])
  const file = join(engine.folder, 'a.tgz')
  writeFileSync(file, tarball({ 'package.json': '{"name": "a"}' }).subarray(0, 40))
  for (const [source, cause, more] of [
    ['uses-addon', 'native code, which Handset does not install: addon builds an addon'],
    ['hidden', 'hidden/data.bin'],
    ['swapped', 'swapped@1.0.0 does not match its checksum'],
    ['climbs', 'leads out of it'],
    ['linked', 'has a link'],
    ['from-git', 'only the registry'],
    ['odd-name', 'not the name of an npm package'],
    ['missing', 'has no package missing'],
    ['hidden@2', 'no version of hidden that fits 2'],
    [file, 'is damaged'],
    [file, 'does not match its checksum', { integrity: 'sha256-AAAA' }],
    [join(engine.folder, 'phone'), 'no package.json'],
    ['no-patch', 'patch file, patch.yml, is missing'],
    ['web-only', "Cannot find package 'react'"],
    ['waits', 'services that Handset does not have: webServer'],
    ['throws', 'no luck'],
    ['shadows', 'sms_send'],
  ]) {
    const trial = install(engine, registry, source, more).then(({ id }) =>
      engine.request('extensions/try-plugin', { id }),
    )
    await expect(trial).rejects.toThrow(cause)
  }
  expect(registry.downloads).not.toContain('addon@1.0.0')
})

test('only the plugin that crashes the engine is suspended', async () => {
  const crash = 'setTimeout(() => { throw new Error("late") }); return new Promise(() => {})'
  const registry = await startRegistry([
    release({ name: 'bad' }, tool('boom', crash)),
    release({ name: 'good' }, tool('fine', '')),
  ])
  const { engine } = await start([call('boom')])
  const [good, bad] = [await install(engine, registry, 'good'), await install(engine, registry, 'bad')]
  await mount(engine, good, bad)
  await engine.prompt('go')
  await engine.exited
  expect(readFileSync(join(bad.folder, 'suspended'), 'utf8')).toBe('It crashed the engine: late.')
  expect(existsSync(join(good.folder, 'suspended'))).toBe(false)
})
