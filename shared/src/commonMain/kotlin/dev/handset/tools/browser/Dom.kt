package dev.handset.tools.browser

import dev.handset.device.DomElement
import dev.handset.device.DomLayout
import dev.handset.device.DomText

internal operator fun DomElement.get(attribute: String) = attributes[attribute].orEmpty()

internal fun DomElement.has(attribute: String) = attribute in attributes

internal val DomElement.type get() = this["type"].lowercase()

internal val DomElement.elements get() = children.filterIsInstance<DomElement>()

/** In document order. */
internal fun DomElement.descendants(): List<DomElement> = buildList { addBelow(this@descendants) }

private fun MutableList<DomElement>.addBelow(parent: DomElement) {
    for (child in parent.elements) {
        add(child)
        addBelow(child)
    }
}

internal val DomElement.isConcealed
    get() = layout == DomLayout.Hidden || tag in UNREAD || this["aria-hidden"] == "true" || isHiddenInput

private val DomElement.isHiddenInput get() = tag == "input" && type == "hidden"

private val UNREAD = setOf("script", "style", "template", "noscript", "datalist")
private val FIELDS = setOf("input", "select", "textarea")

/** A closed `details` shows only its summary. */
internal val DomElement.shownChildren
    get() = if (tag == "details" && !has("open")) elements.filter { it.tag == "summary" } else children

/** The words inside, on one line, without those of fields and of what [skips] accepts. */
internal fun DomElement.text(skips: (DomElement) -> Boolean = { it.isConcealed }): String =
    StringBuilder().also { it.appendInside(this, skips) }.toString().squeezed()

private fun StringBuilder.appendInside(parent: DomElement, skips: (DomElement) -> Boolean) {
    for (child in parent.shownChildren) {
        when (child) {
            is DomText -> append(child.text)
            is DomElement -> if (child.tag !in FIELDS && !skips(child)) {
                val name = if (child.tag == "img") child["alt"] else child["aria-label"].takeIf { child.tag == "svg" }
                val gap = if (child.layout == DomLayout.Inline && child.tag != "br" && name == null) "" else " "
                append(gap).append(name.orEmpty())
                appendInside(child, skips)
                append(gap)
            }
        }
    }
}

/** A page's elements, with the relations that HTML gives them. */
internal class Dom(val body: DomElement) {
    private val all = body.descendants()
    private val byHandle = all.associateBy { it.handle }
    private val byId = all.asReversed().filter { it["id"].isNotEmpty() }.associateBy { it["id"] }
    private val parents = all.flatMap { parent -> parent.elements.map { it.handle to parent } }.toMap()
    private val labels = all.filter { it.tag == "label" }.groupBy { fieldOf(it)?.handle }

    fun element(handle: Int) = byHandle.getValue(handle)

    fun ancestorsOf(element: DomElement) = generateSequence(parents[element.handle]) { parents[it.handle] }

    fun isShown(element: DomElement) = !element.isConcealed && ancestorsOf(element).none { it.isConcealed }

    fun fieldOf(label: DomElement): DomElement? {
        val candidates = if (label.has("for")) listOfNotNull(byId[label["for"]]) else label.descendants()
        return candidates.find { it.tag in FIELDS && !it.isHiddenInput }
    }

    /** The text of the elements that name [element]. */
    fun captionOf(element: DomElement): String {
        val named = element["aria-labelledby"].split(' ').mapNotNull(byId::get)
        return (named + labels[element.handle].orEmpty())
            .map { caption -> caption.text().ifEmpty { caption["aria-label"] }.ifEmpty { caption["title"] } }
            .distinct().joinToString(" ").squeezed()
    }

    fun formOf(element: DomElement): DomElement? =
        if (element.has("form")) byId[element["form"]] else ancestorsOf(element).find { it.tag == "form" }

    fun membersOf(form: DomElement) =
        all.filter { (it.tag in FIELDS || it.tag == "button") && formOf(it)?.handle == form.handle }
}

/** HTML's white space, and the no-break space. */
private val SPACES = Regex("[ \\t\\n\\r\\f\u00a0]+")

internal fun String.squeezed() = replace(SPACES, " ").trim()
