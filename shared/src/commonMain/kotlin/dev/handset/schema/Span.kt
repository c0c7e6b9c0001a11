package dev.handset.schema

import kotlin.time.Duration

/** A length of time, such as `90s`, `10 minutes` or `1h30m`. Null if it is none. */
fun parseSpan(text: String): Duration? = parseSpanFromNow(text, Towards.Future)

/** [text] is one that [parseSpan] reads. */
fun spanOf(text: String): Duration = requireNotNull(parseSpan(text)) { "$text is not a length of time." }
