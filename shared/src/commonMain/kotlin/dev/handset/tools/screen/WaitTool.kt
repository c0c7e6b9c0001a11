package dev.handset.tools.screen

import dev.handset.capability.ErrorCode
import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.tool
import dev.handset.capability.wrongArguments
import dev.handset.policy.Risk
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Mistakes
import dev.handset.schema.Within
import dev.handset.tools.onOrOff
import dev.handset.tools.quoted
import dev.handset.words.words
import kotlinx.coroutines.withTimeoutOrNull
import kotlinx.serialization.Serializable
import kotlin.time.Duration.Companion.seconds

@Serializable
internal data class WaitForScreen(
    @Doc("Text to wait for. Without it or app, any change ends the wait.") @Length(1, 200) val text: String? = null,
    @Doc("Wait for the text to go instead.") val gone: Boolean = false,
    @Doc("The state to wait for in the switch, box or tab with that text.") val on: Boolean? = null,
    @Doc("The app that must be in front.") @Length(1, 200) val app: String? = null,
    @Within(1, 120) val seconds: Int = 10,
    @Doc(DISPLAY_DOC) @Means(Meaning.Gesture) val screen: Display? = null,
)

internal fun screenWait(screens: Screens) = tool<WaitForScreen>(
    name = "screen_wait",
    group = Group.Screen,
    risk = Risk.Read,
    description = "Wait until some text appears or goes, or the screen changes.",
    needsUnlock = true,
    summary = {
        if (it.gone && it.text == null) wrongArguments("gone needs text.", Mistakes.blank, "text")
        if (it.on != null && it.text == null) wrongArguments("on needs text.", Mistakes.blank, "text")
        if (it.on != null && it.gone) wrongArguments("Give on or gone, not both.", Mistakes.oneWay, "on")
        words("screen_wait", "Wait for the screen")
    },
) { request ->
    with(screens.view(this, request.screen)) {
        val start = lookAtTask()
        fun findings(screen: Screen) = findings(request, screen, start)
        var last = findings(start)
        withTimeoutOrNull(request.seconds.seconds) {
            // The count is taken before each look, so that no event falls between the two.
            var events = device.screen.eventCount(display)
            while (findings(lookWithOcr()).also { last = it }.any { !it.isAwaited }) {
                device.screen.awaitEvent(display, events, 1.seconds)
                events = device.screen.eventCount(display)
            }
        }
        val unmet = last.filter { !it.isAwaited }.joinToString(" and ") { it.clause }
        if (unmet.isNotEmpty()) fail(lookWithOcr(), ErrorCode.Timeout, "$unmet after ${request.seconds} s.")
        recorder?.look(this, wasAwaited = true)
        show(look(), last.joinToString(" ") { "${it.clause}." })
    }
}

/** How one thing that is waited for stands. */
private class WaitFinding(val isAwaited: Boolean, val clause: String)

private fun View.findings(request: WaitForScreen, screen: Screen, start: Screen): List<WaitFinding> {
    val named = listOfNotNull(
        request.app?.let { app ->
            val isInFront = app == screen.app || comparable(app) == comparable(appName(screen).english)
            WaitFinding(isInFront, "${quoted(app)} is ${if (isInFront) "" else "not "}in front")
        },
        request.text?.let { text -> request.on?.let { screen.stateOf(text, it) } ?: presenceOf(text, request, screen) },
    )
    val hasChanged = named.isEmpty() && !screen.looksLike(start)
    return named.ifEmpty {
        listOf(WaitFinding(hasChanged, if (hasChanged) "The screen changed" else "The screen is the same"))
    }
}

/** "Saved" is often a toast, which has come by the time that anyone waits for it. */
private fun View.presenceOf(text: String, request: WaitForScreen, screen: Screen): WaitFinding {
    val isThere = screen.showing(text).isNotEmpty()
    val wasToast = !isThere && !request.gone && toastsSinceAction(screen).any { comparable(text) in comparable(it) }
    if (wasToast) return WaitFinding(true, "${quoted(text)} was in a toast")
    return WaitFinding(isThere != request.gone, "${quoted(text)} is ${if (isThere) "" else "not "}there")
}

private fun Screen.stateOf(text: String, wanted: Boolean): WaitFinding {
    val found = showing(text)
    // A switch with no label goes by the text beside it.
    val switches = found.filter { it.role == Role.Switch }.ifEmpty {
        content.filter { it.role == Role.Switch && it.labels.isEmpty() && comparable(it.neighbour) == comparable(text) }
    }
    val states = switches.map { it.value == onOrOff(true) }.ifEmpty { found.map { it.isSelected } }.distinct()
    val state = states.singleOrNull()
    val how = state?.let(::onOrOff) ?: if (states.isEmpty()) "not there" else "both on and off, in several places"
    return WaitFinding(state == wanted, "${quoted(text)} is $how")
}
