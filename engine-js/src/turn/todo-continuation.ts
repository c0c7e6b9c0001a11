import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-agent'
import type { Session } from '@deepseek-ai/dsh-session'
import { notice } from '../prompt/notice.ts'
import type { Runtime } from '../runtime.ts'
import type { Notification } from '../wire/host.ts'

export const name = 'handset-todo-continuation'

const MAX_NUDGES = 8
/** Only marks may follow, such as a quote or an emoji. `\W` would take all of Chinese for marks. */
const ENDS_IN_QUESTION = /[?？؟][^\p{L}\p{N}]*$/u

interface Progress {
  /** Only a list written in this turn counts: a new prompt may be about something else. */
  open: string[]
  nudges: number
  calledSinceNudge: boolean
  askedUser: boolean
}

/** Sends a model back to work when it stops with todos open, and tells the host when that does not help. */
export function apply(ctx: Context, { host }: Runtime): void {
  const turns = new WeakMap<Session, Progress>()

  ctx.on('session/event', (session, event) => {
    if (event.type === 'turn/start')
      turns.set(session, { open: [], nudges: 0, calledSinceNudge: true, askedUser: false })
    const progress = turns.get(session)
    if (progress === undefined) return
    if (event.type === 'tool/call') progress.calledSinceNudge = true
    if (event.type === 'todo/write') {
      progress.open = event.data.todos.filter(todo => todo.status !== 'completed').map(todo => todo.content)
    }
    if (event.type === 'assistant/message') {
      progress.askedUser = event.data.message.content.some(
        part => part.type === 'text' && ENDS_IN_QUESTION.test(part.text.slice(-20)),
      )
    }
  })

  ctx.on('agent/turn-stopping', ({ agent }) => {
    const progress = turns.get(agent.session)
    if (progress === undefined || progress.open.length === 0) return
    const open = `Still open: ${progress.open.join('; ')}.`
    const kind = endingOf(progress)
    if (kind !== undefined) return host.notify('turn/unfinished', { sessionId: agent.id, kind, message: open })
    progress.nudges++
    progress.calledSinceNudge = false
    agent.steer(notice(name, `[${open} Go on with them. If one cannot be done, say why and stop.]`))
  })
}

function endingOf(progress: Progress): Notification<'turn/unfinished'>['kind'] | undefined {
  if (progress.askedUser) return 'needs-user'
  if (!progress.calledSinceNudge) return 'pending-work'
  return progress.nudges >= MAX_NUDGES ? 'nudge-limit' : undefined
}
