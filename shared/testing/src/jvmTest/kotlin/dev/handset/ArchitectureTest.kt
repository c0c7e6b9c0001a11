package dev.handset

import com.lemonappdev.konsist.api.Konsist
import com.lemonappdev.konsist.api.declaration.KoFileDeclaration
import org.junit.jupiter.api.io.TempDir
import java.io.File
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue

/** Gradle holds the directions between modules. This holds those between packages. */
class ArchitectureTest {
    @Test
    fun importsPointOneWay() {
        assertEquals(emptyList(), product.flatMap(::wrongImports))
        val packages = product.map { layerNameOf(it.packagee?.name.orEmpty()) }.toSet()
        assertEquals(emptySet(), LAYERS.flatten().toSet() - packages, "These layers were not looked at.")
    }

    @Test
    fun commonCodeUsesNoPlatformAndNothingAmbient() {
        val common = product.filter { "/commonMain/" in it.path }
        assertTrue(common.any { "/ui/" in it.path })
        assertEquals(emptyList(), common.flatMap(::platformUses))
    }

    @Test
    fun noRegexLeavesItsClassesToThePlatform() {
        val onAndroid = product.filter { "/shared/" in it.path.removePrefix(root.path) }
        assertEquals(emptyList(), onAndroid.flatMap(::unportablePatterns))
    }

    @Test
    fun noClassNameIsUsedTwice() {
        assertEquals(emptySet(), namesUsedTwice(product))
    }

    @Test
    fun plantedViolationsAreFound(@TempDir folder: File) {
        fun planted(source: String): KoFileDeclaration {
            val own = folder.resolve("${source.hashCode()}").apply { mkdirs() }
            own.resolve("Planted.kt").writeText(source.trimIndent())
            return Konsist.scopeFromExternalDirectory(own.path).files.single()
        }
        val policy = planted(
            """
            package dev.handset.policy
            import dev.handset.schema.Doc
            import dev.handset.session.Mode
            val file = java.io.File(Clock.System.now())
            val number = Regex("\\d+")
            """,
        )
        assertEquals(listOf("Planted: policy imports session"), wrongImports(policy))
        assertEquals(listOf("java.io.File", "System.now(", "Clock.System"), platformUses(policy).map { it.drop(9) })
        assertEquals(1, unportablePatterns(policy).size)

        val screen = planted("package dev.handset.ui.home\nimport dev.handset.storage.Storage")
        assertEquals(listOf("Planted: ui imports storage"), wrongImports(screen))
        val twins = listOf(planted("package a\nclass Row"), planted("package b\nprivate object Row"))
        assertEquals(setOf("Row"), namesUsedTwice(twins))
        val runner = planted("package dev.handset.desktop.scenario\nimport dev.handset.desktop.cli.table")
        assertEquals(listOf("Planted: desktop.scenario imports desktop.cli"), wrongImports(runner))
        assertEquals(listOf("Planted: utils is in no layer"), wrongImports(planted("package dev.handset.utils")))
    }

    private fun namesUsedTwice(files: List<KoFileDeclaration>): Set<String> =
        files.flatMap { it.classesAndInterfacesAndObjects(includeNested = false, includeLocal = false) }
            .groupingBy { it.name }.eachCount().filterValues { it > 1 }.keys

    private fun layerNameOf(name: String): String {
        val parts = name.removePrefix("dev.handset.").split('.')
        val isDesktopPart = parts[0] == "desktop" && parts.size > 1
        return if (isDesktopPart) "desktop.${parts[1]}" else parts[0]
    }

    private fun rankOf(layer: String) = LAYERS.indexOfFirst { layer in it }

    private fun wrongImports(file: KoFileDeclaration): List<String> {
        val own = layerNameOf(file.packagee?.name.orEmpty())
        if (rankOf(own) < 0) return listOf("${file.name}: $own is in no layer")
        return file.imports.map { it.name }.filter { it.startsWith("dev.handset.") }.map(::layerNameOf).distinct()
            .filter { it != own && (rankOf(it) !in 0..<rankOf(own) || it in CLOSED[own].orEmpty()) }
            .map { "${file.name}: $own imports $it" }
    }

    /** With only JVM targets, the compiler itself lets these into common code. */
    private fun platformUses(file: KoFileDeclaration): List<String> {
        val code = file.text.replace(Regex("\"[^\"\n]*\""), "")
        return (PLATFORM.findAll(code) + AMBIENT.findAll(code)).map { "${file.name}: ${it.value}" }.toList()
    }

    private fun unportablePatterns(file: KoFileDeclaration) =
        UNPORTABLE.findAll(file.text).map { "${file.name}: ${it.value}" }.toList()

    private companion object {
        val root = File(System.getProperty("handset.root"))

        /** Each package may import those on the lines above its own. */
        val LAYERS = listOf(
            setOf("words"),
            setOf("schema"),
            setOf("money"),
            setOf("policy", "device", "wire", "provider"),
            setOf("log"),
            setOf("capability"),
            setOf("tools", "engine", "projection"),
            setOf("activity"),
            setOf("rules"),
            setOf("extensions", "memory", "reminders"),
            setOf("session"),
            setOf("account", "delegation", "diagnostics", "scenario"),
            setOf("storage"),
            setOf("backup"),
            setOf("core"),
            setOf("ui", "sim"),
            setOf("android", "desktop.scripted"),
            setOf("desktop.host"),
            setOf("desktop.scenario", "desktop.mcp", "desktop.window"),
            setOf("desktop.cli"),
            setOf("desktop"),
        )

        /** What a package may not import, although it lies above it. */
        val CLOSED = mapOf("ui" to setOf("storage", "wire"))

        val PLATFORM =
            Regex("""\b(javax?|android|sun)\.[a-z]+\.[\w.]+|\bSystem\.[a-z]\w+\(|\bThread\b|\.remove(First|Last)\(\)""")
        val AMBIENT = Regex("""Clock\.System|Dispatchers\.\w+|FileSystem\.SYSTEM|currentSystemDefault""")

        /** Android reads these as Unicode and the JVM as ASCII. Use asciiRegex, or name a class such as \p{Nd}. */
        val UNPORTABLE = Regex("""\bRegex\(\s*".*\\[dDwWbB]""")

        val product: List<KoFileDeclaration> by lazy {
            val folders = listOf("shared", "shared/sim", "shared/ui", "desktopHarness", "androidApp")
                .flatMap { root.resolve("$it/src").listFiles().orEmpty().toList() }
                .filter { it.name.endsWith("main", ignoreCase = true) }
            Konsist.scopeFromExternalDirectories(folders.map { it.path }).files
        }
    }
}
