package dev.handset.tools.browser

import okhttp3.HttpUrl.Companion.toHttpUrlOrNull

internal actual fun canonicalHostOf(url: String): String? {
    val parsed = url.toHttpUrlOrNull() ?: return null
    if (parsed.username.isNotEmpty() || parsed.password.isNotEmpty()) return null
    return if (':' in parsed.host) "[${parsed.host}]" else parsed.host
}

internal actual fun resolvedUrl(base: String, link: String): String? = base.toHttpUrlOrNull()?.resolve(link)?.toString()
