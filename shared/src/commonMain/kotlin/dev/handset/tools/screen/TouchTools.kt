package dev.handset.tools.screen

import dev.handset.capability.Consequence
import dev.handset.capability.ErrorCode
import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.Plan
import dev.handset.capability.Sighting
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolResult
import dev.handset.capability.failed
import dev.handset.capability.plannedTool
import dev.handset.capability.refuse
import dev.handset.capability.wrongArguments
import dev.handset.device.Point
import dev.handset.device.Trait
import dev.handset.policy.Risk
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Mistakes
import dev.handset.schema.Within
import dev.handset.tools.judging.COMMITS_DOC
import dev.handset.tools.judging.TouchTarget
import dev.handset.tools.quoted
import dev.handset.tools.screen.recording.ScreenStep
import dev.handset.tools.screen.recording.recorded
import dev.handset.words.Words
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.serialization.Serializable
import kotlin.time.Duration.Companion.milliseconds

internal const val MAX_LABEL = 500

@Serializable
internal data class Tap(
    @Means(Meaning.Id) val id: Int? = null,
    @Doc("A label on the screen.") @Length(1, MAX_LABEL) @Means(Meaning.Label) val text: String? = null,
    @Within(0, 10_000) @Means(Meaning.Gesture) val x: Int? = null,
    @Within(0, 10_000) @Means(Meaning.Gesture) val y: Int? = null,
    @Doc("Press and hold.") @Means(Meaning.Widening) val long: Boolean = false,
    @Doc(COMMITS_DOC) @Means(Meaning.Gesture) val commits: Boolean = false,
    @Doc(DISPLAY_DOC) @Means(Meaning.Gesture) val screen: Display? = null,
) {
    val point get() = if (x != null && y != null) Point(x, y) else null

    fun on(target: Words) = when {
        long -> words("screen_long_press", "Long-press {target}", "target" to target)
        else -> words("screen_tap", "Tap {target}", "target" to target)
    }
}

private val LONG_PRESS = 700.milliseconds

internal fun screenTap(screens: Screens) = plannedTool<Tap>(
    name = "screen_tap",
    group = Group.Screen,
    risk = Risk.Write,
    description = "Tap an element by id or by text, or a point by x and y. Reports what changed.",
    needsUnlock = true,
    facts = ToolFacts(causes = Consequence.entries.toSet()),
    summary = { tap ->
        val ways = listOfNotNull(tap.id, tap.text?.ifBlank { null }, tap.point)
        if (ways.size != 1 || (tap.x == null) != (tap.y == null)) {
            wrongArguments("Give id, or text, or x and y.", Mistakes.oneWay)
        }
        val target = when {
            tap.text != null -> verbatim(quoted(tap.text))
            tap.id != null -> words("element_numbered", "element {id}", "id" to tap.id)
            else -> verbatim("${tap.x},${tap.y}")
        }
        onTheScreen(tap.on(target))
    },
) { tap ->
    with(screens.view(this, tap.screen)) {
        val tapped = tap.text.takeUnless { tap.long }
        val screen = lookAtTask(tapped)
        if (screen.isOwnApp && screen.content.isEmpty()) refuseOwn()
        if (isSwitchedAlready(tapped, screen)) return@plannedTool leavingAlone(screen, tap)
        val named = tap.id?.let { find(screen, it) } ?: tap.text?.let { findByText(screen, it) }
        if (named == null) checkStillSeen(screen)
        val point = named?.let(screen::freePointOf) ?: checkNotNull(tap.point)
        screen.checkTouchable(point)
        // A row may be wholly covered by a button of its own, which is then what gets the tap.
        val taker = screen.elementAt(point)
        val target = named?.takeUnless { it.node.takesTouches && taker != null } ?: taker
        if (target != null && Trait.Disabled in target.node.traits) failed("${target.title} is disabled.")
        val what = target?.title ?: verbatim("${point.x},${point.y}")
        sighting.tapped = Sighting.Tap(screen.app, target?.name.orEmpty())
        val planner = TouchPlanner(this, screen)
        val window = planner.windowAt(point)
        val judgement = planner.touches.tap(point, named).declared(tap.commits)
            .let { if (tap.long) it.copy(target = it.target.held()) else it }
        val aim = listOfNotNull(named, target).firstNotNullOfOrNull { tap.lastingAimAt(it, screen) }
        planner.plan(window, planner.inApp(window, tap.on(what)), judgement, aim) {
            screens.trails.noteTapped(screen, judgement.target.run { item.ifEmpty { readable } })
            act(screen, presses = true) {
                val path = recorded(ScreenStep.Press(point, tap.long)) {
                    touch(point, duration = if (tap.long) LONG_PRESS else TAP)
                }
                "${if (tap.long) "Long-pressed" else "Tapped"} $what at ${point.x},${point.y} ($path)."
            }
        }.copy(carries = planner.carriedByTap(point, judgement))
    }
}

private fun View.leavingAlone(screen: Screen, tap: Tap): Plan {
    val switch = verbatim(quoted(tap.text.orEmpty()))
    return TouchPlanner(this, screen).plan(window = null, onTheScreen(tap.on(switch)), judgement = null) {
        val why = words("step_switched", "{switch} was set so already, and was not tapped.", "switch" to switch)
        ToolResult(why.english, unchanged = true).copy(reason = why)
    }
}

/** Holding a control may do something else than tapping it. */
private fun TouchTarget.held() = copy(identity = "$identity held")

/** In another run, a tap can be aimed by the label that it hit. */
private fun Tap.lastingAimAt(element: Element, screen: Screen): LastingAim? {
    // On a map or a slider, it matters where the finger was.
    val isButton = element.role in setOf(Role.Button, Role.Switch) && element.node.bounds.area * 4 < screen.bounds.area
    if (point != null && !isButton) return null
    val aim = element.aimedBy("text", screen::tappableBy) ?: return null
    val label = aim.label.orEmpty()
    // "Inbox" outlasts "Inbox, 3 new".
    return aim.takeIf { text == null || label.none(Char::isDigit) || comparable(label) == comparable(text) }
}

/** A control that no label tells apart is listed by its resource id, as in #send. */
private fun Screen.tappableBy(text: String): List<Element> =
    showing(text).ifEmpty { content.filter { "#${it.shortId}" == text && showsResourceId(it) } }

internal fun onTheScreen(action: Words) = words("screen_on", "{action} on the screen", "action" to action)

private fun View.findByText(screen: Screen, text: String): Element {
    val matches = screen.tappableBy(text)
    return matches.singleOrNull() ?: when {
        matches.isEmpty() -> {
            val hint = " screen_scroll with until may find it.".takeIf { screen.content.any { it.role == Role.List } }
            val why = "Nothing on the screen shows ${quoted(text)}, so nothing was done."
            fail(screen, ErrorCode.Failed, why + hint.orEmpty())
        }
        else -> refuse(screen, "${quoted(text)} fits elements ${matches.take(20).map(screen.ids::get)} and needs an id")
    }
}
