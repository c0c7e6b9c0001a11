package dev.handset.tools.screen

import dev.handset.device.Node
import dev.handset.device.Trait
import dev.handset.device.Window
import dev.handset.tools.clipped
import dev.handset.tools.quoted
import dev.handset.tools.word

internal enum class Role { Text, Button, Switch, Field, Password, Slider, Wheel, List, Busy }

/**
 * One line of a screen: a control with the labels inside it, or a piece of text.
 * [neighbour] is the text beside it and [item] the start of the list item that it is in. They tell twins apart.
 */
internal class Element(
    val role: Role,
    val labels: List<String>,
    val value: String,
    val node: Node,
    val window: Window,
    val depth: Int,
    val neighbour: String,
    val item: List<String>,
    val isListItem: Boolean,
) {
    val name: String get() = labels.firstOrNull() ?: node.shortId
    val isControl: Boolean get() = role != Role.Text && role != Role.List && role != Role.Busy
    val isField: Boolean get() = role == Role.Field || role == Role.Password

    /** For a sentence. */
    val title: String get() = if (name.isEmpty()) "an unlabelled ${role.word}" else quoted(name.clipped(60))
}

internal val Node.shortId get() = resourceId.substringAfter(":id/")

internal val Node.isShown get() = Trait.Invisible !in traits && !bounds.isEmpty

/** Whether a touch on it stops there. */
internal val Node.takesTouches
    get() = Trait.Clickable in traits || Trait.LongClickable in traits || Trait.Editable in traits

internal val Node.isWheel get() = className.endsWith("NumberPicker") || className.endsWith("WheelView")

internal val Node.isSpinner get() = isShown && className.endsWith("ProgressBar") && range == null && text.isEmpty()

/** Its own words, each on one line. A description that only repeats the text is dropped. */
internal val Node.ownLabels: List<String>
    get() = if (!isShown || Trait.Password in traits) emptyList() else distinctLabels(listOf(text, description))

internal fun distinctLabels(texts: List<String>): List<String> =
    texts.map { it.replace(LINE_BREAKS, " ").trim() }.filter { it.isNotEmpty() }.distinct()

private val LINE_BREAKS = Regex("""[ \t]*[\n\r\t\u2028\u2029]\s*""")
