package dev.handset.schema

/** A latitude and a longitude with their digits as they were typed, which may be out of range. */
fun coordinatesIn(text: String): Pair<String, String>? =
    COORDINATES.matchEntire(text.trim())?.destructured?.let { (north, east) -> north to east }

private val COORDINATES =
    Regex("""(?:geo:|[(\[])?\+?(-?[0-9]{1,3}(?:\.[0-9]+)?)[,，; ]+\+?(-?[0-9]{1,3}(?:\.[0-9]+)?)[)\]]?""")

/** The address alone, as of `Sam Lee <sam@example.com>` or a `mailto:` link. Null unless it is one. */
fun emailAddressIn(text: String): String? =
    (BRACKETED.matchEntire(text.trim())?.groupValues?.get(1) ?: text).trim().removePrefix("mailto:")
        .takeIf(EMAIL_ADDRESS::matches)

private val BRACKETED = Regex("[^<>]*<([^<>]*)>")

/** No `?`, `&` or `%`, which an app that decodes a link before it splits it would take for more fields. */
private val EMAIL_ADDRESS = Regex("""[^@<>()\[\]:,;"?&%\p{Z}\p{C}]+@[\p{L}\p{M}\p{N}-]+(\.[\p{L}\p{M}\p{N}-]+)+""")
