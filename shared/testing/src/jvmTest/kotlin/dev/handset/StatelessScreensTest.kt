package dev.handset

import com.lemonappdev.konsist.api.Konsist
import com.lemonappdev.konsist.api.declaration.KoFileDeclaration
import org.junit.jupiter.api.io.TempDir
import java.io.File
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue

/** A screen takes a state and an event sink. Only the composables in `ui.routes` join it to a holder. */
class StatelessScreensTest {
    @Test
    fun screensTakeNoHolder() {
        val sources = File(System.getProperty("handset.root"), "shared/ui/src/commonMain/kotlin")
        val files = Konsist.scopeFromExternalDirectory(sources.path).files
        assertTrue(files.count(::isScreen) > 20, "The screens were not read.")
        assertEquals(emptyList(), files.flatMap(::holdersIn))
    }

    @Test
    fun plantedViolationsAreFound(@TempDir folder: File) {
        fun holdersInPackage(name: String): List<String> {
            val own = folder.resolve(name).apply { mkdirs() }
            val source = """
                package dev.handset.ui.$name
                import dev.handset.ui.state.ChatState
                import dev.handset.ui.state.Platform
                @Composable
                fun Chat(state: ChatState, chat: dev.handset.ui.state.ChatHolder?, core: () -> Core) {}
            """
            own.resolve("Planted.kt").writeText(source.trimIndent())
            return holdersIn(Konsist.scopeFromExternalDirectory(own.path).files.single())
        }
        val found = listOf("Planted imports Platform", "Chat takes ChatHolder", "Chat takes Core")
        assertEquals(found, holdersInPackage("conversation"))
        assertEquals(found, holdersInPackage("state"))
        assertEquals(emptyList(), holdersInPackage("routes"))
    }

    private fun isScreen(file: KoFileDeclaration) = file.packagee?.name != "dev.handset.ui.routes" &&
        file.functions().any { it.hasAnnotationWithName("Composable") }

    private fun holdersIn(file: KoFileDeclaration): List<String> {
        if (!isScreen(file)) return emptyList()
        val imported = file.imports.map { it.name.substringAfterLast('.') }.filter(HOLDER::matches)
        val taken = file.functions().flatMap { function ->
            function.parameters.flatMap { HOLDER.findAll(it.type.text) }.map { "${function.name} takes ${it.value}" }
        }
        return imported.map { "${file.name} imports $it" } + taken
    }

    private companion object {
        /** What can act, or changes under a screen's feet. */
        val HOLDER =
            Regex(
                """\b([A-Z]\w*Holder|ScenarioExports|Cards|Work|Core|Platform|Conversation|StateFeed|""" +
                    """(Mutable)?(State)?Flow)\b""",
            )
    }
}
