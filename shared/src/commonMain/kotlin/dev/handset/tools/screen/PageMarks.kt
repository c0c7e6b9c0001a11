package dev.handset.tools.screen

import dev.handset.device.ExpectedPage
import dev.handset.device.Window
import dev.handset.device.WindowKind
import dev.handset.schema.dayNamed
import dev.handset.tools.onOrOff

// What is kept of a touch, so that a rule can find the same page and the same control in another run.

/** The [arguments] that aim at the same thing in any run, and the [control] that one of them names by its [label]. */
internal class LastingAim(val arguments: Map<String, String>, val label: String? = null, val control: Element? = null)

/** The lowest first. */
internal val Screen.pageWindows get() = tree.windows.filter { it.kind != WindowKind.Keyboard && !tree.isBar(it) }

/** What a step can call it by. A field with no label goes by the text beside it. */
internal val Element.names: List<String>
    get() = labels.ifEmpty { listOf(neighbour.takeIf { isField }.orEmpty(), "#$shortId") - setOf("", "#") }

/** Null if each of its names fits another element too. [fitting] finds elements as the tool does. */
internal fun Element.aimedBy(argument: String, fitting: (String) -> List<Element>): LastingAim? {
    val name = names.find { it.length <= MAX_LABEL && fitting(it).singleOrNull() === this } ?: return null
    return LastingAim(mapOf(argument to name), name, this)
}

/** Its heading and one more fixed control, and what is aimed at. A list's rows come and go, so they mark nothing. */
internal fun Screen.marksOf(window: Window?, aim: LastingAim?): ExpectedPage? {
    val app = (window?.packageName ?: app).ifEmpty { return null }
    val top = pageWindows.lastOrNull { it.packageName == app } ?: return null
    val fixed = content.filter {
        it.window === top && it.item.isEmpty() && it.labels.firstOrNull()?.isLasting() == true
    }
    val marks = listOfNotNull(fixed.find { !it.isControl }, fixed.find { it.isControl }).map { it.name }
    val switch = aim?.control?.takeIf { it.role == Role.Switch }
    val isOn = switch?.value == onOrOff(true)
    // A tap leaves a chosen radio button on, so the next run must tap it whichever way it is.
    val staysOn = isOn && switch.node.walk().any { it.className.endsWith("RadioButton") }
    val switches = if (switch == null || aim.label == null || staysOn) emptyMap() else mapOf(aim.label to isOn)
    return ExpectedPage(app, (marks + listOfNotNull(aim?.label)).distinct(), switches)
}

private const val LONGEST_MARK = 40

/** Counts, prices, times and days are others in each run. */
internal fun String.isLasting() =
    length <= LONGEST_MARK && any { it.isLetter() } && none { it.isDigit() } && !namesWeekday()

internal fun String.namesWeekday() =
    split(' ', ',', '.').any { dayNamed(it) != null } || CHINESE_WEEKDAY.containsMatchIn(this)

private val CHINESE_WEEKDAY = Regex("(?:周|星期)[一二三四五六日天]")
