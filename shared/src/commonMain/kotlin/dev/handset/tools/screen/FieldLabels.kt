package dev.handset.tools.screen

import dev.handset.device.Bounds
import dev.handset.device.Node
import dev.handset.device.Trait

/**
 * The fields that a person would call [label], by the surest way that finds any. Only whole words count inside a
 * label, so "Title" is never "Subtitle".
 */
internal fun Screen.fieldsLabelled(label: String): List<Element> {
    val wanted = plainLabel(label).ifEmpty { return emptyList() }
    val fields = content.filter { it.isField && !isCovered(it.node) }
    val captions = fields.associateWith { captionsOf(it, fields).map(::plainLabel) }
    val own = fields.associateWith { field -> field.labels.map(::plainLabel) }
    // The text before it in the tree may be another field's, so it counts last.
    val others = fields.associateWith { field -> (field.names + field.shortId).map(::plainLabel) }
    val shown = fields.associateWith { own.getValue(it) + captions.getValue(it) }
    fun Map<Element, List<String>>.where(fits: (String) -> Boolean) = filterValues { it.any(fits) }.keys.toList()
    return fields.filter { field -> field.labels.any { comparable(it) == comparable(label) } }
        .ifEmpty { own.where { it == wanted } }
        .ifEmpty { captions.where { it == wanted } }
        .ifEmpty { others.where { it == wanted } }
        .ifEmpty { shown.where { it.startsWith(wanted) } }
        .ifEmpty { shown.where { it.replace(REQUEST, "").startsWith(wanted) || it.hasWords(wanted) } }
        .ifEmpty { others.where { it.startsWith(wanted) } }
}

/** Without what forms put around a label: "* 姓　名：" is "姓名". */
internal fun plainLabel(label: String) = comparable(label).replace(NECESSITY, "")
    .trim { it in "#*＊:： " }.replace(GAP_IN_CHINESE, "")

private val NECESSITY = Regex("""[(（] ?(?:required|optional|必填|选填|選填|可选) ?[)）]""")
private val GAP_IN_CHINESE = Regex("""(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff])""")

/** How a Chinese hint starts. It has no spaces to tell its words by. */
private val REQUEST = Regex("^[请請]?(?:输入|輸入|填写|填寫)(?:[你您]的)?")

/** The texts that are drawn as its label: floating in it, before it on its line, or right above it. */
private fun Screen.captionsOf(field: Element, fields: List<Element>): List<String> {
    val box = field.node.bounds
    val layout = WindowLayout(field.window)
    val boxes = fields.filter { it.window === field.window }.map { it.node.bounds }
    val texts = field.window.root.walk().filter { it.isCaption && !isCovered(it) }.toList()
    val floating = texts.filter { it.bounds.centre in box && it.bounds.height <= box.height }
    val fieldBefore = boxes.filter { it.sharesLine(box) && it.right <= box.left }.maxOfOrNull { it.right } ?: 0
    val before = texts.filter { it.bounds.sharesLine(box) && it.bounds.centre.x in fieldBefore..<box.left }
    val nearest = texts.filter { it.bounds.centre.y < box.top && it.bounds.sharesColumn(box) }
        .maxByOrNull { it.bounds.bottom }
    val above = nearest?.takeIf { text ->
        // A page's title may stand right above a first field that has a name of its own.
        val isTitle = field.labels.isNotEmpty() && texts.none { it.bounds.top < text.bounds.top }
        val isAnothers = boxes.any { other ->
            other.sharesLine(text.bounds) || (other.sharesColumn(box) && other.centre.y in text.bounds.top..<box.top)
        }
        !isTitle && !isAnothers && box.top - text.bounds.bottom <= maxOf(text.bounds.height, FURTHEST_ABOVE)
    }
    // Material's TextInputLayout draws the floating hint itself, and has it in place of the field.
    val wrappers = layout.lineageOf(field.node).drop(1)
        .takeWhile { around -> !around.isScroller && around.walk().count { Trait.Editable in it.traits } == 1 }.take(2)
    return (floating + before + listOfNotNull(above)).flatMap { it.ownLabels } +
        wrappers.flatMap { distinctLabels(listOf(it.hint, it.text)) }
}

private const val FURTHEST_ABOVE = 100

private val Node.isCaption
    get() = Trait.Editable !in traits && Trait.Checkable !in traits && !isPushButton &&
        !className.endsWith("ImageView") && children.isEmpty() && ownLabels.any { plainLabel(it).isNotEmpty() }

private fun Bounds.sharesLine(other: Bounds) = other.centre.y in top..<bottom || centre.y in other.top..<other.bottom

private fun Bounds.sharesColumn(other: Bounds) = left < other.right && other.left < right
