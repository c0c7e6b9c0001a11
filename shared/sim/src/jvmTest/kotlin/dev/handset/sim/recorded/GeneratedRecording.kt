package dev.handset.sim.recorded

import kotlinx.serialization.json.JsonPrimitive
import java.awt.Color
import java.awt.image.BufferedImage
import java.io.File
import javax.imageio.ImageIO

/** Writes a folder as DroidBot does, for a display of 400 by 800 whose views are rows of 100. */
class GeneratedRecording(val folder: File) {
    class Row(val text: String, val kind: String = "Button", val more: String = "")

    private val viewsByState = mutableMapOf<String, List<String>>()
    private val edges = mutableListOf<String>()
    private var files = 1000

    /** Its screenshot is all [color], and is longer than the display, as minicap's are. */
    fun state(
        id: String,
        vararg rows: Row,
        activity: String = "$APP/.NoteListActivity",
        app: String = activity.substringBefore('/'),
        isDialog: Boolean = false,
        color: Color? = Color.BLUE,
    ): File {
        val root = """{"parent": -1, "package": "$app", "class": "android.widget.ListView", "scrollable": ${!isDialog},
            "view_str": "list", "bounds": [${if (isDialog) "[10, 10], [390, 500]" else "[0, 0], [400, 800]"}]}"""
        val views = listOf(root) + rows.mapIndexed { index, row ->
            val bottom = if (row.kind == "WebView") 800 else index * 100 + 200
            """{"parent": 0, "package": "$app", "class": "android.widget.${row.kind}", "text": ${JsonPrimitive(
                row.text,
            )},
                "clickable": ${row.kind != "TextView"}, "view_str": "row$index", ${row.more}
                "bounds": [[10, ${index * 100 + 100}], [390, $bottom]]}"""
        }
        viewsByState[id] = views
        val tag = ++files
        val file = write(
            "states/state_$tag.json",
            """{"state_str": "$id", "foreground_activity": "$activity", "width": 800, "height": 400, "views": $views}""",
        )
        if (color != null) {
            val image = BufferedImage(400, 900, BufferedImage.TYPE_INT_RGB)
            image.createGraphics().apply { paint = color }.fillRect(0, 0, 400, 900)
            ImageIO.write(image, "png", folder.resolve("states/screen_$tag.png"))
        }
        return file
    }

    fun start(from: String, to: String) {
        val intent = "am start $APP/$APP.NoteListActivity"
        event(from, to, "intent", "IntentEvent(intent='$intent')", """"intent": "$intent"""")
    }

    /** [soon] is the state of the moment after, where that is not yet the one that it ends in. */
    fun touch(from: String, row: Int, to: String, soon: String = to) =
        event(from, to, "touch", "TouchEvent(${on(from, row)})", view(from, row), soon)

    fun hold(from: String, row: Int, to: String) =
        event(from, to, "long_touch", "LongTouchEvent(${on(from, row)}, duration=2000)", view(from, row))

    fun type(from: String, row: Int, text: String, to: String) = event(
        from,
        to,
        "set_text",
        "SetTextEvent(${on(from, row)}, text=$text)",
        """${view(from, row)}, "text": "$text"""",
    )

    /** [row] -1 is the list. */
    fun scroll(from: String, direction: String, to: String, row: Int = -1) {
        val name = "ScrollEvent(${on(from, row)}, direction=$direction)"
        event(from, to, "scroll", name, """${view(from, row)}, "direction": "$direction"""")
    }

    fun key(from: String, name: String, to: String) =
        event(from, to, "key", "KeyEvent(state=$from, name=$name)", """"name": "$name"""")

    fun finish() = write("utg.js", "var utg = \n" + """{"app_package": "$APP", "nodes": [], "edges": $edges}""")

    private fun on(state: String, row: Int) =
        "state=$state, view=${if (row < 0) "list" else "row$row"}(Main/View-x=1 (a))"

    private fun view(state: String, row: Int) = """"view": ${viewsByState.getValue(state)[row + 1]}"""

    private fun event(from: String, to: String, type: String, name: String, details: String, soon: String = to) {
        write(
            "events/event_${++files}.json",
            """{"start_state": "$from", "stop_state": "$soon", "event_str": "$name",
                "event": {"event_type": "$type", "x": null, "y": null, $details}}""",
        )
        if (from != to) {
            edges += """{"from": "$from", "to": "$to", "events": [{"event_str": "$name", "event_type": "$type"}]}"""
        }
    }

    private fun write(name: String, text: String) = folder.resolve(name).apply {
        parentFile.mkdirs()
    }.apply { writeText(text) }

    companion object {
        const val APP = "com.example.jotter"
        const val HOME = "com.android.launcher3/.Launcher"
    }
}
