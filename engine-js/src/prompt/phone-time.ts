import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Runtime } from '../runtime.ts'
import { notice } from './notice.ts'

export const name = 'handset-time'

const REFRESH_MS = 5 * 60_000

/** Tells the model the phone's time at the start of a turn, and again during a long one. */
export function apply(ctx: Context, { host, settings, conversations }: Runtime): void {
  const lastTold = new WeakMap<Agent, number>()
  ctx.on('agent/pre-step', async ({ agent, step }, next) => {
    const decision = await next()
    if (decision.kind === 'reject') return decision
    const { nowMs: now, timeZone } = settings.capabilities?.clock
      ? await host.request('clock/read', {})
      : { nowMs: Date.now() + (settings.clockOffsetMs ?? 0), timeZone: settings.timeZone }
    const due = step === 1 ? decision.messages.length > 0 : Math.abs(now - (lastTold.get(agent) ?? 0)) >= REFRESH_MS
    if (!due) return decision
    lastTold.set(agent, now)
    const zone = checkedZone(conversations.of(agent.session).timeZone ?? timeZone)
    // Before the user's words, so that those are the last thing that the model reads.
    return { kind: 'enter', messages: [notice(name, describeTime(now, zone)), ...decision.messages] }
  })
}

/** The zone's canonical name, or the process's zone if none is given. */
export function checkedZone(timeZone: string | undefined): string {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone
  } catch {
    throw new Error(`"${timeZone}" is not a time zone. Use a name such as Europe/Berlin.`)
  }
}

function describeTime(now: number, timeZone: string): string {
  const weekday = new Date(now).toLocaleDateString('en', { timeZone, weekday: 'long' })
  // Swedish writes dates as ISO 8601 does.
  const time = new Date(now).toLocaleString('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' })
  return `[The phone's clock: ${weekday} ${time}, ${timeZone}]`
}
