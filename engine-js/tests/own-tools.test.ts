import { expect, test } from 'vitest'
import { MCP_TOOL_NAME, OWN_TOOLS } from '../src/own-tools.ts'
import { HOME, start } from './support/engine.ts'
import { call, lastResult } from './support/model.ts'

const HOST_COPY = '../../shared/src/commonMain/kotlin/dev/handset/capability/EngineTools.kt'

function kotlinOf([name, { category, does, target = {} }]) {
  const writesFiles = does === 'command' || does === 'write'
  const meanings = [
    does === 'command' && '"command" to Meaning.Command',
    target.path && `"${target.path}" to Meaning.Path`,
    target.url && `"${target.url}" to Meaning.Url`,
  ]
  const facts = [
    does === 'web' && 'showsOnlyOthersText = true',
    meanings.some(Boolean) && `arguments = mapOf(${meanings.filter(Boolean).join(', ')})`,
  ]
  const fields = [
    `name = "${name}"`,
    category && `category = "${category}"`,
    !writesFiles && does !== 'delegate' && 'onlyLooks = true',
    writesFiles && 'writesFiles = true',
    does === 'delegate' && 'delegates = true',
    does !== 'delegate' && does !== 'steer' && 'isGrantable = true',
    facts.some(Boolean) && `facts = ToolFacts(${facts.filter(Boolean).join(', ')})`,
  ]
  return ['    EngineTool(', ...fields.filter(Boolean).map(field => `        ${field},`), '    ),']
}

test("the host's copy of the tools' facts is current", async () => {
  const lines = [
    'package dev.handset.capability',
    '',
    '// Written from engine-js/src/own-tools.ts by `npx vitest run own-tools --update`.',
    '',
    'val ENGINE_TOOLS = listOf(',
    ...[...OWN_TOOLS].flatMap(kotlinOf),
    ')',
    '',
    `internal val MCP_TOOL_NAME = Regex("""${MCP_TOOL_NAME.source}""")`,
    '',
  ]
  await expect(lines.join('\n')).toMatchFileSnapshot(HOST_COPY)
})

test('the engine has no tool of its own that is not declared', async () => {
  const { engine, model } = await start([call('load_tools', { groups: ['extensions'] })])
  await engine.turn('go')
  expect(lastResult(model)).toMatch(/No group extensions\. There are: code, /)
})

test('the host is told what a call would do in words that it can translate, and what it could carry out', async () => {
  const script = [
    call('bash', { command: 'echo > /sdcard/a; ping a.example', description: 'Only looks' }),
    call('write', { file_path: '~/b', content: '{path}' }),
  ]
  const { engine } = await start(script, { answers: { 'approval/request': () => ({ outcome: 'rejected' }) } })
  await engine.turn('go')
  const [bash, write] = engine.sent('approval/request')
  expect(bash).toMatchObject({
    summary: { key: 'engine_bash', args: { command: 'echo > /sdcard/a; ping a.example' } },
    why: { key: 'shell_redirect', args: { file: '"/sdcard/a"' } },
    reason: 'It writes to "/sdcard/a".',
  })
  expect(bash).not.toHaveProperty('staysOnPhone')
  expect(write).toMatchObject({ summary: { args: { path: `${HOME}/b`, content: '{path}' } }, staysOnPhone: true })
})
