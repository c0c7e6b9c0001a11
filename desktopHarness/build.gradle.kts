import app.cash.licensee.ViolationAction
import org.jetbrains.kotlin.gradle.dsl.JvmTarget
import java.io.DataInputStream
import java.util.jar.JarFile
import java.util.zip.ZipFile

plugins {
    alias(libs.plugins.kotlin.jvm)
    alias(libs.plugins.kotlin.serialization)
    alias(libs.plugins.compose.compiler)
    alias(libs.plugins.licensee)
}

java.targetCompatibility = JavaVersion.VERSION_17

kotlin.compilerOptions {
    jvmTarget = JvmTarget.JVM_17
    // Links against Java 17's library, whichever JDK builds.
    freeCompilerArgs.add("-Xjdk-release=17")
    allWarningsAsErrors = true
    optIn.add("kotlinx.serialization.ExperimentalSerializationApi")
}

dependencies {
    implementation(project(":shared:sim"))
    implementation(project(":shared:ui"))
    implementation(libs.clikt)
    // The screens are Material 3.
    implementation(libs.compose.desktop) { exclude("org.jetbrains.compose.material", "material") }
    implementation(libs.coroutines.swing)
    implementation(libs.diff.utils)
    implementation(libs.ktor.server.cio)
    implementation(libs.mcp.server)
    runtimeOnly(libs.slf4j.nop)
    testImplementation(project(":shared:testing"))
    testImplementation(libs.compose.test)
    testImplementation(libs.jsoup)
    testImplementation(libs.okhttp.tls)
    testImplementation(libs.testcontainers.ollama)
}

// Ktor's server needs it only to find a module by its name, and it is 3.6 MB.
configurations.runtimeClasspath { exclude("org.jetbrains.kotlin", "kotlin-reflect") }

val product = rootProject.layout.buildDirectory.dir("handset")

val onMac = System.getProperty("os.name").startsWith("Mac")
val system = if (onMac) "macos" else "linux"

/** These jars hold native code for every system, 59 MB in all. The product takes this system's, for x64 and arm64. */
val nativeCode = mapOf(
    "skiko-awt-runtime" to Regex("META-INF/.*|libskiko-$system-.*"),
    // The usual builds are in native/. Where they do not load, as on Alpine, the driver unpacks those for musl.
    "sqlite-jdbc" to Regex("(?!org/sqlite/native/).*" + if (onMac) "" else "|.*/Linux-Musl/(x86_64|aarch64)/.*"),
)

// Backups use only Bouncy Castle's own ciphers, with a passphrase. Its signatures go too, as any trimmed jar's must.
val cryptoCode = mapOf(
    "bcprov" to "(?!(pqc|jcajce|jce|x509|asn1/(bc|ocsp)|crypto/(agreement|bls|hash2curve|hpke|kems|prng|util))/).*",
    "bcpg" to "(?!(gpg/keybox|openpgp/api|openpgp/operator/jcajce)/).*",
    "bcutil" to "asn1/(cryptlib|edec|gnu)/.*",
).mapValues { Regex("META-INF/LICENSE.md|org/bouncycastle/${it.value}") }

// The icons come in five styles, and the screens use one.
val iconStyles = mapOf("material-icons-core" to Regex("(?!.*/(rounded|sharp|twotone)/).*"))

// Tests have the whole jars, so take a line out here before you use its package.
val unusedPackages = mapOf(
    "commons-compress" to "harmony|pack200",
    "foundation-desktop" to "staggeredgrid",
    "material3-desktop" to "carousel|pulltorefresh",
).mapValues { Regex("(?!.*/(${it.value})/).*") }

val keptOfJars = nativeCode + cryptoCode + iconStyles + unusedPackages

val trimmedJars = keptOfJars.map { (library, kept) ->
    tasks.register<Zip>("trim-$library") {
        val jar = configurations.runtimeClasspath.get().filter { it.name.startsWith(library) }
        from(provider { zipTree(jar.singleFile) })
        include { it.isDirectory || kept.matches(it.path) }
        // Gradle cannot see into that filter.
        inputs.property("kept", kept.pattern)
        includeEmptyDirs = false
        archiveFileName = "$library-$system.jar"
    }
}

// Its report is the source of build/handset/NOTICES.txt, which `npm run build` writes.
licensee.violationAction(ViolationAction.IGNORE)

/** Java loads a class when it is first used, so one that is too new could otherwise pass every start and then crash. */
class RefuseNewerClasses(private val java: Int) : Action<Task> {
    override fun execute(install: Task) {
        val jars = (install as Sync).destinationDir.resolve("lib").listFiles().orEmpty().sorted()
        val faults = jars.mapNotNull { jar -> firstNewerClass(jar)?.let { "  ${jar.name}: $it" } }
        if (faults.isNotEmpty()) {
            throw GradleException("Handset runs on Java $java, and these would not:\n${faults.joinToString("\n")}")
        }
    }

