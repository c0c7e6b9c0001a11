import org.jetbrains.kotlin.gradle.tasks.KotlinJvmCompile

plugins {
    alias(libs.plugins.android.application) apply false
    alias(libs.plugins.android.library) apply false
    alias(libs.plugins.compose) apply false
    alias(libs.plugins.compose.compiler) apply false
    alias(libs.plugins.kotlin.jvm) apply false
    alias(libs.plugins.kotlin.multiplatform) apply false
    alias(libs.plugins.kotlin.serialization) apply false
    alias(libs.plugins.licensee) apply false
    alias(libs.plugins.sqldelight) apply false
}

val ktlint: Configuration by configurations.creating {
    attributes.attribute(Bundling.BUNDLING_ATTRIBUTE, objects.named(Bundling.SHADOWED))
}

dependencies {
    ktlint(libs.ktlint)
}

val kotlinFiles = listOf("*.kts", "*/*.kts", "*/src/**/*.kt", "shared/*/*.kts", "shared/*/src/**/*.kt")

fun JavaExec.runKtlint(vararg flags: String) {
    classpath = ktlint
    mainClass = "com.pinterest.ktlint.Main"
    jvmArgs("--add-opens=java.base/java.lang=ALL-UNNAMED", "-XX:TieredStopAtLevel=1")
    args(flags.toList() + "--relative")
    // Given patterns, ktlint walks the build folders too, and crashes when a compiler deletes a file there.
    val sources = project.fileTree(".") { include(kotlinFiles) }
    argumentProviders += CommandLineArgumentProvider { sources.map { it.path } }
}

tasks.register<JavaExec>("ktlintCheck") {
    runKtlint()
    inputs.files(fileTree(".") { include(kotlinFiles + ".editorconfig") })
    outputs.upToDateWhen { true }
}

tasks.register<JavaExec>("ktlintFormat") { runKtlint("--format") }

subprojects {
    // Linking a lambda or a string template costs a command's start more than a class from its archive does.
    tasks.withType<KotlinJvmCompile>().configureEach {
        if (name != "compileKotlinJvm" && name != "compileKotlin") return@configureEach
        compilerOptions.freeCompilerArgs.add("-Xstring-concat=inline")
        // Only a debugger reads the first, and only Java callers need the second. Both are in most classes.
        compilerOptions.freeCompilerArgs.addAll("-Xno-source-debug-extension", "-Xno-param-assertions")
        // The screens have so many that their classes would add 2 MB.
        if (project.name in setOf("shared", "sim")) {
            compilerOptions.freeCompilerArgs.addAll("-Xlambdas=class", "-Xsam-conversions=class")
        }
    }

    tasks.withType<Test>().configureEach {
        // Robolectric runs on JUnit 4.
        if (project.name != "androidApp") useJUnitPlatform()
        jvmArgs("--enable-native-access=ALL-UNNAMED", "-XX:+UseParallelGC")
        jvmArgs("-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=256m")
        // Otherwise each growth of the loaded classes sets off a full collection.
        jvmArgs("-XX:MetaspaceSize=512m")
        // Under the "C" locale, Java cannot name a file or pass an argument in Chinese.
        environment("LC_ALL", "C.UTF-8")
        // A test that reads a file through this needs it among its task's inputs, or a change would not rerun it.
        systemProperty("handset.root", rootDir.path)
        // These choose the Node that the tests run, and what else they do.
        val variables = providers.environmentVariablesPrefixedBy("HANDSET_").get() +
            listOf("PATH", "JAVA_HOME").associateWith { providers.environmentVariable(it).getOrElse("") }
        inputs.property("variables", variables)
        // Gradle cannot see whether a server or a folder that is named there has changed.
        if (variables.keys.any { it.startsWith("HANDSET_TEST_") }) doNotTrackState("It tests something outside.")
        // For `npm test -- NAME`, where only one of the modules need have the name.
        providers.gradleProperty("handset.named").orNull?.let { name ->
            filter.includeTestsMatching("*$name*")
            filter.isFailOnNoMatchingTests = false
        }
        testLogging {
            events("failed", "skipped")
            exceptionFormat = org.gradle.api.tasks.testing.logging.TestExceptionFormat.FULL
        }
    }
}
