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

/** A page may show its switches before it has read their states. */
private val SWITCH_WAIT = 2.seconds

/**
 * The screen once it shows the [expected] page. The switch that is to be [tapped] may be either way. Throws
 * [ToolFailure] if that does not come soon.
 */
internal suspend fun View.awaitPage(expected: ExpectedPage, first: Screen, tapped: String?): Screen {
    val flipped = expected.afterTapOn(tapped)
    fun isFlipped(screen: Screen) = flipped != null && shows(flipped, screen)
    var screen = lookUntil(first, PAGE_WAIT) { shows(expected, it) || isFlipped(it) }
    if (isFlipped(screen)) screen = lookUntil(screen, SWITCH_WAIT) { shows(expected, it) }
    if (isFlipped(screen)) return screen
    throw ToolFailure(ErrorCode.Failed, differenceFrom(expected, screen) ?: return screen)
}

/** Whether the call is a fixed step whose switch is already as its tap would have left it. */
internal fun View.isSwitchedAlready(tapped: String?, screen: Screen) =
    context.call.expects?.afterTapOn(tapped)?.let { shows(it, screen) } == true

private fun ExpectedPage.afterTapOn(label: String?): ExpectedPage? =
    stateAfterTapOn(label)?.let { copy(switches = switches + (checkNotNull(label) to it)) }

internal suspend fun View.comesTo(expected: ExpectedPage, within: Duration) =
    shows(expected, lookUntil(lookWithOcr(), within) { shows(expected, it) })

private fun View.shows(expected: ExpectedPage, screen: Screen) = differenceFrom(expected, screen) == null

private suspend fun View.lookUntil(first: Screen, limit: Duration, isWanted: (Screen) -> Boolean): Screen {
    if (isWanted(first)) return first
    withTimeoutOrNull(limit) {
        // The count is taken before each look, so that no event falls between the two.
        var events = device.screen.eventCount(display)
        while (!isWanted(lookWithOcr())) {
            device.screen.awaitEvent(display, events, 1.seconds)
            events = device.screen.eventCount(display)
        }
    }
    // What has only just come may still be moving.
    settled(patience = 150.milliseconds) {}
    return lookWithOcr()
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
        wasOn -> words("expect_not_on", "{app} does not show {switch} switched on.", app, switch)
        else -> words("expect_not_off", "{app} does not show {switch} switched off.", app, switch)
    }
}

private fun Element.goesBy(label: String) = names.any { comparable(it) == comparable(label) }