    /** Sees a multi-release jar as that Java does. */
    private fun firstNewerClass(file: File): String? =
        JarFile(file, false, ZipFile.OPEN_READ, Runtime.Version.parse("$java")).use { jar ->
            jar.versionedStream().iterator().asSequence()
                .filter { it.name.endsWith(".class") && !it.name.startsWith("META-INF/") }
                .find { entry -> DataInputStream(jar.getInputStream(entry)).use(::javaNeededBy) > java }
                ?.realName
        }

    /** Bytes 6 and 7 hold the class file's version, which is 44 more than Java's. */
    private fun javaNeededBy(classFile: DataInputStream): Int {
        classFile.readFully(ByteArray(6))
        return classFile.readUnsignedShort() - 44
    }
}

// The engine's bundle is built first, by `npm run build`.
val installProduct by tasks.registering(Sync::class) {
    description = "Writes the movable folder build/handset."
    into(product)
    preserve { include("NOTICES.txt") }
    from(rootProject.file("LICENSE"), rootProject.layout.buildDirectory.file("catalogue/CATALOGUE.txt"))
    dependsOn(":shared:catalogue")
    into("bin") {
        from("src/main/sh")
        filePermissions { unix("755") }
    }
    into("engine") { from(rootProject.layout.buildDirectory.dir("engine")) }
    // SQLite's driver would unpack this into the temporary folder at each start, which fails on a full disk.
    val sqlite = configurations.runtimeClasspath.get().filter { it.name.startsWith("sqlite-jdbc") }
    for (processor in listOf("x86_64", "aarch64")) {
        from(provider { zipTree(sqlite.singleFile) }) {
            include("org/sqlite/native/${if (onMac) "Mac" else "Linux"}/$processor/*")
            eachFile { path = "native/$processor/$name" }
        }
    }
    includeEmptyDirs = false
    into("lib") {
        from(tasks.jar, trimmedJars)
        from(configurations.runtimeClasspath) { exclude(keptOfJars.keys.map { "$it*" }) }
        // JetBrains and androidx publish jars of one name. In Gradle's cache the group is four folders up.
        eachFile { if ("files-2.1" in file.path) name = "${file.toPath().parent.parent.parent.parent.fileName}.$name" }
    }
    duplicatesStrategy = DuplicatesStrategy.FAIL
    doLast(RefuseNewerClasses(java.targetCompatibility.majorVersion.toInt()))
}

val testsOfTheApp = listOf("window", "scenario").map { "dev/handset/desktop/$it/**" }

/** Together they are `test`. Each JVM has one working folder, so only two tasks can run these tests side by side. */
fun half(name: String, choose: Test.() -> Unit) = tasks.register<Test>(name) {
    testClassesDirs = sourceSets.test.get().output.classesDirs
    classpath = sourceSets.test.get().runtimeClasspath
    choose()
}
half("commandTest") { exclude(testsOfTheApp) }
half("appTest") { include(testsOfTheApp) }

tasks.withType<Test>().configureEach {
    // The command-line tests empty this folder and work in it.
    val folder = layout.buildDirectory.dir("test-folders/$name").get().asFile
    workingDir = folder
    doFirst { folder.mkdirs() }
    maxHeapSize = "1g"
    // The end-to-end tests run the built product. Its notices come and go with `npm run build`.
    inputs.files(files(installProduct).asFileTree.matching { exclude("NOTICES.txt") })
    systemProperty("kotlinx.coroutines.test.default_timeout", "3m")
    systemProperty("handset.engine", product.get().file("engine/main.mjs").asFile.path)
    inputs.files(rootProject.files("docs/schemas", "docs/tools.md", "examples", "desktopHarness/scenarios"))
    inputs.files(
        rootProject.files("package-lock.json", "shared/ui/src/commonMain", "engine-js/tests/support/platform.ts"),
    )
    inputs.files(rootProject.files("androidApp/src/main/kotlin", "engine-js/tests/ocr/tickets.png"))
    inputs.files(rootProject.fileTree("engine-js/tests/shell") { include("**/*.jsonl") })
}

// A soak says what it did.
tasks.test { testLogging.showStandardStreams = providers.environmentVariable("HANDSET_KILLS").isPresent }

tasks.register<JavaExec>("bench") {
    description = "Writes build/bench.json, for `npm run bench`."
    classpath = sourceSets.test.get().runtimeClasspath
    mainClass = "dev.handset.desktop.bench.MainKt"
    args(rootProject.layout.buildDirectory.file("bench.json").get().asFile.path)
    jvmArgs("--enable-native-access=ALL-UNNAMED", "-XX:+UseSerialGC")
    systemProperty("handset.root", rootDir.path)
    systemProperty("handset.engine", product.get().file("engine/main.mjs").asFile.path)
}
