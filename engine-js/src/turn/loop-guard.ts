import { hash } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type { DeviceOutput } from '../device/output.ts'
import { SCREEN_STEPS } from '../own-tools.ts'
import { notice } from '../prompt/notice.ts'
import { isObject } from '../providers/json.ts'
import type { Runtime } from '../runtime.ts'
import { block } from './block.ts'
import { alarmFor, HISTORY, type Alarm, type Attempt } from './loop-signals.ts'

export const name = 'handset-loop-guard'

const ADVICE = 'Change your approach, or stop and tell the user what is in the way.'

interface Watch {
  history: Attempt[]
  alarm?: Alarm
  warned?: boolean
}

/** Warns a model that is going round in circles, and then ends its turn. */
export function apply(ctx: Context, runtime: Runtime): void {
  const watches = new WeakMap<Agent, Watch>()

  ctx.on('tools/result', (exec, result) => {
    // Its actions have been counted one by one.
    if (exec.agent === undefined || (exec.name === SCREEN_STEPS && !result.isError)) return
    const watch = watches.get(exec.agent) ?? { history: [] }
    watch.history = [...watch.history, attemptOf(exec, result, runtime)].slice(-HISTORY)
    if (!watch.alarm?.stop) watch.alarm = alarmFor(watch.history) ?? watch.alarm
    watches.set(exec.agent, watch)
  })

  ctx.on('agent/pre-step', async ({ agent, messages }, next) => {
    if (messages.some(message => message.source.kind === 'user')) watches.delete(agent)
    const watch = watches.get(agent)
    const alarm = watch?.alarm
    if (watch === undefined || alarm === undefined) return next()
    watch.alarm = undefined
    // One reply with many calls can pass every threshold before the model has seen a result.
    if (alarm.stop && watch.warned) {
      runtime.host.notify('turn/unfinished', { sessionId: agent.id, kind: 'loop', message: alarm.message })
      return block(agent, messages)
    }
    const decision = await next()
    if (decision.kind === 'reject') return decision
    watch.warned = true
    return { kind: 'enter', messages: [...decision.messages, notice(name, `[${alarm.message} ${ADVICE}]`)] }
  })
}

function attemptOf(exec: ToolExecution, result: ToolExecutionResult, { device }: Runtime): Attempt {
  const tool = device.get(exec.name)
  const onScreen = tool?.group === 'screen' || tool?.group === 'apps'
  const content = onScreen
    ? result.content.map(part => (part.type === 'text' ? gistOf(part.text) : part))
    : result.content
  const output = tool && !result.isError ? (result.value as unknown as DeviceOutput) : undefined
  const screen = output?.screenMark ?? undefined
  return {
    call: hash('sha1', JSON.stringify([exec.name, exec.arguments], sortKeys)),
    result: screen ?? hash('sha1', JSON.stringify(content)),
    screen,
    failed: result.isError,
    onScreen,
    observed: tool?.risk === 'read',
    unchanged: output?.unchanged === true,
  }
}

/** For a result with no mark. Without the ids, which are new each time that a page is opened, and without a clock or a countdown. */
function gistOf(screen: string): string {
  return screen.replace(/^[ +~-]*\d+ /gm, '').replace(/\d+(:\d\d)+|\d+ ?(s|secs?|seconds?|秒)(?![a-z])/gi, '')
}

function sortKeys(_key: string, value: unknown): unknown {
  return isObject(value) ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => a.localeCompare(b))) : value
}
