import * as z from 'zod'
import { isObject, lenient, parseJson } from './json.ts'
import { MAX_ERROR_BODY_CHARS } from './limits.ts'

/** What a server said about a failure, whichever envelope it came in. */
export interface ErrorReport {
  message: string
  /** Machine-readable codes, types and reasons. */
  labels: string[]
  /** MiniMax's own code, kept apart since its numbers collide with Zhipu's. */
  minimaxCode?: number
  /** The HTTP status that an error inside a 200 reply stands for. */
  status?: number
  retryAfterMs?: number
}

const text = lenient(z.string())
const label = lenient(z.union([z.string(), z.number()]))

const GoogleDetail = z.object({
  reason: text,
  retryDelay: text,
  violations: lenient(z.array(z.object({ quotaId: text }))),
})

const ErrorFields = z.object({
  message: text,
  msg: text,
  detail: z.unknown().optional(),
  code: label,
  type: label,
  status: label,
  http_code: label,
  details: lenient(z.array(GoogleDetail)),
  metadata: lenient(z.object({ raw: text })),
})

const MinimaxStatus = z.object({ status_code: z.number().refine(code => code !== 0), status_msg: text })

/** The error in a payload of a successful response, if it holds one. */
export function embeddedError(payload: unknown): ErrorReport | undefined {
  if (Array.isArray(payload)) return isObject(payload[0]) ? embeddedError(payload[0]) : undefined
  if (!isObject(payload)) return undefined
  const minimax = MinimaxStatus.safeParse(payload.base_resp).data
  if (minimax) return { message: minimax.status_msg ?? '', labels: [], minimaxCode: minimax.status_code }

  const { error } = payload
  if (typeof error === 'string' && error) {
    const report = readFields(payload)
    return { ...report, message: [error, report.message].filter(Boolean).join(': ') }
  }
  if (isObject(error) && Object.values(error).some(Boolean)) return readFields(error)
  const failed = payload.code && !/^(0|200|ok|success)$/i.test(String(payload.code))
  const bare = payload.object === 'error' || payload.detail || (failed && (payload.message || payload.msg))
  return bare && !payload.choices ? readFields(payload) : undefined
}

/** Reads a body that is known to describe a failure: JSON, a single event, a web page or plain text. */
export function readErrorBody(body: string): ErrorReport {
  const payload = parseJson(body) ?? parseJson(/^data:(.*)/m.exec(body)?.[1] ?? '')
  const report = embeddedError(payload) ?? (isObject(payload) ? readFields(payload) : undefined)
  if (report && (report.message || report.labels.length > 0 || report.retryAfterMs)) return report
  return { message: visibleText(body.slice(0, MAX_ERROR_BODY_CHARS)), labels: [] }
}

function readFields(value: object): ErrorReport {
  const { message, msg, detail, code, type, status, http_code, details = [], metadata } = ErrorFields.parse(value)
  // OpenRouter's own message is generic; the vendor's is in `raw`.
  const words = [message ?? msg, detail && typeof detail === 'object' ? JSON.stringify(detail) : detail, metadata?.raw]
  const reasons = details.flatMap(({ reason, violations = [] }) => [reason, ...violations.map(it => it.quotaId)])
  const retryDelay = details.find(it => it.retryDelay)?.retryDelay
  return {
    message: words.filter(Boolean).join(': ').slice(0, MAX_ERROR_BODY_CHARS),
    labels: [code, type, status, ...reasons].filter(Boolean).map(String),
    status: [code, status, http_code].map(Number).find(it => Number.isInteger(it) && it >= 400 && it <= 599),
    retryAfterMs: retryDelay === undefined ? undefined : Number.parseFloat(retryDelay) * 1000,
  }
}

function visibleText(body: string): string {
  if (!body.trimStart().startsWith('<')) return body
  return /<title>([^<]+)</i.exec(body)?.[1] ?? body.replace(/<[^<>]*>/g, ' ')
}
