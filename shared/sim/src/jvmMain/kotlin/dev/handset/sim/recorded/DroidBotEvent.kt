package dev.handset.sim.recorded

import dev.handset.device.Point
import dev.handset.schema.asciiRegex
import dev.handset.schema.at
import dev.handset.schema.listAt
import dev.handset.schema.longAt
import dev.handset.schema.textAt
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.buildJsonObject
import kotlinx.serialization.json.put
import kotlinx.serialization.json.putJsonObject
import kotlin.math.abs

/** One thing that DroidBot did in the state [from]. [name] is its `event_str`, and [details] its `event`. */
internal class DroidBotEvent(val from: String, val name: String, private val details: JsonElement?) {
    private val type = details.textAt("event_type")
    private val intent = details.textAt("intent") ?: details.textAt("stop_intent").orEmpty()

    /** The package that it starts. */
    val started: String? = STARTED.find(intent)?.groupValues?.get(1)

    /** As against starting and stopping apps, which a simulated phone does by itself. */
    val isStep = type !in setOf("intent", "kill_app", "spawn", "exit") && details.textAt("name") != "HOME"

    /** With no end yet. Null if it is no step that the screen tools can take. [views] are those of its state. */
    fun pathIn(views: List<JsonElement>): PagePath? {
        val place = placeIn(views)
        return when (type) {
            "touch", "select", "unselect" -> place?.let { PagePath(tap = it) }
            "long_touch" -> place?.let { PagePath(hold = it) }
            // DroidBot taps before it types, and tries that on labels that Android calls editable.
            "set_text" if details.textAt("view", "class") == "android.widget.TextView" -> place?.let {
                PagePath(tap = it)
            }
            "set_text" -> place?.let { PagePath(type = details.textAt("text").orEmpty(), within = it) }
            "scroll" -> PathScroll.entries.named(details.textAt("direction"))?.let {
                PagePath(scroll = it, within = place)
            }
            "swipe" -> swipe()
            "key" -> PathKey.entries.named(details.textAt("name"))?.let { PagePath(key = it) }
            else -> null
        }
    }

    private fun swipe(): PagePath? {
        fun end(which: String) = details.pointAt("${which}_x", "${which}_y") ?: details.at("${which}_view").centre
        val start = end("start") ?: return null
        return PagePath(scroll = PathScroll.ofStroke(start, end("end") ?: return null), within = placeAt(start))
    }

    /** DroidBot takes two screens for one state if only their layout differs, so the stored one has the say. */
    private fun placeIn(views: List<JsonElement>): String? {
        details.pointAt("x", "y")?.let { return placeAt(it) }
        val touched = details.at("view") ?: return null
        val where = touched.centre ?: Point(0, 0)
        val view = views.filter { touched.textAt("view_str")?.equals(it.textAt("view_str")) == true }
            .minByOrNull { it.centre?.run { abs(x - where.x) + abs(y - where.y) } ?: Int.MAX_VALUE } ?: touched
        return view.centre?.let(::placeAt)
    }

    companion object {
        private val STARTED = asciiRegex("""^am start\b.*?(\w+(?:\.\w+)+)(?:/\S+)?$""")
        private val VIEW = asciiRegex("""\bview=(\w+)""")
        private val POINT = asciiRegex("""^\w+\(state=\w+, x=([\d.]+), y=([\d.]+)""")

        /** At the end, since a view's own text comes before it. */
        private val LAST_PART = asciiRegex("""\b(name|direction)=(\w+)\)$""")

        /** From `utg.js`, which has only the event's name. */
        fun named(from: String, name: String, type: String): DroidBotEvent {
            val details = buildJsonObject {
                put("event_type", type)
                put("intent", name.substringAfter("intent='", "").removeSuffix("')"))
                put("text", name.substringAfter(", text=", "").removeSuffix(")"))
                VIEW.find(name)?.let { putJsonObject("view") { put("view_str", it.groupValues[1]) } }
                LAST_PART.find(name)?.destructured?.let { (key, value) -> put(key, value) }
                POINT.find(name)?.destructured?.let { (x, y) ->
                    put("x", x)
                    put("y", y)
                }
            }
            return DroidBotEvent(from, name, details)
        }
    }
}

private fun <T : Enum<T>> List<T>.named(name: String?) = find { it.name.equals(name, ignoreCase = true) }

private fun JsonElement?.pointAt(x: String, y: String): Point? =
    pointOrNull(longAt(x)?.toInt() ?: return null, longAt(y)?.toInt() ?: return null)

private fun pointOrNull(x: Int, y: Int) = Point(x, y).takeIf { x in 0..MAX_PIXELS && y in 0..MAX_PIXELS }

/** Null for a view that has no area, as one that is scrolled away. */
private val JsonElement?.centre: Point?
    get() {
        val sides = listAt("bounds").flatMap { it.listAt() }.mapNotNull { (it as? JsonPrimitive).longAt()?.toInt() }
        if (sides.size != 4) return null
        val (left, top, right, bottom) = sides
        return if (right > left && bottom > top) pointOrNull((left + right) / 2, (top + bottom) / 2) else null
    }

private const val MAX_PIXELS = 10_000
