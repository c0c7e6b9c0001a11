package dev.handset.desktop.cli

import com.github.ajalt.clikt.parameters.arguments.argument
import com.github.ajalt.clikt.parameters.arguments.default
import dev.handset.schema.BadInput
import java.io.File

class InitCommand(surroundings: Surroundings) :
    Command("init", "Write a first scenario, rule, phone and life, and a CI file. It replaces nothing.", surroundings) {
    private val folder by argument("DIR", help = "Default: here").default(".")
    private val json by jsonOption()

    override fun run() {
        val files = contents().mapKeys { File(folder, it.key).normalize() }
        files.keys.flatMap { generateSequence(it.parentFile, File::getParentFile) }.find { it.isFile }
            ?.let { throw BadInput("$it is a file, not a folder.") }
        val (kept, written) = files.keys.partition { it.exists() }
        for (file in written) file.apply { absoluteFile.parentFile.mkdirs() }.writeText(files.getValue(file)())
        if (json) {
            val paths = mapOf("written" to written.map { it.path }, "kept" to kept.map { it.path })
            return terminal.json(paths + ("commands" to commands()))
        }
        written.forEach { terminal.line("Wrote $it") }
        kept.forEach { terminal.line("Kept $it, which was there already") }
        terminal.line("Try them with:")
        commands().forEach { terminal.line("  $it") }
    }

    /** A folder of rules stands for every file in it, so their schema lies elsewhere. */
    private fun contents(): Map<String, () -> String> = mapOf(
        "scenarios/first.yaml" to template("first.yaml"),
        "scenarios/.schema.json" to schema("scenario"),
        "rules/first.yaml" to template("rule.yaml"),
        "phone.yaml" to template("phone.yaml"),
        "life.yaml" to template("life.yaml"),
        ".schemas/rule.json" to schema("rule"),
        ".schemas/phone.json" to schema("phone"),
        ".schemas/life.json" to schema("life"),
        ".github/workflows/scenarios.yml" to template("workflow.yml"),
    )

    private fun commands(): List<String> {
        fun path(name: String) = shellWord(File(folder, name).normalize().path)
        return listOf(
            "handset test ${path("scenarios")}",
            "handset rules rehearse ${path("rules/first.yaml")} --phone ${path("phone.yaml")}",
            "handset rules forecast ${path("rules")} --phone ${path("phone.yaml")} --life ${path("life.yaml")}",
        )
    }

    private fun template(name: String) = { checkNotNull(javaClass.getResource("/init/$name")).readText() }

    private fun schema(kind: String) = { publishedSchema(kind) + "\n" }
}
