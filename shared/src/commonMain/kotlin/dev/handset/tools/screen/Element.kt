package dev.handset.tools.screen

import dev.handset.device.Node
import dev.handset.device.OcrLine
import dev.handset.device.Trait
import dev.handset.device.Window
import dev.handset.tools.clipped
import dev.handset.tools.quoted
import dev.handset.tools.stakes.deedNamedBy
import dev.handset.words.Words
import dev.handset.words.verbatim
import dev.handset.words.words

internal enum class Role(val wording: Words) {
    Text(words("element_text", "text")),
    Button(words("element_button", "button")),
    Switch(words("element_switch", "switch")),
    Field(words("element_field", "field")),
    Password(words("element_password", "password")),
    Slider(words("element_slider", "slider")),
    Wheel(words("element_wheel", "wheel")),
    List(words("element_list", "list")),
    Busy(words("element_busy", "busy")),
    Progress(words("element_progress", "progress")),
}

/**
 * One line of a screen: a control with the labels inside it, or a piece of text.
 * [neighbour] is the text beside it and [item] the start of the list item that it is in. They tell twins apart.
 * [isSelected] and [isDisabled] may come from a node around it or inside it.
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
    val isSelected: Boolean = Trait.Selected in node.traits,
    val isDisabled: Boolean = Trait.Disabled in node.traits,
    /** Null for what is in the tree. */
    val ocrLine: OcrLine? = null,
) {
    val name: String = (if (isListItem) labels.withoutIconsOf(node) else labels).firstOrNull() ?: shortId

    /** A button is often a nameless frame around an icon that has the id. */
    val shortId: String
        get() = node.shortId.ifEmpty { if (role == Role.Button && labels.isEmpty()) node.innerId else "" }
    val isControl: Boolean get() = role != Role.Text && role != Role.List && role != Role.Busy && role != Role.Progress
    val isField: Boolean get() = role == Role.Field || role == Role.Password

    /** For a sentence. */
    val title: Words
        get() = when {
            name.isEmpty() -> words("element_unlabelled", "an unlabelled {role}", "role" to role.wording)
            else -> verbatim(quoted(name.clipped(60)))
        }
}

internal val Node.shortId get() = resourceId.substringAfter(":id/")

private val Node.innerId: String
    get() = children.filter { it.isShown && !it.takesTouches }
        .firstNotNullOfOrNull { it.shortId.ifEmpty { it.innerId }.ifEmpty { null } }.orEmpty()

/** A row's name is its first text, and not the description of the picture before that. */
internal fun List<String>.withoutIconsOf(row: Node): List<String> {
    if (size < 2) return this
    val icons = row.walk().filter { it.className.endsWith("ImageView") }.flatMap { it.ownLabels }.toSet()
    return dropWhile { it in icons && deedNamedBy(it) == null }.ifEmpty { this }
}

internal val Node.isShown get() = Trait.Invisible !in traits && !bounds.isEmpty

/** Whether a touch on it stops there. */
internal val Node.takesTouches
    get() = Trait.Clickable in traits || Trait.LongClickable in traits || Trait.Editable in traits

internal val Node.isWheel get() = className.endsWith("NumberPicker") || className.endsWith("WheelView")

internal val Node.isDropdown get() = className.endsWith("Spinner")

internal val Node.isSpinner get() = isShown && className.endsWith("ProgressBar") && range == null && text.isEmpty()
