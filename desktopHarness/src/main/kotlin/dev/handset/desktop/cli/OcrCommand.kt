package dev.handset.desktop.cli

import com.github.ajalt.clikt.core.subcommands
import com.github.ajalt.clikt.parameters.options.option
import dev.handset.desktop.host.Home
import dev.handset.desktop.host.ocr
import dev.handset.engine.ocr.Ocr
import dev.handset.engine.ocr.OcrModels
import dev.handset.engine.ocr.OcrProgress
import dev.handset.schema.BadInput
import kotlinx.coroutines.runBlocking
import kotlinx.serialization.Serializable
import okio.Path.Companion.toOkioPath
import java.io.File

class OcrCommand(surroundings: Surroundings) :
    ListingCommand("ocr", "Show, install or remove the models that read text in pictures.", surroundings) {
    init {
        subcommands(InstallOcr(surroundings), RemoveOcr(surroundings))
    }

    override fun list(home: Home) = terminal.show(home.ocr(environment), json)
}

private class InstallOcr(surroundings: Surroundings) :
    Command("install", "Download PP-OCR's models from their maker's hub, or copy them from a folder.", surroundings) {
    private val mirror by option(metavar = "URL", help = "A mirror of Hugging Face. Default: HF_ENDPOINT, or none")
    private val from by option(metavar = "DIR", help = "A folder that has the two .onnx files and their dictionary")
    private val homeFolder by homeOption()
    private val json by jsonOption()
    private var shownTenths = -1L

    override fun run() {
        if (mirror != null && from != null) throw BadInput("Give --mirror or --from, not both.")
        val folder = from?.let { File(it).absoluteFile.normalize() }
        if (folder?.isDirectory == false) throw BadInput("$from is not a folder.")
        val ocr = homeAt(homeFolder).apply { create() }.ocr(environment)
        runBlocking {
            when (folder) {
                null -> ocr.download(mirror ?: environment["HF_ENDPOINT"], ::show)
                else -> ocr.copyFrom(folder.toOkioPath())
            }
        }
        terminal.show(ocr, json)
    }

    private fun show(progress: OcrProgress) {
        val tenths = progress.bytes * 10 / progress.total
        if (tenths > shownTenths) terminal.note("Downloaded ${tenths * 10}% of ${progress.total / 1000} kB")
        shownTenths = tenths
    }
}

private class RemoveOcr(surroundings: Surroundings) : Command("remove", "Delete the models.", surroundings) {
    private val homeFolder by homeOption()
    private val json by jsonOption()

    override fun run() {
        val ocr = homeAt(homeFolder).ocr(environment)
        runBlocking { ocr.remove() }
        terminal.show(ocr, json)
    }
}

@Serializable
private class OcrReport(val installed: Boolean, val folder: String, val models: OcrModels?)

private fun Terminal.show(ocr: Ocr, asJson: Boolean) {
    val models = ocr.models()
    if (asJson) return json(OcrReport(installed = models != null, "${ocr.folder}", models))
    if (models == null) return line("OCR is not installed. `handset ocr install` downloads its models.")
    line("OCR is installed in ${ocr.folder}, from ${models.source}.")
    val rows = models.files.map { listOf(it.name, "${it.bytes}", it.sha256) }
    line(table(listOf(listOf("FILE", "BYTES", "SHA-256")) + rows))
    line(if (models.isPinned) "They match the pinned checksums." else "They are not the files that Handset downloads.")
}
