import { expect, test } from 'vitest'
import { deviceTool, ok, start, until } from './support/engine.ts'
import { call, lastResult, say, toolNames, userTexts } from './support/model.ts'

const text = { type: 'string' }
const tool = (name, risk, properties, required = []) =>
  deviceTool(name, 'screen', risk, { inputSchema: { type: 'object', properties, required } })
const TOOLS = [
  tool('screen_tap', 'write', { text, id: { type: 'integer' }, x: { type: 'integer' } }),
  tool('screen_type', 'write', { text, field: text, submit: { type: 'boolean' } }, ['text']),
  tool('screen_wait', 'read', { text, gone: { type: 'boolean' }, seconds: { type: 'integer', maximum: 120 } }),
]
const failure = message => ({ ok: false, content: [], error: { code: 'failed', message } })
const RESULTS = {
  Dead: { ...ok('Tapped. Nothing changed.'), unchanged: true },
  Like: { ...ok('The app seems to limit this action.'), rateLimited: true },
  Absent: failure('"Absent" is not there after 5 s.\nThe page now'),
}
const page = ({ tool: name, args }) =>
  RESULTS[args.text] ?? { ...ok(`${name} ${args.text}.\nPage after ${args.text}`), wholePage: name !== 'screen_type' }
const taps = (...labels) => labels.map(label => ({ do: 'tap', text: label }))
const stepsOf = steps => call('screen_steps', { steps })
const invoked = engine => engine.sent('capability/invoke').map(({ args }) => args.text)

const phone = (script, answers = {}, more = {}) =>
  start(script, {
    ...more,
    answers: { 'capability/list': () => ({ tools: TOOLS }), 'capability/invoke': page, ...answers },
  })

test('each action is approved and run as a call of its own, and only the last screen is kept', async () => {
  const steps = [
    { do: 'Tap', text: 'New', field: null, id: 0, x: 0, x1: 0, expect: { text: 'Title' } },
    { do: 'screen_type', field: 'Title', text: '', id: '' },
  ]
  const { engine, model } = await phone([call('screen_steps', { steps: JSON.stringify(steps) })])
  await engine.turn('go')
  const asked = engine.frames.filter(({ method }) => /^(approval|capability\/invoke)/.test(method))
  expect(asked.map(({ params }) => [params.toolName ? 'ask' : params.tool, params.args])).toEqual([
    ['ask', { text: 'New' }],
    ['screen_tap', { text: 'New' }],
    ['screen_wait', { text: 'Title', seconds: 5 }],
    ['ask', { field: 'Title', text: '' }],
    ['screen_type', { field: 'Title', text: '' }],
  ])
  expect(lastResult(model)).toBe(
    'All 2 actions ran.\nAction 1: screen_tap New.\nCheck 1: screen_wait Title.\nPage after Title\n' +
      'Action 2: screen_type .\nPage after ',
  )
  expect(engine.events('tool/code-dispatch').map(it => it.subCallId)).toEqual(
    engine.sent('capability/invoke').map(it => it.callId),
  )
  expect(toolNames(model.requests[1])).toContain('screen_steps')
})

test('it stops at the first surprise, and does nothing for a slip in any action', async () => {
  const cases = [
    [taps('A', 'Pay', 'C', 'D'), ['A'], 'at action 2 of 4: it failed or was refused. Ran: 1. Not run: 3 to 4.'],
    [taps('A', 'Dead', 'C'), ['A', 'Dead'], 'it changed nothing. Ran: 1 to 2. Not run: 3.'],
    [[{ do: 'type', text: 'Dead', submit: true }, ...taps('C')], ['Dead'], 'it changed nothing'],
    [[...taps('A'), { do: 'tap' }], [], 'Action 2 needs id, text, or x and y'],
    [[{ do: 'tap', text: 'A', expect: { gone: 'Save' } }], [], 'expect needs text'],
    [[{ do: 'tap', text: 'A', expect: { text: 'B', seconds: 500 } }], [], 'seconds 500, and the limit is 120'],
    [taps('Like', 'C'), ['Like'], 'the app limits such actions'],
    [[{ do: 'tap', text: 'A', expect: 'Absent' }, ...taps('C')], ['A', 'Absent'], /did not come[^]*The page now/],
    [[...taps('A'), { do: 'type', field: 'To' }], [], 'Action 2 needs "text". Nothing was done.'],
    [[...taps('A'), { do: 'tap', label: 'B' }], [], 'Action 2 has "label"'],
    [[...taps('A'), { do: 'steps' }], [], 'Action 2 needs "do"'],
    [taps(...'ABCDEFGHIJKLM'), [], 'the limit is 12'],
  ]
  const { engine, model } = await phone(
    cases.flatMap(([steps]) => [stepsOf(steps), say('Done.')]),
    { 'approval/request': ({ args }) => ({ outcome: args.text === 'Pay' ? 'rejected' : 'allowed-once' }) },
  )
  for (const [, ran, told] of cases) {
    const before = invoked(engine).length
    await engine.turn('go')
    expect(invoked(engine).slice(before)).toEqual(ran)
    expect(lastResult(model)).toMatch(told)
  }
  expect(model.requests.at(-1).raw).not.toContain('cut off')
})

const CUT_OFF = /Action 1 \(screen_tap\) was done\. Action 2 \(screen_tap\) may or may not have been done\. No later/

test('after Stop no further action runs, and the model is told once which did', async () => {
  const { engine, model } = await phone([stepsOf(taps('A', 'B', 'C'))], {
    'capability/invoke': async params => {
      if (params.args.text !== 'B') return page(params)
      await until(() => engine.sent('capability/cancel').length)
      return failure('Stopped.')
    },
  })
  await engine.prompt('go')
  await until(() => invoked(engine).length === 2)
  await engine.request('session/cancel', { sessionId: 's' })
  await until(() => engine.events('turn/end').length)
  await engine.turn('and now?')
  await engine.turn('and now?')
  expect(invoked(engine)).toEqual(['A', 'B'])
  expect(userTexts(model.requests.at(-1)).filter(it => CUT_OFF.test(it))).toHaveLength(1)
})

test('after a crash nothing is run again, and the model is told which actions were done', async () => {
  const { engine, model } = await phone([stepsOf(taps('A', 'B', 'C'))], {
    'capability/invoke': params => (params.args.text === 'B' ? new Promise(() => {}) : page(params)),
  })
  await engine.prompt('go')
  await until(() => invoked(engine).length === 2)
  engine.child.kill('SIGKILL')
  await engine.exited

  const second = (await phone(model, {}, { folder: engine.folder })).engine
  await second.request('session/resume', { sessionId: 's', fromSeq: 0 })
  await second.turn('go on')
  expect(invoked(second)).toEqual([])
  expect(userTexts(model.requests.at(-1)).join()).toMatch(CUT_OFF)
})
