package dev.handset.desktop.cli

import com.github.ajalt.clikt.parameters.arguments.argument
import com.github.ajalt.clikt.parameters.arguments.default
import dev.handset.schema.BadInput
import java.io.File

class InitCommand(surroundings: Surroundings) :
    Command("init", "Write a first scenario, and a CI file that runs it. It replaces nothing.", surroundings) {
    private val folder by argument("DIR", help = "Default: here").default(".")
    private val json by jsonOption()

    override fun run() {
        if (File(folder).isFile) throw BadInput("$folder is a file, not a folder.")
        val files = mapOf(
            "scenarios/first.yaml" to { template("first.yaml") },
            "scenarios/.schema.json" to { publishedSchema("scenario") + "\n" },
            ".github/workflows/scenarios.yml" to { template("workflow.yml") },
        ).mapKeys { File(folder, it.key).normalize() }
        val (kept, written) = files.keys.partition { it.exists() }
        for (file in written) file.apply { parentFile.mkdirs() }.writeText(files.getValue(file)())
        if (json) return terminal.json(mapOf("written" to written.map { it.path }, "kept" to kept.map { it.path }))
        written.forEach { terminal.line("Wrote $it") }
        kept.forEach { terminal.line("Kept $it, which was there already") }
        terminal.line("Run it with: handset test ${shellWord(File(folder, "scenarios").normalize().path)}")
    }

    private fun template(name: String) = checkNotNull(javaClass.getResource("/init/$name")).readText()
}
