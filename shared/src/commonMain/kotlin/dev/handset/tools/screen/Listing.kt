package dev.handset.tools.screen

import dev.handset.capability.invalidArguments
import dev.handset.device.Node
import dev.handset.device.Trait
import dev.handset.schema.asciiRegex
import dev.handset.tools.clipped
import dev.handset.tools.quoted
import dev.handset.tools.word

private const val PAGE_CHARACTERS = 8_000
private const val LABEL_CHARACTERS = 500
private val NOT_IN_NAME = asciiRegex("""\W""")

/** Such as `12 switch on "Wi-Fi"`. Only what no label tells apart gets its resource id, or its place. */
internal fun Screen.line(element: Element, limit: Int = LABEL_CHARACTERS): String = with(element) {
    fun shown(text: String) = quoted(text.clipped(limit))
    val isNameless = labels.isEmpty() && role != Role.List
    val parts = buildList {
        add("${ids[element]}")
        when {
            ocrLine != null -> add("ocr")
            role == Role.Button && node.isDropdown -> add("dropdown")
            role == Role.Switch && node.walk().any { it.className.endsWith("RadioButton") } -> add("radio")
            role != Role.Text -> add(role.word)
        }
        if (role == Role.List && !node.isVertical) add("sideways")
        if (role == Role.Switch || role == Role.Password) add(value)
        fun isRepeated(label: String) = labels.any { it != label && it.length <= limit && it.hasWords(label) }
        labels.filter { it == name || !isRepeated(it) }.mapTo(this, ::shown)
        if (showsResourceId(element)) add("#${shortId.replace(NOT_IN_NAME, "")}")
        if (role in WITH_VALUE) add("=${shown(value)}")
        ownState?.let { add("state=${shown(it)}") }
        distinctLabels(listOf(node.error)).forEach { add("error=${shown(it)}") }
        if (isDisabled && (isControl || role == Role.Text)) add("disabled")
        if (isSelected && (isControl || role == Role.Text)) add("selected")
        if (isCovered(node)) add("covered")
        if (role == Role.Button && node.takesOnlyLongPress) add("long-press")
        if (Trait.Focused in node.traits && isField) add("focused")
        if (isNameless || ocrLine != null) add(node.bounds.centre.let { "@${it.x},${it.y}" })
    }
    parts.joinToString(" ")
}

private val WITH_VALUE = setOf(Role.Field, Role.Slider, Role.Wheel, Role.Progress)

/** Android gives every switch and slider a state, which mostly says what the line does already. */
private val Element.ownState: String?
    get() = distinctLabels(listOf(node.state)).singleOrNull()
        ?.takeUnless { it == value || it in labels || (role == Role.Switch && comparable(it) in PLAIN_STATES) }

private val PLAIN_STATES = "on,off,checked,not checked,selected,not selected,开启,关闭,已开启,已关闭,已选中,未选中,已勾选,未勾选".split(',')

private val Node.takesOnlyLongPress get() = Trait.LongClickable in traits && Trait.Clickable !in traits

/** Where it has no label, or where another control was given the same one by mistake. */
internal fun Screen.showsResourceId(element: Element): Boolean = with(element) {
    if (shortId.isEmpty() || role == Role.List) return false
    val twins = controlsByLabels[labels].orEmpty()
    labels.isEmpty() || (isControl && twins.size > 1 && twins.count { it.shortId == shortId } == 1)
}

internal val Screen.inListingOrder: List<Element> get() = elements.sortedBy { isCovered(it.node) }

/** One page of the screen's lines from [offset] on, with the way to the next. */
internal fun Screen.listing(offset: Int = 0): String {
    if (offset > 0 && offset >= elements.size) invalidArguments("offset must be less than ${elements.size}.")
    var room = PAGE_CHARACTERS
    val lines = inListingOrder.asSequence().drop(offset)
        .map { " ".repeat(minOf(it.depth, DEEPEST_INDENT)) + line(it) }
        .takeWhile { line -> (room > 0).also { room -= line.length + 1 } }.toList()
    val end = offset + lines.size
    val more = "${elements.size - end} more lines: call screen_read with offset $end.".takeIf { end < elements.size }
    return (lines + listOfNotNull(more)).joinToString("\n")
}

private const val DEEPEST_INDENT = 4

/** The lines that differ from [seen], or null when so much does that the whole listing is clearer. */
internal fun Screen.changesSince(seen: Screen): List<String>? {
    if (hasLeft(seen)) return null
    val before = seen.content.associate { seen.ids[it] to it }
    val changed = content.mapNotNull { element ->
        val old = before[ids[element]]
        line(element).takeIf { old == null || seen.line(old) != it }?.let { "${if (old == null) '+' else '~'} $it" }
    }
    val gone = (before - content.map { ids[it] }.toSet()).map { (id, element) -> "- $id ${element.title}" }
    val lines = changed + gone
    return lines.takeIf { changed.size * 2 <= content.size && lines.sumOf { it.length } <= PAGE_CHARACTERS }
}

/** Ids aside, whether a person would see a difference. */
internal fun Screen.looksLike(other: Screen): Boolean {
    fun Screen.looks() = content.map { listOf(line(it).substringAfter(' '), it.drawnText, it.node.bounds) }
    return isSamePlace(other) && hasKeyboard == other.hasKeyboard && looks() == other.looks()
}

/** An icon's glyph is in no label, and may be all that a tap changes. */
internal val Element.drawnText get() = if (role == Role.Button) node.walk().joinToString("") { it.text } else node.text
