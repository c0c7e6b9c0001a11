package dev.handset.sim.screen

import dev.handset.schema.BadInput
import dev.handset.schema.at
import dev.handset.schema.listAt
import dev.handset.schema.longAt
import dev.handset.schema.parseJsonOrNull
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.contentOrNull
import org.jsoup.nodes.Element

/** One of DroidBot's `state_*.json`, as `uiautomator dump` would have written it. Throws [BadInput] as [Dump] does. */
internal fun droidBotHierarchy(json: String): Element =
    droidBotHierarchy(parseJsonOrNull(json) ?: throw BadInput("is not valid JSON"))

internal fun droidBotHierarchy(state: JsonElement): Element {
    val views = state.listAt("views").ifEmpty {
        throw BadInput("is JSON, but has no \"views\" as DroidBot's states do")
    }
    val hierarchy = Element("hierarchy")
    val nodes = mutableListOf<Element>()
    for (view in views) {
        // A view comes after its parent.
        val parent = view.longAt("parent")?.let { nodes.getOrNull(it.toInt()) } ?: hierarchy
        val node = parent.appendElement("node").attr("bounds", view.listAt("bounds").joinToString(""))
        for ((key, attribute) in ATTRIBUTES) {
            (view.at(key) as? JsonPrimitive)?.contentOrNull?.let { node.attr(attribute, it) }
        }
        nodes.add(node)
    }
    return hierarchy
}

private val ATTRIBUTES =
    "class package text clickable checkable checked editable scrollable selected focused enabled"
        .split(' ')
        .associateWith { it } +
        mapOf(
            "content_description" to "content-desc",
            "resource_id" to "resource-id",
            "long_clickable" to "long-clickable",
            "is_password" to "password",
            "visible" to "visible-to-user",
        )
