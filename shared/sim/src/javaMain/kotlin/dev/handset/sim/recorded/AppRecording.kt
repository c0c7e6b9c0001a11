package dev.handset.sim.recorded

import dev.handset.device.ScreenTree
import dev.handset.sim.apps.OpenPage
import dev.handset.sim.screen.Dump
import dev.handset.sim.screen.Frame
import okio.FileSystem
import okio.Path
import okio.Source
import org.jsoup.nodes.Document
import org.jsoup.nodes.Element

/** A real app as it was recorded, with all its text. It opens on the first screen. [notes] say what was left out. */
class AppRecording internal constructor(
    val packageName: String,
    internal val screens: List<TakenScreen>,
    val notes: List<String>,
)

/** [activity] is such as `com.example.app/.MainActivity`. The [paths] lead to other screens' [id]s. */
internal class TakenScreen(
    val id: String,
    val activity: String,
    val hierarchy: Element,
    val screenshot: TakenPicture?,
    val paths: List<PagePath>,
)

/** A recording may have thousands, so each is read when it is needed. */
internal fun interface TakenPicture {
    fun open(): Source
}

internal fun pictureAt(file: Path) = TakenPicture { FileSystem.SYSTEM.source(file) }

internal fun withAllTheyLeadTo(pages: Collection<String>, pathsOf: (String) -> Collection<PagePath>): Set<String> {
    val found = pages.toMutableSet()
    while (found.addAll(found.flatMap(pathsOf).mapNotNull { it.to })) continue
    return found
}

/** Throws as [Dump] does. */
internal fun treeOf(xml: String): ScreenTree {
    val dump = Dump(xml)
    val visit = OpenPage(dump.packageName, OpenPage.DUMP)
    return Frame(visit).also { dump.addTo(it, visit) {} }.tree
}

internal fun xmlOf(hierarchy: Element): String = Document("").apply {
    outputSettings().syntax(Document.OutputSettings.Syntax.xml).prettyPrint(false)
    appendChild(hierarchy.clone())
    for (node in allElements) {
        FLAGS.filter { node.attr(it) == "false" }.forEach(node::removeAttr)
    }
}.outerHtml().replace("<node ", "\n<node ") + "\n"

/** False unless they are given. */
private val FLAGS =
    "clickable long-clickable checkable checked editable scrollable selected focused focusable password".split(' ')

internal fun isHomePackage(packageName: String) = HOME_APPS.containsMatchIn(packageName)

private val HOME_APPS = Regex("launcher|home|trebuchet")
