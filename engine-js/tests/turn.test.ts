import { describe, expect, test } from 'vitest'
import { alarmFor, HISTORY } from '../src/turn/loop-signals.ts'
import { ok, start } from './support/engine.ts'
import { call, say, userTexts } from './support/model.ts'

/** The attempt numbers at which a run of attempts is warned, and the one at which it is stopped. */
function alarms(attemptAt) {
  const history = []
  const warned = []
  for (let n = 1; n <= 60; n++) {
    history.push({
      call: `c${n}`,
      result: `r${n}`,
      failed: false,
      onScreen: true,
      observed: false,
      unchanged: false,
      ...attemptAt(n),
    })
    const alarm = alarmFor(history.slice(-HISTORY))
    if (alarm?.stop) return { warned, stopped: n }
    if (alarm) warned.push(n)
  }
  return { warned }
}

const at = screen => ({ screen: `${screen}`, result: `${screen}` })

describe('loop signals', () => {
  test.each([
    ['the same screen call', () => ({ call: 'tap', result: 'same' }), { warned: [3, 6], stopped: 12 }],
    ['Next, through new pages', () => ({ call: 'next' }), { warned: [] }],
    ['Back, after each new item', n => (n % 2 ? {} : { call: 'back', result: 'list' }), { warned: [] }],
    [
      'the same status between new screens',
      n => (n === 2 || n === 5 || n === 9 ? { call: 'status', result: 'same', onScreen: false } : {}),
      { warned: [9] },
    ],
    ['actions without effect', () => ({ unchanged: true }), { warned: [3, 6, 9], stopped: 12 }],
    [
      'an unchanged screen read again',
      () => ({ call: 'read', result: 'same', observed: true }),
      { warned: [5, 8], stopped: 12 },
    ],
    [
      'actions without effect, with two looks after each',
      n => (n % 3 === 1 ? { unchanged: true } : { observed: true }),
      { warned: [7, 16, 25], stopped: 34 },
    ],
    ['Next, through marked pages', n => ({ call: 'next', ...at(n) }), { warned: [] }],
    ['other taps that leave the same screen', () => at('same'), { warned: [4, 7, 10], stopped: 13 }],
    ['to and fro by ever new ids', n => at(n % 2), { warned: [7, 10], stopped: 13 }],
    ['round four pages by ever new ids', n => at(n % 4), { warned: [11, 14], stopped: 17 }],
    ['twenty pages on, back, and on again', n => at(n <= 40 ? 20 - Math.abs(20 - n) : n - 40), { warned: [] }],
    ['a list, between its items', n => (n % 2 ? at(n) : { call: 'back', ...at('list') }), { warned: [] }],
    ['failures', () => ({ failed: true }), { warned: [2, 4], stopped: 8 }],
    ['progress', () => ({}), { warned: [] }],
    ['a look after each new action', n => (n % 2 ? {} : { call: 'read', observed: true }), { warned: [] }],
    ['polling that gets new answers', () => ({ call: 'status', onScreen: false }), { warned: [] }],
  ])('%s', (_name, attemptAt, expected) => {
    expect(alarms(attemptAt)).toEqual(expected)
  })

  test.each([2, 3, 4, 5])('a cycle of %i calls is stopped after six rounds', period => {
    expect(alarms(n => ({ call: `c${n % period}`, result: `r${n % period}` })).stopped).toBe(6 * period)
  })
})

test('new ids and a ticking clock are no progress, and new pages are', async () => {
  let shown = 0
  let pageAt = n => `Tapped "Next".\n${n} button "Next"\n+ ${n + 50} "12:00:${n + 10}" "Try again in ${60 - n} s"`
  const { engine, model } = await start(
    request =>
      request.messages.at(-1).content.includes('Page 30') ? say('Done.') : call('screen_tap', { text: 'Next' }),
    {
      answers: { 'capability/invoke': () => ok(pageAt(++shown)) },
    },
  )
  expect([await engine.turn('go'), shown]).toEqual([{ kind: 'blocked' }, 12])

  pageAt = n => `Tapped "Next".\n~ 7 "Page ${n}"`
  expect([await engine.turn('go', 'pages'), shown]).toEqual([{ kind: 'completed' }, 30])
  expect(model.requests.at(-1).raw).not.toContain('Change your approach')
})

