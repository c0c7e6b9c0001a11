import { addAbortListener } from 'node:events'

/** Stops waiting for work that cannot itself be cancelled. Rejects with the signal's reason, unless `error` is given. */
export async function unlessAborted<Value>(work: Promise<Value>, signal: AbortSignal, error?: Error): Promise<Value> {
  const aborted = Promise.withResolvers<never>()
  const listener = addAbortListener(signal, () => aborted.reject(error ?? signal.reason))
  try {
    return await Promise.race([work, aborted.promise])
  } finally {
    listener[Symbol.dispose]()
  }
}
