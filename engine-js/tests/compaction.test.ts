import { expect, test } from 'vitest'
import { start } from './support/engine.ts'
import { call, say, userTexts } from './support/model.ts'

const overflow = {
  status: 400,
  body: { error: { code: 'context_length_exceeded', message: 'maximum context length is 8192' } },
}
const OVERFLOWED = { kind: 'error', error: { code: 'CONTEXT_WINDOW_EXCEEDED' } }
const WINDOW_BYTES = 12_000

const facts = count => Array.from({ length: count }, (_, index) => `fact-${index};`).join('')

/** A model that refuses any request over its window, and keeps the text of each part that it summarises. */
async function startNarrow(replies) {
  const parts = []
  const started = await start(request => {
    if (request.raw.length > WINDOW_BYTES) return overflow
    return request.tools ? replies.shift() : say(`Summary ${parts.push(userTexts(request)[0])}.`)
  })
  return { ...started, parts }
}

test('an overflow compacts the conversation, says so, and goes on', async () => {
  const { engine, model } = await start([
    say('filler '.repeat(2000)),
    overflow,
    say('They said filler.'),
    say('Here you are.'),
  ])
  await engine.turn('one')
  expect(await engine.turn('two')).toEqual({ kind: 'completed' })
  expect(engine.events('compaction/summary')[0].summary[0].text).toContain('They said filler.')
  expect(model.requests.at(-1).raw).not.toContain('filler filler')
  expect(userTexts(model.requests.at(-1)).at(-1)).toBe('two')
})

test('a conversation can be compacted on request', async () => {
  const { engine } = await start([say('filler '.repeat(2000)), say('Fine.'), say('A summary.')])
  expect(await engine.request('session/compact', { sessionId: 's' })).toEqual({ compacted: false })
  await engine.turn('one')
  await engine.turn('two')
  expect(await engine.request('session/compact', { sessionId: 's' })).toEqual({ compacted: true })
})

test('on request, a short history is left as it is, and a server’s refusal is passed on', async () => {
  const badKey = { status: 401, body: { error: { message: 'Wrong key.' } } }
  const { engine } = await start([say('Hi.'), say('Fine.'), say('A summary. '.repeat(200)), badKey])
  await engine.turn('one')
  await engine.turn('two')
  expect(await engine.request('session/compact', { sessionId: 's' })).toEqual({ compacted: false })
  await expect(engine.request('session/compact', { sessionId: 's' })).rejects.toThrow('Wrong key')
})

test('a first prompt that overflows fails at once, with nothing summarised', async () => {
  const { engine, model } = await start(() => overflow)
  expect(await engine.turn('one')).toMatchObject(OVERFLOWED)
  expect(await engine.request('session/compact', { sessionId: 's' })).toEqual({ compacted: false })
  expect([model.requests.length, engine.events('compaction/start')]).toEqual([1, []])
})

test('a history too long for one request is summarised in parts, each on top of the last', async () => {
  const { engine, model, parts } = await startNarrow([call('device_status'), say(facts(4000))])
  await engine.turn('one')
  expect(await engine.turn('two')).toEqual({ kind: 'completed' })

  expect(parts.length).toBeGreaterThan(2)
  parts.slice(1).forEach((part, index) => expect(part).toContain(`Summary ${index + 1}.`))
  const read = parts.map(part => part.split('not requests from the user.\n\n')[1]).join('')
  expect(read).toContain('[user]\none\n\n[assistant]\nCalls device_status with {}\n\n[tool result]\ndevice_status ran.')
  expect(read).toContain(facts(4000))
  expect(engine.events('compaction/summary')).toMatchObject([{ usage: { inputTokens: 100 * parts.length } }])
  expect(userTexts(model.requests.at(-1))).toEqual([expect.stringContaining(`Summary ${parts.length}.`), 'two'])
})

test('past sixteen parts the middle is left out, and the conversation still goes on', async () => {
  const { engine, parts } = await startNarrow([])
  expect(await engine.turn(facts(30_000))).toMatchObject(OVERFLOWED)
  expect(await engine.turn('two')).toEqual({ kind: 'completed' })
  expect(parts).toHaveLength(16)
  expect(parts[0]).toContain('fact-0;')
  expect(parts[1]).toContain('too long to read')
  expect(parts[15]).toContain('fact-29999;')
})

test('a model that refuses even the smallest part ends the turn with the overflow', async () => {
  const { engine, model } = await start((_request, index) => (index === 0 ? say(facts(1000)) : overflow))
  await engine.turn('one')
  expect(await engine.turn('two')).toMatchObject(OVERFLOWED)
  expect(model.requests).toHaveLength(7)
})
