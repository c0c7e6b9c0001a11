package dev.handset.sim.recorded

import dev.handset.device.Node
import dev.handset.device.ScreenTree
import dev.handset.device.Trait
import org.jsoup.nodes.Element

/** As `uiautomator dump` would give it. */
internal fun hierarchyOf(tree: ScreenTree): Element = Element("hierarchy")
    .attr("width", "${tree.width}").attr("height", "${tree.height}")
    .appendChildren(tree.windows.map { elementOf(it.root).attr("package", it.packageName) })

private fun elementOf(node: Node): Element = Element("node").apply {
    val attributes = mapOf(
        "class" to node.className,
        "text" to node.text,
        "content-desc" to node.description,
        "hint" to node.hint,
        "state-description" to node.state,
        "error" to node.error,
        "resource-id" to node.resourceId,
        "bounds" to node.bounds.run { "[$left,$top][$right,$bottom]" },
        "drawing-order" to "${node.drawingOrder}",
    ) + node.traits.map(::attributeOf)
    for ((name, value) in attributes) if (value.isNotEmpty()) attr(name, value)
    appendChildren(node.children.map(::elementOf))
}

private fun attributeOf(trait: Trait): Pair<String, String> = when (trait) {
    Trait.LongClickable -> "long-clickable" to "true"
    Trait.Disabled -> "enabled" to "false"
    Trait.Invisible -> "visible-to-user" to "false"
    else -> trait.name.lowercase() to "true"
}
