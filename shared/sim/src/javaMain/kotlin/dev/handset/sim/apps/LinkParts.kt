package dev.handset.sim.apps

import io.ktor.http.URLDecodeException
import io.ktor.http.decodeURLQueryComponent

/** What a page gets of a link that starts with [prefix]: `{link.path}`, and `{link.NAME}` for each parameter. */
internal fun partsOf(link: String, prefix: String): Values {
    val rest = link.removePrefix(prefix).substringBefore('#')
    // google.navigation: has its parameters with no question mark before them.
    val (path, query) = when {
        '?' in rest || '=' !in rest -> rest.substringBefore('?') to rest.substringAfter('?', "")
        else -> "" to rest
    }
    fun decoded(text: String) = try {
        text.decodeURLQueryComponent(plusIsSpace = !link.startsWith("mailto:")).replace("\r\n", "\n")
    } catch (_: URLDecodeException) {
        text
    }
    val parameters = query.split('&').filter { '=' in it }
        .associate { it.substringBefore('=').lowercase() to it.substringAfter('=') }
    return (parameters + ("path" to path)).filterValues { it.isNotEmpty() }
        .entries.associate { (name, value) -> "link.$name" to decoded(value) }
}
