package dev.handset.tools.screen

import dev.handset.device.Node
import dev.handset.tools.clipped
import dev.handset.tools.quoted

/** One row as far as it is in view. One that touches an edge of its list may go on beyond that. */
internal data class SeenRow(
    val parts: List<String>,
    val top: Int,
    val bottom: Int,
    val isAtTop: Boolean,
    val isAtBottom: Boolean,
) {
    val height get() = bottom - top
    val isWhole get() = !isAtTop && !isAtBottom
}

private const val LONGEST_PART = 500

/** The rows of [list] that say something, without one that only shows that more are loading. */
internal fun Screen.rowsOf(list: Node): List<SeenRow> {
    val byHandle = content.filter { it.ocrLine == null }.associateBy { it.node.handle }
    val area = list.bounds intersect bounds
    return list.holderOfRows.children.mapNotNull { row ->
        val elements = row.inReadingOrder().mapNotNull { byHandle[it.handle] }
        val parts = elements.flatMap { it.parts }
        val seen = row.bounds intersect area
        val isLoader = elements.any { it.role == Role.Busy } && parts.size <= 1
        SeenRow(parts, seen.top, seen.bottom, seen.top <= area.top, seen.bottom >= area.bottom)
            .takeUnless { parts.isEmpty() || seen.isEmpty || isLoader }
    }
}

/** A scroll view has one child, which has the rows. */
private val Node.holderOfRows: Node
    get() = children.singleOrNull()?.takeIf { !isCollection && !it.takesTouches && it.children.isNotEmpty() }
        ?.holderOfRows ?: this

private fun Node.inReadingOrder(): List<Node> = listOf(this) + children.flatMap { it.inReadingOrder() }

private val Element.parts: List<String>
    get() = labels.map { quoted(it.clipped(LONGEST_PART)) } + listOfNotNull(
        when {
            value.isEmpty() -> null
            role == Role.Switch || role == Role.Password -> value
            else -> "=${quoted(value.clipped(LONGEST_PART))}"
        },
        "selected".takeIf { isSelected && labels.isNotEmpty() },
    )
