package dev.handset.tools.screen

import dev.handset.capability.ErrorCode
import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.failed
import dev.handset.capability.invalidArguments
import dev.handset.capability.plannedTool
import dev.handset.device.NodeAction
import dev.handset.device.Point
import dev.handset.policy.Risk
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.tools.judging.COMMITS_DOC
import dev.handset.tools.quoted
import dev.handset.words.words
import kotlinx.serialization.Serializable
import kotlin.time.Duration.Companion.milliseconds

@Serializable
internal data class SetWheel(
    @Means(Meaning.Id) val id: Int,
    @Doc("As the wheel shows it, or a percentage for a slider.") @Length(1, 60) val value: String,
    @Doc(COMMITS_DOC) @Means(Meaning.Gesture) val commits: Boolean = false,
    @Doc(DISPLAY_DOC) @Means(Meaning.Gesture) val screen: Display? = null,
)

internal fun screenSetWheel(screens: Screens) = plannedTool<SetWheel>(
    name = "screen_set_wheel",
    group = Group.Screen,
    risk = Risk.Write,
    description = "Turn a wheel picker or move a slider to a value.",
    needsUnlock = true,
    summary = {
        words(
            "screen_set_wheel",
            "Set element {id} on the screen to {value}",
            "id" to it.id,
            "value" to quoted(it.value),
        )
    },
) { request ->
    val id = request.id
    val value = request.value
    with(screens.view(this, request.screen)) {
        val screen = lookAtTask()
        val control = find(screen, id)
        if (control.role != Role.Wheel && control.role != Role.Slider) invalidArguments("$id is no wheel or slider.")
        val action = words(
            "screen_set_wheel_found",
            "Set {control} to {value}",
            "control" to control.title,
            "value" to quoted(value),
        )
        val planner = TouchPlanner(this, screen)
        val judgement = planner.touches.slide(control).declared(request.commits)
        planner.plan(control.window, planner.inApp(control.window, action), judgement) {
            act(screen) { if (control.role == Role.Wheel) turn(screen, id, value) else slide(screen, control, value) }
        }
    }
}

private const val MAX_STEPS = 200

/** One notch at a time, reading the wheel after each, since a fling lands anywhere. */
private suspend fun View.turn(start: Screen, id: Int, wanted: String): String {
    var screen = start
    fun wheel() = screen.byId(id) ?: fail(screen, ErrorCode.Failed, "The wheel has gone.")
    val first = wheel().value
    fun isAt(value: String) = comparable(wheel().value) == comparable(value) || wheel().value.isSameNumberAs(value)
    var forward = (wanted.number ?: Int.MAX_VALUE) > (first.number ?: 0)
    var endsMet = 0
    val passed = mutableListOf(first)
    for (step in 1..MAX_STEPS) {
        if (isAt(wanted)) return "The wheel is at ${quoted(wheel().value)}."
        val before = wheel().value
        notch(screen, wheel(), forward)
        screen = look(screen)
        passed += wheel().value
        if (isAt(before)) {
            forward = !forward
            endsMet++
        }
        if (endsMet == 2 || (endsMet == 0 && isAt(first))) break
    }
    val values = passed.distinct().joinToString(limit = 30, transform = ::quoted)
    failed("The wheel has no ${quoted(wanted)}, and is now at ${quoted(wheel().value)}. It showed $values.")
}

private val String.number get() = Regex("""\p{Nd}+""").findAll(this).singleOrNull()?.value?.toIntOrNull()

/** 7 finds "07" and "7 min". */
private fun String.isSameNumberAs(plain: String) = number != null && number == plain.trim().toIntOrNull()

private suspend fun View.notch(screen: Screen, wheel: Element, forward: Boolean) {
    val action = if (forward) NodeAction.ScrollForward else NodeAction.ScrollBackward
    if (settled { perform(screen, wheel, action) }) return
    val from = screen.freePointOf(wheel)
    touch(from, from.copy(y = from.y + wheel.node.bounds.height / if (forward) -3 else 3), 500.milliseconds)
}

private suspend fun View.slide(screen: Screen, slider: Element, value: String): String {
    val percent = value.trim().removeSuffix("%").toIntOrNull()?.takeIf { it in 0..100 }
        ?: invalidArguments("value must be a percentage from 0 to 100 for a slider, not ${quoted(value)}.")
    val progress = slider.node.range?.let { NodeAction.SetProgress(it.min + (it.max - it.min) * percent / 100) }
    val path = if (progress != null && settled { perform(screen, slider, progress) }) {
        viaPort
    } else {
        val track = slider.node.bounds
        val point = Point(track.left + (track.width - 1) * percent / 100, track.centre.y)
        screen.checkTouchable(point)
        if (screen.elementAt(point) !== slider) failed("That part of the slider is covered, so nothing was done.")
        "by a tap, ${touch(point)}"
    }
    val kept = screen.ids[slider]?.let(look(screen)::byId)?.value ?: return "The slider has gone ($path)."
    return "The slider is at ${quoted(kept)} ($path)."
}