test("pages that differ only by their times go on, since the phone's mark says that they are new", async () => {
  let shown = 0
  const { engine } = await start(() => (shown < 14 ? call('screen_tap', { text: 'Next' }) : say('Done.')), {
    answers: { 'capability/invoke': () => ({ ...ok(`~ 7 "10:${10 + ++shown}"`), screenMark: `${shown}` }) },
  })
  expect([await engine.turn('go'), shown]).toEqual([{ kind: 'completed' }, 14])
})

test('a looping model is warned and then stopped, and the next message starts afresh', async () => {
  const { engine, model } = await start(
    (_request, index) => (index < 13 ? call('screen_tap', { id: index }) : say('Done.')),
    {
      answers: { 'capability/invoke': () => ({ ...ok('Nothing changed.'), unchanged: true }) },
    },
  )
  expect(await engine.turn('go')).toEqual({ kind: 'blocked' })
  expect(userTexts(model.requests[3]).at(-1)).toContain('3 actions in a row have changed nothing.')
  expect(engine.sent('turn/unfinished')).toEqual([
    { sessionId: 's', kind: 'loop', message: '12 actions in a row have changed nothing.' },
  ])
  expect(await engine.turn('try again')).toEqual({ kind: 'completed' })
})

test('a model is warned before it is stopped, however many calls one reply has', async () => {
  const reads = count => ({ calls: Array.from({ length: count }, (_, n) => ['read', { file_path: `absent-${n}` }]) })
  const { engine, model } = await start([reads(8), reads(1)])
  expect(await engine.turn('go')).toEqual({ kind: 'blocked' })
  expect(model.requests).toHaveLength(2)
  expect(userTexts(model.requests[1]).at(-1)).toContain('8 calls in a row have failed.')
})

describe('open todos', () => {
  const todos = status => call('todo_write', { todos: [{ content: 'Text Sam', status }] })
  const endings = engine => engine.sent('turn/unfinished').map(({ kind }) => kind)

  test('earn a nudge within the turn', async () => {
    const { engine, model } = await start([todos('pending'), say('Bye.'), todos('completed')])
    await engine.turn('go')
    expect(userTexts(model.requests[2]).at(-1)).toContain('Still open: Text Sam.')
    expect([model.requests.length, endings(engine)]).toEqual([4, []])
  })

  test('earn eight nudges at most', async () => {
    const { engine } = await start((_request, index) =>
      index % 2 ? say('Bye.') : call('todo_write', { todos: [{ content: `Part ${index}`, status: 'pending' }] }),
    )
    await engine.turn('go')
    expect(
      engine.events('user/message').filter(({ source }) => source.plugin === 'handset-todo-continuation'),
    ).toHaveLength(8)
    expect(endings(engine)).toEqual(['nudge-limit'])
  })

  test.each([
    ['要发给谁？我先停在这里。', 'pending-work'],
    ['Кому? Я не знаю.', 'pending-work'],
    ['**要发给谁？** 🙂', 'needs-user'],
  ])('after "%s" end as %s', async (words, ending) => {
    const { engine } = await start([todos('pending'), say(words)])
    await engine.turn('go')
    expect(endings(engine)).toEqual([ending])
  })

  test('are left when the model asks the user, or says that it cannot go on', async () => {
    const { engine, model } = await start([
      todos('pending'),
      say('哪个 Sam？'),
      todos('pending'),
      say('Bye.'),
      say('I cannot.'),
    ])
    await engine.turn('one')
    await engine.turn('two')
    await engine.turn('something else')
    expect([model.requests.length, endings(engine)]).toEqual([6, ['needs-user', 'pending-work']])
  })
})
