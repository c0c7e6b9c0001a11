import { Failure, NEVER } from './failure.ts'

const CHECK_NETWORK = 'Check the network and the base URL.'

const CAUSES = [
  { code: /ECONNREFUSED/, cause: 'the connection was refused', advice: 'Check that the server is running there.' },
  { code: /ENOTFOUND|EAI_/, cause: 'DNS did not find that name', advice: CHECK_NETWORK },
  { code: /UNREACH|ENETDOWN/, cause: 'there is no route to it', advice: CHECK_NETWORK },
  { code: /TIMEDOUT|TIMEOUT/, cause: 'the connection timed out', advice: CHECK_NETWORK },
  { code: /ECONNRESET|EPIPE/, cause: 'it closed the connection', advice: CHECK_NETWORK },
  {
    code: /CERT|UNABLE_TO_VERIFY/,
    cause: 'its certificate is not trusted',
    advice: 'Check the base URL and the date, or install the certificate of its issuer.',
    retryAfterMs: NEVER,
  },
  {
    code: /WRONG.VERSION.NUMBER|PACKET.LENGTH.TOO.LONG/i,
    cause: 'it does not speak HTTPS',
    advice: 'Check the scheme and port of the base URL.',
    retryAfterMs: NEVER,
  },
]

/** The failure for a request that got no response. */
export function unreachable(host: string, error: unknown): Failure {
  const reason = reasonOf(error)
  const known = CAUSES.find(({ code }) => code.test(reason))
  return new Failure({
    code: /TIMEDOUT|TIMEOUT/.test(reason) ? 'TIMEOUT' : 'TRANSPORT',
    host,
    problem: `could not be reached${known ? `: ${known.cause}` : ''}`,
    quote: known ? undefined : reason,
    advice: known?.advice ?? CHECK_NETWORK,
    retryAfterMs: known?.retryAfterMs,
  })
}

/** A TLS error's code may be only EPROTO, with the cause in its message. */
function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return ''
  return 'code' in error && typeof error.code === 'string' && error.code !== 'EPROTO' ? error.code : error.message
}
