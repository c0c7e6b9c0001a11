import { existsSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import { expect, onTestFinished, test } from 'vitest'
import { scratch, until } from './support/engine.ts'
import { call, say, startModel, userTexts } from './support/model.ts'

const HANDSET = resolve(import.meta.dirname, '../../build/handset/bin/handset')
const MUTE = { stream: 'media', percent: 0 }
const SMS = { to: '+15550100', text: 'Late' }

const prompts = request => userTexts(request).filter(text => !/^(\[|Current runtime)/.test(text))

/** Does what the last prompt names, and then reports the result. Any other prompt gets the prompts so far. */
function script(request) {
  const last = request.messages.findLast(
    message => message.role === 'tool' || prompts(request).includes(message.content),
  )
  if (last.role === 'tool') return say(last.content)
  const replies = { mute: call('volume_set', MUTE), text: call('sms_send', SMS), hang: say('…', { hang: true }) }
  return replies[last.content] ?? say(`${request.model}: ${prompts(request).join(' ')}`)
}

/** The built product, under the official SDK's client. */
async function connect(model, folder, { flags = [], person = undefined } = {}) {
  const transport = new StdioClientTransport({
    command: HANDSET,
    args: ['mcp', '--base-url', model.url, '--model', 'm', '--max-retries', '0', ...flags],
    env: {
      PATH: process.env.PATH,
      JAVA_HOME: process.env.JAVA_HOME ?? '',
      HANDSET_NODE: process.execPath,
      HOME: folder,
      HANDSET_HOME: join(folder, 'home'),
    },
    stderr: 'ignore',
  })
  const client = new Client({ name: 'test', version: '1' }, { capabilities: person ? { elicitation: {} } : {} })
  const faults = []
  Object.assign(client, { onerror: error => faults.push(error.message) })
  if (person) client.setRequestHandler(ElicitRequestSchema, ({ params }) => person(params))
  await client.connect(transport)
  onTestFinished(() => client.close())
  const act = async (action, args = {}) =>
    (await client.callTool({ name: 'handset', arguments: { action, ...args } })).structuredContent
  const wait = ({ taskId }) => act('get', { taskId, waitSeconds: 45 })
  const run = async (task, more = {}) => wait(await act('open', { task, ...more }))
  return { client, transport, faults, act, wait, run }
}

function effects(folder) {
  const file = join(folder, 'home/mcp-phone/effects.jsonl')
  return existsSync(file) ? readFileSync(file, 'utf8').match(/(?<="kind":")[^"]+/g) : []
}

test(
  'another agent delegates, approves and cancels, and finds its handles after a restart',
  { timeout: 180_000 },
  async () => {
    const [model, folder] = [await startModel(script), scratch()]
    const { client, transport, faults, act, wait, run } = await connect(model, folder)
    const { tools } = await client.listTools()
    expect(tools.map(tool => [tool.name, tool.inputSchema.required])).toEqual([['handset', ['action']]])

    for (const [action, args, code, words] of [
      ['opne', {}, 'BAD_INPUT', 'open'],
      ['open', {}, 'BAD_INPUT', 'task is required'],
      ['open', { task: ' ' }, 'BAD_INPUT', 'empty'],
      ['open', { task: 'a', provider: 'nope' }, 'BAD_INPUT', 'no provider'],
      ['close', { taskId: 'a', task: 'b' }, 'BAD_INPUT', 'no key "task"'],
      ['reply', { taskId: '../a', task: 'b' }, 'UNKNOWN_TASK', '../a'],
      ['approve', { approvalId: 'a', outcome: 'allow' }, 'UNKNOWN_APPROVAL', '"a"'],
    ]) {
      expect((await act(action, args)).error).toEqual({
        code,
        message: expect.stringContaining(words),
        remedy: expect.any(String),
      })
    }

    // Turns keep their order, and another conversation passes one that waits.
    const muting = await run('mute')
    expect(muting).toMatchObject({
      state: 'awaiting_approval',
      approval: { tool: 'volume_set', args: MUTE, approver: 'caller' },
    })
    const second = await act('reply', { taskId: muting.taskId, task: 'two' })
    const third = await act('reply', { taskId: muting.taskId, task: 'three', model: 'other' })
    const waitingForThird = wait(third)
    const aside = await run('aside')
    expect(aside).toMatchObject({ state: 'completed', answer: 'm: aside' })
    expect(aside.approval).toBeUndefined()
    expect([(await act('get', { taskId: second.taskId })).state, effects(folder)]).toEqual(['queued', []])
    const allow = { approvalId: muting.approval.approvalId, outcome: 'allow' }
    expect((await act('approve', allow)).approval).toBeUndefined()
    expect((await act('approve', allow)).error.code).toBe('UNKNOWN_APPROVAL')
    expect((await waitingForThird).answer).toBe('other: mute two three')
    expect((await wait(second)).answer).toBe('m: mute two')
    expect((await wait(muting)).toolCalls).toEqual([{ name: 'volume_set', ok: true }])

    // This host cannot reach its person, and the caller is never asked instead.
    const texting = await run('text')
    expect(texting).toMatchObject({ state: 'completed', toolCalls: [{ name: 'sms_send', ok: false }] })
    expect(texting.unanswered).toEqual([expect.stringContaining('the person: Send an SMS')])

    const withdrawn = await run('mute')
    const behind = await act('reply', { taskId: withdrawn.taskId, task: 'never' })
    expect((await act('close', { taskId: withdrawn.taskId })).state).toBe('cancelled')
    expect((await act('approve', { ...allow, approvalId: withdrawn.approval.approvalId })).error.code).toBe(
      'UNKNOWN_APPROVAL',
    )
    expect((await wait(behind)).state).toBe('cancelled')
    expect(await run('hang', { timeoutSeconds: 1 })).toMatchObject({
      state: 'cancelled',
      error: { code: 'TASK_TIMEOUT' },
    })
    await until(() => model.openStreams === 0)
    expect(model.requests.flatMap(prompts)).not.toContain('never')
    expect([effects(folder).length, faults]).toEqual([1, []])

    const cutOff = await act('open', { task: 'hang' })
    await until(() => model.openStreams === 1)
    const rival = await connect(model, folder, { flags: ['--delegate-dangerous'] })
    expect((await rival.act('open', { task: 'a' })).error).toMatchObject({
      code: 'HOME_UNAVAILABLE',
      remedy: expect.stringContaining('--home'),
    })
    process.kill(transport.pid, 'SIGKILL')
    await until(() => transport.pid === null)

    expect(await rival.wait(aside)).toEqual(aside)
    expect(await rival.wait(cutOff)).toMatchObject({ state: 'failed', error: { code: 'INTERRUPTED' } })
    expect((await rival.wait(await rival.act('reply', { taskId: cutOff.taskId, task: 'again' }))).answer).toBe(
      'm: hang again',
    )
    const delegated = await rival.run('text')
    await rival.act('approve', { approvalId: delegated.approval.approvalId, outcome: 'allowed-once' })
    await rival.wait(delegated)
    expect(effects(folder).slice(1)).toEqual(['sms.sent'])
  },
)

test('a dangerous approval goes to the person', async () => {
  const [model, folder] = [await startModel(script), scratch()]
  const asked = []
  const person = ({ message }) => new Promise(answer => asked.push({ message, answer }))
  const { act, wait } = await connect(model, folder, { person })

  const texting = await act('open', { task: 'text' })
  await until(() => asked[0])
  const { approval } = await act('get', { taskId: texting.taskId })
  expect([approval.approver, asked[0].message]).toEqual(['person', expect.stringContaining('"Late"')])
  expect((await act('approve', { approvalId: approval.approvalId, outcome: 'allow' })).error.code).toBe('NOT_YOURS')
  asked[0].answer({ action: 'accept', content: { allow: true } })
  expect((await wait(texting)).toolCalls).toEqual([{ name: 'sms_send', ok: true }])

  const declined = await act('open', { task: 'text' })
  ;(await until(() => asked[1])).answer({ action: 'decline' })
  expect((await wait(declined)).answer).toContain('The user rejected')
  expect(effects(folder)).toEqual(['sms.sent'])
})

test('an approval that nobody answers in time is a rejection', async () => {
  const [model, folder] = [await startModel(script), scratch()]
  const { wait, run } = await connect(model, folder, { flags: ['--approval-timeout', '1'] })
  const ignored = await run('mute')
  await until(async () => (await wait(ignored)).state === 'completed')
  expect((await wait(ignored)).unanswered).toEqual([expect.stringContaining('the caller')])
  expect(effects(folder)).toEqual([])
})
