import { expect, test } from 'vitest'
import { deviceTool, ok, start } from './support/engine.ts'
import { call, lastResult, say, toolNames } from './support/model.ts'

const GROUPS = {
  comms: ['calendar_read', 'calendar_update', 'calendar_delete', 'sms_read', 'sms_send'],
  system: ['timer_set', 'alarm_show', 'volume_set'],
  notifications: ['notification_open'],
  screen: ['screen_read', 'screen_tap'],
  browser: ['browser_open', 'browser_click'],
}
const PHONE = {
  tools: Object.entries(GROUPS).flatMap(([group, names]) => names.map(name => deviceTool(name, group, 'write'))),
  shelves: {
    calendar: ['calendar_read', 'calendar_update', 'calendar_delete'],
    messages: ['sms_read', 'sms_send'],
    clock: ['timer_set', 'alarm_show'],
  },
  everyday: { calendar_read: ['calendar'], timer_set: [], absent: [] },
}
const FIRST = ['ask_user_question', 'load_tools', 'todo_write', 'calendar_read', 'timer_set']

const startOn = (script, phone = {}) =>
  start(script, {
    answers: {
      'capability/list': () => ({ ...PHONE, ...phone }),
      'capability/invoke': ({ tool }) => ({ ...ok('Done.'), wholePage: tool === 'notification_open' }),
    },
  })
const system = request => request.messages[0].content
/** What each request declares after all that the one before it did. */
const added = ({ requests }) =>
  requests.slice(1).map((request, at) => {
    expect(request.tools.slice(0, requests[at].tools.length)).toEqual(requests[at].tools)
    return toolNames(request).slice(requests[at].tools.length)
  })

test('the everyday tools are declared at once, and each brings only what the host says', async () => {
  const { engine, model } = await startOn([call('timer_set'), call('calendar_read'), call('calendar_delete')])
  await engine.turn('go')
  expect(toolNames(model.requests[0])).toEqual(FIRST)
  expect(added(model)).toEqual([[], ['calendar_delete', 'calendar_update'], []])
  expect(new Set(model.requests.map(system)).size).toBe(1)
  expect(system(model.requests[0])).toContain(
    '- calendar (loaded by calendar_read): calendar_delete, calendar_update\n- clock: alarm_show\n',
  )
})

test('a result that shows a screen or a page brings the tools for it', async () => {
  const { engine, model } = await startOn([call('notification_open'), call('browser_open')], {
    everyday: { notification_open: [], browser_open: [] },
  })
  await engine.turn('go')
  expect(added(model)).toEqual([['screen_read', 'screen_tap'], ['browser_click']])
})

test('load_tools takes shelves and groups, also beside another call', async () => {
  const load = group => ['load_tools', { groups: [group] }]
  const { engine, model } = await startOn([
    { calls: [load('messages'), ['timer_set', {}]] },
    ...['system', 'files_write', 'code'].map(group => ({ calls: [load(group)] })),
  ])
  await engine.turn('go')
  expect(added(model)).toEqual([
    ['sms_read', 'sms_send'],
    ['alarm_show', 'volume_set'],
    ['edit', 'write'],
    ['glob', 'grep', 'read', 'read_image'],
  ])
})

test('a mode’s tools are declared at once, unless they are too many', async () => {
  const big = deviceTool('rule_create', 'rules', 'write', { description: 'x'.repeat(20_000) })
  const { engine, model } = await startOn([], { tools: [...PHONE.tools, big] })
  const firstIn = async (sessionId, mode) => {
    await engine.request('android/session/mode', { sessionId, mode: { id: 'm', name: 'M', ...mode } })
    await engine.turn('go', sessionId)
    return toolNames(model.requests.at(-1)).filter(name => !['ask_user_question', 'todo_write'].includes(name))
  }
  expect(await firstIn('a', { deviceGroups: ['screen'], tools: [] })).toEqual(GROUPS.screen)
  expect(await firstIn('b', { deviceGroups: ['screen'] })).toEqual(['load_tools', ...GROUPS.screen])
  expect(await firstIn('c', { deviceGroups: ['comms', 'rules'], tools: [] })).toEqual(['load_tools', 'calendar_read'])
  expect(await firstIn('d', { tools: ['shell'] })).toEqual(['load_tools', 'calendar_read', 'timer_set'])
})

test('a rule’s run declares what it is granted, and can load only what needs no grant', async () => {
  const { engine, model } = await startOn([
    call('calendar_read'),
    call('load_tools', { groups: ['messages', 'screen', 'shell'] }),
    say('Two events.'),
  ])
  const permission = { sessionId: 's', preset: null }
  const granted = ['calendar_read', 'sms_read']
  await engine.request('android/session/permission', { ...permission, unattended: true, granted })
  await engine.turn('go')
  expect(model.requests.map(toolNames)).toEqual(Array.from({ length: 3 }, () => ['load_tools', ...granted]))
  expect(lastResult(model)).toMatch(/^Loaded: sms_read\. No group screen, shell\./)
  expect(
    system(model.requests[0])
      .match(/^- \w+(?=.*: )/gm)
      .slice(-3),
  ).toEqual(['- code', '- subagent', '- web'])
  expect(model.requests[0].raw).not.toMatch(/sms_send|calendar_delete|bash/)

  await engine.request('android/session/permission', permission)
  await engine.turn('And cancel the first')
  expect(toolNames(model.requests.at(-1))).toEqual(expect.arrayContaining([...FIRST, 'calendar_delete']))
})

test('a schema is declared without the limits that tell a model nothing', async () => {
  const properties = {
    maxLength: { type: 'string', minLength: 1, maxLength: 200, description: 'A name.' },
    percent: { type: 'integer', minimum: 5, maximum: 100 },
    offset: { type: 'integer', minimum: 0, maximum: 100_000 },
    args: { type: 'object', additionalProperties: {} },
  }
  const inputSchema = { type: 'object', properties, required: ['percent'], additionalProperties: false }
  const { engine, model } = await startOn([], { tools: [deviceTool('timer_set', 'system', 'write', { inputSchema })] })
  await engine.turn('go')
  expect(model.requests[0].tools.at(-1).function.parameters).toEqual({
    type: 'object',
    properties: { ...properties, maxLength: { type: 'string', description: 'A name.' }, offset: { type: 'integer' } },
    required: ['percent'],
  })
})
