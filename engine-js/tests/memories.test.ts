import { expect, test } from 'vitest'
import { start } from './support/engine.ts'
import { call, say, userTexts } from './support/model.ts'

test('memories reach a subagent, are told once, and are withdrawn without touching what was sent', async () => {
  const script = [call('subagent', { description: 'Cook', prompt: 'Find a dish' }), say('Soup'), say('Soup')]
  const { engine, model } = await start(script)
  await engine.request('android/session/memories', { sessionId: 's', text: '#1 No {{meat}}' })
  await engine.turn('go')
  await engine.turn('again')
  const told = model.requests.map(request => userTexts(request).filter(text => text.includes('#1 No {{meat}}')).length)
  expect(told).toEqual([1, 1, 1, 1])

  const before = model.requests.at(-1).messages
  await engine.request('android/session/memories', { sessionId: 's', text: '' })
  await engine.turn('once more')
  const after = model.requests.at(-1)
  expect(after.messages.slice(0, before.length)).toEqual(before)
  expect(userTexts(after).join('\n')).toContain('Earlier runtime-context snapshots no longer apply')
})
