package dev.handset.tools.browser

import dev.handset.device.Admission

private const val NOT_PUBLIC = "is not on the public internet"

/**
 * Whether [url] may be requested. One address of its host that is private refuses them all.
 * A lookup tells the name's owner of it, so this waits until the call is approved.
 */
suspend fun admissionOf(url: String, addressesOf: suspend (name: String) -> List<String>): Admission {
    val host = hostOf(url)?.takeIf { objectionTo(url) == null } ?: return Admission.Refused
    if (isNumeric(host)) return Admission.Admitted
    val addresses = addressesOf(host)
    return when {
        addresses.isEmpty() -> Admission.NoAddress
        addresses.any { kindOfAddress(it) == AddressKind.Private } -> Admission.Refused
        else -> Admission.Admitted
    }
}

/** For a [url] that was refused. It completes "The address …". */
fun whyBarred(url: String) = objectionTo(url) ?: NOT_PUBLIC

/**
 * Why the spelling of [url] rules it out, or null if it does not. It completes "The address …".
 * A number is accepted as a host only in its plain form, since browsers read many spellings as an address.
 */
fun objectionTo(url: String): String? {
    val authority = AUTHORITY.find(url)?.groupValues?.get(1) ?: return "is not http or https"
    if ('@' in authority) return "holds a user name or password"
    val host = hostOf(url)
    return when {
        host == null || url.any { it < ' ' } -> "is not a valid URL"
        looksPublic(host) -> null
        else -> NOT_PUBLIC
    }
}

/** Null unless [url] is a well-formed http or https URL with no user name or password. */
internal fun hostOf(url: String): String? =
    if (AUTHORITY.containsMatchIn(url)) canonicalHostOf(url)?.removeSuffix(".") else null

/** As a browser spells it: in lower-case ASCII, and an IPv6 address in brackets. Null as for [hostOf]. */
internal expect fun canonicalHostOf(url: String): String?

/** [link] as a browser reads it on the page at [base]. Null unless that is an http or https URL. */
internal expect fun resolvedUrl(base: String, link: String): String?

/** What an address bar makes of [typed]: with no scheme, it is https. */
internal fun withScheme(typed: String) = typed.trim().let { if (SCHEME.containsMatchIn(it)) it else "https://$it" }

private val AUTHORITY = Regex("^https?://([^/?#]*)", RegexOption.IGNORE_CASE)

/** In `example.com:8080` the colon starts a port. */
private val SCHEME = Regex("""^[A-Za-z][A-Za-z0-9+.-]*:(?![0-9]+(?:[/?#]|$))""")

private fun isNumeric(host: String) = host.startsWith('[') || host.substringAfterLast('.').take(1).any(Char::isDigit)

/** A stand-in address counts only as the answer for a name. */
private fun looksPublic(host: String): Boolean {
    if (isNumeric(host)) return kindOfAddress(host.removeSurrounding("[", "]")) == AddressKind.Public
    val labels = host.split('.')
    return labels.size > 1 && "" !in labels && labels.last() !in LOCAL_DOMAINS
}
