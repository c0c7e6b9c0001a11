import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { deviceTool, scratch, start } from './support/engine.ts'
import { call, lastResult, say, toolNames, userTexts } from './support/model.ts'

const ALWAYS = ['ask_user_question', 'load_tools', 'todo_write']
const ONE_RETRY = { providerSettings: { maxRetries: 1 } }
const system = request => request.messages[0].content

test('with ten groups of eight tools, the first request is at most 12,000 bytes', async () => {
  const tools = Array.from({ length: 80 }, (_, i) => deviceTool(`a_long_tool_name_${i}`, `group${i % 10}`, 'write'))
  const { engine, model } = await start([], { answers: { 'capability/list': () => ({ tools }) } })
  await engine.turn('hi')
  expect(toolNames(model.requests[0])).toEqual(ALWAYS)
  expect(Number(model.requests[0].headers['content-length'])).toBeLessThanOrEqual(12_000)
})

test('each request repeats the one before, byte for byte, except for tools just loaded', async () => {
  const { engine, model } = await start([
    call('load_tools', { groups: ['system', 'shell'] }),
    call('device_status'),
    call('bash', { command: 'echo hi', description: 'Greet' }),
    say('Done.'),
    call('volume_set'),
  ])
  await engine.turn('one')
  await engine.turn('two')
  await engine.stop()
  await (await start(model, { folder: engine.folder })).engine.turn('three')

  expect(model.requests).toHaveLength(7)
  model.requests.slice(1).forEach((request, index) => {
    const before = JSON.stringify(model.requests[index].messages).slice(0, -1)
    expect(JSON.stringify(request.messages).slice(0, before.length)).toBe(before)
  })
  expect(toolNames(model.requests[1])).toEqual([...ALWAYS, 'device_status', 'volume_set', 'bash'])
  expect(new Set(model.requests.slice(1).map(request => JSON.stringify(request.tools))).size).toBe(1)
})

test('a call to a tool that is not loaded just works, and loads its group', async () => {
  const { engine, model } = await start([call('volume_set')])
  await engine.turn('go')
  expect(lastResult(model)).toBe('volume_set ran.')
  expect(toolNames(model.requests[1])).toContain('device_status')
})

test.each([{}, { reasoning: 'I will set the volume.' }])(
  'once a server has dropped a call, leaving %j, every tool is declared by name',
  async dropped => {
    const { engine, model } = await start([dropped, call('volume_set')], ONE_RETRY)
    await engine.turn('go')
    const [first, second, third] = model.requests
    const declared = (request, name) => request.tools.find(tool => tool.function.name === name).function
    expect(toolNames(first)).toEqual(ALWAYS)
    expect(declared(second, 'volume_set').description).toBe('')
    expect(lastResult(model)).toBe('volume_set ran.')
    expect(declared(third, 'volume_set').description).not.toBe('')
    expect(toolNames(third).toSorted()).toEqual(toolNames(second).toSorted())

    await engine.turn('go', 'another')
    expect(toolNames(model.requests.at(-1))).toEqual(ALWAYS)
  },
)

test('a reply that is empty and counts no tokens is only asked for again', async () => {
  const { engine, model } = await start([{ usage: { prompt_tokens: 100, completion_tokens: 1 } }], ONE_RETRY)
  await engine.turn('go')
  expect(model.requests.map(toolNames)).toEqual([ALWAYS, ALWAYS])
})

test('load_tools takes a tool for its group, and lists the groups after a wrong one', async () => {
  const { engine, model } = await start([
    call('load_tools', { groups: ['sms_send'] }),
    call('load_tools', { groups: ['texting'] }),
  ])
  await engine.turn('go')
  expect(toolNames(model.requests[1])).toContain('sms_send')
  expect(lastResult(model)).toMatch(/No group texting. There are: .*comms/)
})

