package dev.handset.sim.recorded

import dev.handset.device.Node
import dev.handset.device.Trait
import dev.handset.schema.BadInput
import dev.handset.schema.asciiRegex
import dev.handset.sim.apps.SYSTEM_UI
import okio.Buffer
import okio.ByteString
import okio.ByteString.Companion.encodeUtf8
import org.jsoup.Jsoup
import org.jsoup.nodes.Element
import org.jsoup.parser.Parser

/** Runs a command on the phone, and returns what it printed. Throws [BadInput] if the phone cannot be reached. */
fun interface PhoneCommands {
    suspend fun run(vararg command: String): ByteString
}

/** What a real phone showed. [keyboardTop] is null while the keyboard is closed. */
internal class LiveScreen(val hierarchy: Element, val png: ByteString?, val activity: String, val keyboardTop: Int?) {
    private val xml = xmlOf(hierarchy)

    /** The same whenever the screen is. */
    val id = xml.encodeUtf8().sha256().hex()
    val tree = treeOf(xml)
    val rotation = hierarchy.attr("rotation").toIntOrNull() ?: 0
    val packageName = tree.frontApp?.packageName.orEmpty()
    val isHome get() = isHomeActivity(activity)
    val isPage get() = !isHome && packageName != SYSTEM_UI

    val focusedField: Node? =
        tree.frontApp?.root?.walk()?.find { Trait.Editable in it.traits && Trait.Focused in it.traits }
}

/** Throws [BadInput]. */
internal suspend fun PhoneCommands.takeScreen(): LiveScreen {
    val dump = run("uiautomator", "dump", "/dev/tty").utf8()
    val hierarchy = Jsoup.parse(dump, Parser.xmlParser()).selectFirst("hierarchy:has(node)")
        ?: throw BadInput("uiautomator could not read the screen: ${dump.trim().lines().last().take(200)}")
    // A protected page gives no picture.
    val png = run("screencap", "-p").takeIf { it.size > PNG_SIZE_END && it.rangeEquals(1, "PNG".encodeUtf8(), 0, 3) }
    png?.let { Buffer().write(it.substring(PNG_SIZE_END - 8, PNG_SIZE_END)) }
        ?.run { hierarchy.attr("width", "${readInt()}").attr("height", "${readInt()}") }
    val activity = RESUMED.find(run("dumpsys", "activity", "activities").utf8())?.groupValues?.get(1)
    return LiveScreen(hierarchy, png, activity.orEmpty(), keyboardTop())
}

/** Where Android does not say how far it reaches, it may be anywhere. */
private suspend fun PhoneCommands.keyboardTop(): Int? {
    if ("mInputShown=true" !in run("dumpsys", "input_method").utf8()) return null
    return KEYS.find(run("dumpsys", "window", "InputMethod").utf8())?.groupValues?.get(1)?.toInt() ?: 0
}

private const val PNG_SIZE_END = 24
private val RESUMED = asciiRegex("""ResumedActivity[:=].* u\d+ ([\w.]+/[\w.$]+)""")
private val KEYS = asciiRegex("""touchable region=SkRegion\(\(\d+,(\d{1,5}),""")
