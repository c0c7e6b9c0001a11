package dev.handset.desktop.cli

import com.github.ajalt.clikt.core.ProgramResult
import com.github.ajalt.clikt.core.subcommands
import com.github.ajalt.clikt.parameters.arguments.argument
import com.github.ajalt.clikt.parameters.options.check
import com.github.ajalt.clikt.parameters.options.default
import com.github.ajalt.clikt.parameters.options.multiple
import com.github.ajalt.clikt.parameters.options.option
import com.github.ajalt.clikt.parameters.types.enum
import dev.handset.desktop.host.onFreshPhone
import dev.handset.scenario.Replacement
import dev.handset.schema.BadInput
import dev.handset.schema.YamlFile
import dev.handset.sim.DirectCaller
import dev.handset.sim.PhoneSource
import dev.handset.sim.PhoneState
import dev.handset.sim.apps.UiState
import dev.handset.sim.apps.readApp
import dev.handset.sim.recorded.AppRecording
import dev.handset.sim.recorded.ImportChoices
import dev.handset.sim.recorded.ImportedApp
import dev.handset.sim.recorded.KeptScreenshots
import dev.handset.sim.recorded.PathArrival
import dev.handset.sim.recorded.PathReplay
import dev.handset.sim.recorded.PathReport
import dev.handset.sim.recorded.readDroidBotRecording
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import okio.FileSystem
import okio.Path
import okio.Path.Companion.toPath

class AppsCommand(surroundings: Surroundings) : Command("apps", "Make a simulated app of a real one.", surroundings) {
    init {
        subcommands(ImportAppCommand(surroundings), RecordAppCommand(surroundings), ReplayAppCommand(surroundings))
    }

    override fun run() = Unit
}

/** A command that ends with a recording, and writes it as an app. */
internal abstract class AppWritingCommand(name: String, help: String, surroundings: Surroundings) :
    Command(name, help, surroundings) {
    private val label by option(metavar = "NAME", help = "The app's name on the phone. Default: from its package")
        .check("must have 1 to 60 characters") { it.length in 1..60 }
    private val hide by option(metavar = "TEXT", help = "Replace this too, such as a name").multiple()
    private val keep by option(metavar = "TEXT", help = "Do not replace this").multiple()
    private val screenshots by option(help = "Which to keep. Default: safe, those that show nothing replaced or unread")
        .enum<KeptScreenshots> { it.name.lowercase() }.default(KeptScreenshots.Safe)
    private val json by jsonOption()

    init {
        acceptHomeOption()
    }

    @Serializable
    private class Written(
        val file: String?,
        @SerialName("package") val packageName: String,
        val label: String,
        val pages: Int,
        val paths: Int,
        val screenshots: Int,
        val replacements: List<Replacement>,
        val notes: List<String>,
    )

    /** With no [folder], it only says what it would write. */
    protected fun write(recording: AppRecording, folder: Path?) {
        val imported = ImportedApp(recording, ImportChoices(label, hide, keep, screenshots))
        val summary = imported.summary
        val written = Written(
            file = folder?.let(imported::writeTo)?.toString(),
            packageName = recording.packageName,
            label = summary.label,
            pages = summary.pages,
            paths = summary.paths,
            screenshots = summary.screenshots,
            replacements = imported.replacements,
            notes = imported.notes,
        )
        if (json) terminal.json(written) else terminal.line(describe(written))
    }

    private fun describe(written: Written): String = with(written) {
        val rows = replacements.map { listOf(it.original, "→", it.standIn) }
        val replaced = if (rows.isEmpty()) "Nothing was replaced." else "Replaced:\n${table(rows).prependIndent("  ")}"
        val lines = listOf("$label ($packageName). Pages: $pages. Paths: $paths. Screenshots: $screenshots.") + notes +
            replaced + "Look through it before you share it: names and photos stay, unless --hide names a text." +
            (file?.let { "Wrote $it. Name it under apps in a phone file." } ?: "Nothing was written. --out DIR does.")
        lines.joinToString("\n")
    }
}

private class ImportAppCommand(surroundings: Surroundings) :
    AppWritingCommand(
        "import",
        "Write an app from a DroidBot recording, with its personal text replaced.",
        surroundings,
    ) {
    private val folder by argument("FOLDER", help = "DroidBot's output for one app, which has states/")
    private val out by option(metavar = "DIR", help = "Where app.yaml and screens/ go. Without it, nothing is written")

    override fun run() {
        out?.let { ImportedApp.checkFree(it.toPath()) }
        write(readDroidBotRecording(folder.toPath()), out?.toPath())
    }
}

private class ReplayAppCommand(surroundings: Surroundings) :
    Command("replay", "Take each recorded path of an app with the screen tools, and say which arrive.", surroundings) {
    private val file by argument("APP_FILE", help = "Such as the app.yaml that import wrote")
    private val json by jsonOption()

    init {
        acceptHomeOption()
    }

    override fun run() {
        val app = readApp(YamlFile(FileSystem.SYSTEM, file.toPath()))
        if (app.pages.values.all { it.dump == null }) throw BadInput("$file has no page that is a dump.")
        val source = PhoneSource(PhoneState(shizuku = false), emptyMap(), fingerprint = file, UiState(listOf(app)))
        val report = onFreshPhone(source) { finish { PathReplay(phone, DirectCaller(core.hub), app).run() } }
        if (json) terminal.json(report) else terminal.line(describe(report))
        if (report.paths.any { it.arrival == PathArrival.Missed }) throw ProgramResult(EXIT_FAILED)
    }

    private fun describe(report: PathReport): String = with(report) {
        val others = paths.filter { it.arrival != PathArrival.ByListing }
        val byPoint = others.count { it.arrival == PathArrival.ByPoint }
        val rows = others.map {
            val arrives = if (it.arrival == PathArrival.Missed) "no" else "by point"
            listOf(it.page, it.step, arrives, "${it.why}")
        }
        listOfNotNull(
            "${paths.size - others.size} of ${paths.size} paths arrive by the listing, and $byPoint more by a point.",
            "From the first page, paths lead to $connected of $pages pages, and the listing to $reached.",
            table(listOf(listOf("PAGE", "STEP", "ARRIVES", "BY THE LISTING")) + rows).takeIf { rows.isNotEmpty() },
        ).joinToString("\n")
    }
}