test('load_tools loads the known groups beside an unknown one, and says both', async () => {
  const { engine, model } = await start([call('load_tools', { groups: ['comms', 'texting'] })])
  await engine.turn('go')
  expect(lastResult(model)).toMatch(/^Loaded: sms_send\. No group texting\. There are: .*comms/)
  expect(toolNames(model.requests[1])).toEqual([...ALWAYS, 'sms_send'])
})

test.each([[['texting']], [['web_search']], [[]]])('load_tools fails for %j, and loads nothing', async groups => {
  const tools = [deviceTool('extra', 'extensions', 'read')]
  const { engine, model } = await start([call('load_tools', { groups })], {
    answers: { 'capability/list': () => ({ tools }) },
  })
  await engine.turn('go')
  expect(lastResult(model)).toMatch(/^Error: No group /)
  expect(toolNames(model.requests[1])).toEqual(ALWAYS)
})

test('the model gets the phone’s time, and then the user’s words as they are', async () => {
  const clockOffsetMs = Date.parse('2027-01-11T08:00:00Z') - Date.now()
  const { engine, model } = await start([], { settings: { timeZone: 'Europe/Berlin', clockOffsetMs, locale: 'de-DE' } })
  await engine.turn('{{cwd}} $HOME')
  expect(userTexts(model.requests[0])).toEqual([
    "[The phone's clock: Monday 2027-01-11 09:00, Europe/Berlin]",
    '{{cwd}} $HOME',
  ])
  expect(system(model.requests[0])).toContain('locale is de-DE')
})

test('a mode hides and refuses what it leaves out, for its conversation only', async () => {
  const mode = { id: 'u_1', name: 'Quiet', prompt: 'Say {{nothing}} twice.', deviceGroups: ['system'], tools: ['web'] }
  const { engine, model } = await start([call('sms_send'), call('bash', { command: 'ls', description: 'List' })])
  await engine.request('android/session/mode', { sessionId: 's', mode })
  await engine.turn('go')
  const last = model.requests.at(-1)
  expect(system(last)).toContain('# Conversation mode: Quiet\nSay {{nothing}} twice.')
  expect(system(last)).not.toMatch(/sms_send|bash|load_tools/)
  expect(toolNames(last)).toEqual(['ask_user_question', 'todo_write', 'device_status', 'volume_set', 'web_fetch'])
  expect(lastResult(model)).toBe(`Error: bash is not available in this conversation's mode, "Quiet".`)
  expect([...engine.sent('approval/request'), ...engine.sent('capability/invoke')]).toEqual([])

  await engine.turn('go', 'other')
  expect(system(model.requests.at(-1))).toContain('sms_send')
})

test('skills are offered unless the mode switches them off', async () => {
  const folder = scratch()
  mkdirSync(join(folder, 'engine/skills/tea'), { recursive: true })
  writeFileSync(
    join(folder, 'engine/skills/tea/SKILL.md'),
    '---\nname: tea\ndescription: Brewing oolong\n---\nSteep for three minutes.',
  )
  const { engine, model } = await start([call('skill', { name: 'tea' })], { folder })
  await engine.turn('go')
  expect(lastResult(model)).toContain('Steep for three minutes.')

  await engine.request('android/session/mode', { sessionId: 'chat', mode: { id: 'chat', name: 'Chat', skills: false } })
  await engine.turn('go', 'chat')
  expect(model.requests.at(-1).raw).not.toContain('oolong')
})

test('web_fetch refuses a loopback address unless the user allowed it', async () => {
  const { createServer } = await import('node:http')
  await using page = createServer((_request, response) =>
    response.setHeader('content-type', 'text/html').end('<h1>Router</h1>'),
  )
  await new Promise(resolve => page.listen(0, '127.0.0.1', resolve))
  const script = [call('web_fetch', { url: `http://127.0.0.1:${page.address().port}/` })]

  const refused = await start(script)
  await refused.engine.turn('go')
  expect(lastResult(refused.model)).toMatch(/^Error: /)

  const allowed = await start(script, { settings: { allowedFetchHosts: ['127.0.0.1'] } })
  await allowed.engine.turn('go')
  expect(lastResult(allowed.model)).toContain('# Router')
})
