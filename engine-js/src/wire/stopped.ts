import * as z from 'zod'

/** What became of a call that was waiting for the host. The phone may have acted before the stop reached it. */
const OUTCOMES = {
  'approval/request': 'before this call was approved, so it did not run.',
  'user-question/ask': 'before the question was answered.',
  'capability/invoke': 'before the phone answered. The call was withdrawn, but check whether it had already acted.',
}

export type CallMethod = keyof typeof OUTCOMES

/** A subagent is stopped by its parent, when the user stops that. */
const ByUser = z.object({ kind: z.enum(['user', 'parent']) })

/** The error that the model reads as the result of the call. */
export function stopped(method: CallMethod, cause: unknown): Error {
  const stop = ByUser.safeParse(cause).success ? 'The user stopped the turn' : 'The turn was stopped'
  return new Error(`${stop} ${OUTCOMES[method]}`)
}
