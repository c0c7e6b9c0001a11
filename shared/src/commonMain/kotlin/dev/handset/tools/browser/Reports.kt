package dev.handset.tools.browser

import dev.handset.capability.ToolResult
import dev.handset.capability.failed
import dev.handset.capability.invalidArguments
import dev.handset.device.LoadFailure
import dev.handset.device.Navigation
import dev.handset.tools.DATA_NOTICE
import dev.handset.tools.clipped
import dev.handset.tools.quoted
import kotlinx.coroutines.withTimeoutOrNull
import kotlin.time.Duration.Companion.seconds

private const val CHARACTERS_PER_RESULT = 8_000
private val LOAD_LIMIT = 30.seconds

/** The page from line [offset] on. With a [query], only the lines that hold all its words. */
internal fun Tab.show(reading: Reading, offset: Int = 0, query: String = "", withUrls: Boolean = false): String {
    val words = query.split(' ').filter { it.isNotEmpty() }
    val lines = reading.lines.withIndex().filter { (_, line) -> words.all(line::mentions) }
    val what = if (words.isEmpty()) "lines" else "matching lines"
    val cut = if (reading.page.isCut) "\nThe page is too large or too deeply nested, so part of it is left out." else ""
    if (lines.isEmpty()) {
        val advice = if (words.isEmpty()) "It has no text. browser_screenshot shows it." else "No line matches."
        return "${reading.heading}\n$advice$cut"
    }
    if (offset >= lines.size) invalidArguments("offset must be less than ${lines.size}, the number of $what.")
    val shown = asManyAsFit(lines.drop(offset)) { (index, line) ->
        (if (words.isEmpty()) "" else "At offset $index: ") + line.written(withUrls, ::idOf)
    }
    val end = offset + shown.size
    val more = "\nThere are ${lines.size} $what. For more, call browser_read with offset $end."
    return "${reading.heading}\n${shown.joinToString("\n")}${if (end < lines.size) more else cut}"
}

private fun <T> asManyAsFit(items: List<T>, write: (T) -> String): List<String> = buildList {
    var room = CHARACTERS_PER_RESULT
    for (item in items) {
        val text = write(item)
        room -= text.length + 1
        if (room < 0 && isNotEmpty()) break
        add(text)
    }
}

/** Runs an action that may load a page, and fails if that load does. [done] says what has happened by then. */
internal suspend fun navigate(done: String, action: suspend () -> Navigation): Navigation {
    fun fail(why: String): Nothing = failed("$done $why".trim())
    fun named(url: String) = quoted(url.clipped(MAX_URL))
    return when (val navigation = withTimeoutOrNull(LOAD_LIMIT) { action() }) {
        null -> fail("The page did not load in ${LOAD_LIMIT.inWholeSeconds} seconds. browser_read shows what is there.")
        is Navigation.Blocked ->
            fail("The browser did not go on to ${named(navigation.url)}, which ${whyBarred(navigation.url)}.")
        is Navigation.Failed -> fail("${named(navigation.url)} did not load: ${navigation.why.reason}.")
        Navigation.Loaded, Navigation.Stayed -> navigation
    }
}

val LoadFailure.reason
    get() = when (this) {
        LoadFailure.Offline -> "the phone is offline"
        LoadFailure.Unreachable -> "the site was not found, or did not answer"
        LoadFailure.Certificate -> "the site's certificate is not trusted"
        LoadFailure.RedirectLoop -> "it redirects in a loop"
        LoadFailure.Download -> "it is a file to download, and this browser shows only pages. file_download saves it"
    }

/** An error page fails the call, but is shown, since it often says what to do. */
internal fun Tab.arrival(done: String, reading: Reading): ToolResult {
    val text = "$done\n${show(reading)}".trim()
    return if (reading.page.status >= 400) failed(text) else ToolResult(text).copy(wholePage = true)
}

/** A new page in full, or else only what is different. [ifSame] is said when nothing is. */
internal fun Tab.outcome(done: String, before: Reading, after: Reading, ifSame: String): ToolResult {
    if (after.page.document != before.page.document) return arrival(done, after)
    val added = after.linesNotIn(before)
    val removed = before.linesNotIn(after).size
    val shown = asManyAsFit(added) { it.written(withUrls = false, ::idOf) }
    val news = buildList {
        if (after.heading != before.heading) add(after.heading)
        if (after.page.viewport.top != before.page.viewport.top) add(after.position)
        if (added.isNotEmpty()) add("New or changed lines. $DATA_NOTICE")
        addAll(shown)
        if (shown.size < added.size) add("There are ${added.size - shown.size} more. browser_read has the whole page.")
        if (removed > added.size) add("Lines that have gone: ${removed - added.size}.")
        if (isEmpty() && after.lines != before.lines) add("The lines are in another order. browser_read shows it.")
    }
    return ToolResult((listOf(done) + news.ifEmpty { listOf(ifSame) }).joinToString("\n").trim(), news.isEmpty())
}
