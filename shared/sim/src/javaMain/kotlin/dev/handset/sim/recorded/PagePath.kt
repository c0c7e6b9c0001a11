package dev.handset.sim.recorded

import dev.handset.device.Point
import dev.handset.schema.Doc
import dev.handset.schema.asciiRegex
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlin.math.abs

/** One recorded step from a page that is a dump. Exactly one of the first five is given. */
@Serializable
data class PagePath(
    @Doc(PLACE_DOC) val tap: String? = null,
    @Doc("A long press, on a place as for tap.") val hold: String? = null,
    @Doc("down shows what is below.") val scroll: PathScroll? = null,
    @Doc("The very text that was typed.") val type: String? = null,
    val key: PathKey? = null,
    @SerialName("in") @Doc("The field or the list, as for tap. A scroll may leave it out.") val within: String? = null,
    @Doc("The page that it leads to. With leaves, the one that the app next opens on.") val to: String? = null,
    @Doc("It closes the app.") val leaves: Boolean = false,
) {
    val verbs: List<Any> get() = listOfNotNull(tap, hold, scroll, type, key)

    val place: String? get() = tap ?: hold ?: within

    /** Such as `tap Save @540,900`. */
    val wording: String
        get() = when {
            tap != null -> "tap $tap"
            hold != null -> "hold $hold"
            scroll != null -> "scroll ${scroll.name.lowercase()}" + within?.let { " in $it" }.orEmpty()
            type != null -> "type \"$type\" in $within"
            else -> "key ${key?.name?.lowercase()}"
        }
}

private const val PLACE_DOC = "A label, a #resource_id, or a point such as @540,900. Words before a point are a note."

@Serializable
enum class PathKey {
    @SerialName("back")
    Back,

    @SerialName("enter")
    Enter,
}

/** Where the view goes. The finger goes the other way. */
@Serializable
enum class PathScroll(val dx: Int, val dy: Int) {
    @SerialName("down")
    Down(0, 1),

    @SerialName("up")
    Up(0, -1),

    @SerialName("right")
    Right(1, 0),

    @SerialName("left")
    Left(-1, 0),
    ;

    companion object {
        fun ofStroke(from: Point, to: Point) = when {
            abs(to.x - from.x) > abs(to.y - from.y) -> if (to.x < from.x) Right else Left
            else -> if (to.y < from.y) Down else Up
        }
    }
}

private val POINT = asciiRegex("""(?:^| )@(\d{1,5}),(\d{1,5})$""")

internal fun pointIn(place: String): Point? =
    POINT.find(place)?.destructured?.let { (x, y) -> Point(x.toInt(), y.toInt()) }

internal fun placeAt(point: Point, note: String = "") = "$note @${point.x},${point.y}".trimStart()
