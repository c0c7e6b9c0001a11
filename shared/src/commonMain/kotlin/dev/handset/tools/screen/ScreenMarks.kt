package dev.handset.tools.screen

import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.update
import okio.ByteString.Companion.encodeUtf8

/** Tells screens apart for the loop guard, whatever their ids, and whatever on them runs by itself. */
internal class ScreenMarks {
    /** Clocks, countdowns and live counters, each by its [place]. */
    private val restless = MutableStateFlow(emptyList<String>())

    /** Nothing was done between [earlier] and [later]. Where more than a few digits differ, a page has loaded. */
    fun noteIdle(earlier: Screen, later: Screen) {
        val (before, now) = listOf(earlier, later).map { it.steady }
        if (before.map { earlier.place(it) } != now.map { later.place(it) }) return
        val ticking = before.zip(now).filter { (old, new) -> earlier.looksOf(old) != later.looksOf(new) }
        if (ticking.size > MOST_TICKING) return
        restless.update { all -> (all + ticking.map { later.place(it.second) }).distinct().takeLast(MOST_KEPT) }
    }

    /** Null where only a picture could tell. The pixels of a screen that [isAnimated] tell nothing. */
    fun of(screen: Screen, toasts: List<String>, isAnimated: Boolean): String? {
        if (screen.isBlank && screen.ocrText == null) return null
        val lines = screen.steady.map { element ->
            screen.place(element).takeIf { it in restless.value } ?: "${screen.looksOf(element)} ${element.node.bounds}"
        }
        val pixels = screen.ocrText?.pixels.takeUnless { isAnimated }
        return "${screen.display} ${screen.app} $lines $toasts $pixels".encodeUtf8().sha256().hex().take(HASH_DIGITS)
    }

    private val Screen.steady get() = content.filter { it.role != Role.Busy }

    private fun Screen.looksOf(element: Element) = "${line(element).substringAfter(' ')} ${element.drawnText}"

    private fun Screen.place(element: Element) = "$app ${element.node.resourceId} ${element.node.bounds.top} " +
        looksOf(element).filterNot { it.isDigit() || it in ".…" }

    private companion object {
        const val MOST_TICKING = 4
        const val MOST_KEPT = 64
        const val HASH_DIGITS = 16
    }
}
