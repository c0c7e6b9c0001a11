package dev.handset.tools.screen

import dev.handset.capability.ErrorCode
import dev.handset.capability.ToolFailure
import dev.handset.device.ExpectedPage
import dev.handset.device.Window
import dev.handset.device.WindowKind
import dev.handset.tools.onOrOff
import dev.handset.tools.quoted
import dev.handset.words.Words
import dev.handset.words.listed
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.coroutines.withTimeoutOrNull
import kotlin.time.Duration
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.seconds

private val PAGE_WAIT = 8.seconds

/** The screen once it shows the [expected] page. Throws [ToolFailure] if that does not come soon. */
internal suspend fun View.awaitPage(expected: ExpectedPage, first: Screen): Screen {
    val screen = lookUntil(expected, first, PAGE_WAIT)
    throw ToolFailure(ErrorCode.Failed, differenceFrom(expected, screen) ?: return screen)
}

internal suspend fun View.comesTo(expected: ExpectedPage, within: Duration) =
    differenceFrom(expected, lookUntil(expected, look(), within)) == null

private suspend fun View.lookUntil(expected: ExpectedPage, first: Screen, limit: Duration): Screen {
    if (differenceFrom(expected, first) == null) return first
    withTimeoutOrNull(limit) {
        // The count is taken before each look, so that no event falls between the two.
        var events = device.screen.eventCount(display)
        while (differenceFrom(expected, look()) != null) {
            device.screen.awaitEvent(display, events, 1.seconds)
            events = device.screen.eventCount(display)
        }
    }
    // What has only just come may still be moving.
    settled(patience = 150.milliseconds) {}
    return look()
}

/** Null if there is none. It quotes only the rule, since a notification shows it. */
private fun View.differenceFrom(expected: ExpectedPage, screen: Screen): Words? {
    fun Window.isOfApp() =
        packageName == expected.app || comparable(appName(packageName).english) == comparable(expected.app)
    val top = screen.pageWindows.lastOrNull { it.isOfApp() }
    val app = "app" to appName(top?.packageName ?: expected.app)
    if (top == null || (top.kind == WindowKind.App && top.packageName != screen.app)) {
        return words("expect_other_app", "{front} is in front, and not {app}.", "front" to appName(screen), app)
    }
    val shown = screen.content.filter { it.window.packageName == top.packageName }
    val missing = (expected.labels + expected.switches.keys).distinct().filter { label ->
        shown.none { it.goesBy(label) }
    }
    val labels = "labels" to missing.map { verbatim(quoted(it)) }.listed()
    if (missing.isNotEmpty()) return words("expect_missing", "{app} does not show {labels}.", app, labels)
    val isCovered = expected.labels.isNotEmpty() && shown.none { it.window === top && expected.labels.any(it::goesBy) }
    if (isCovered) return words("expect_covered", "{app} shows something else over the page.", app)
    val (label, wasOn) = expected.switches.entries.find { (label, isOn) ->
        shown.none { it.role == Role.Switch && it.goesBy(label) && it.value == onOrOff(isOn) }
    } ?: return null
    val switch = "switch" to quoted(label)
    return when {
        wasOn -> words("expect_off_already", "{switch} is off already, and a tap would switch it on.", switch)
        else -> words("expect_on_already", "{switch} is on already, and a tap would switch it off.", switch)
    }
}

private fun Element.goesBy(label: String) = names.any { comparable(it) == comparable(label) }
