import org.jetbrains.kotlin.gradle.dsl.JvmTarget

plugins {
    alias(libs.plugins.kotlin.multiplatform)
    alias(libs.plugins.kotlin.serialization)
    alias(libs.plugins.android.library)
    alias(libs.plugins.sqldelight)
}

// With the plugin, the app's lint analyses this module even when it does not report on it.
if (providers.gradleProperty("handset.lintShared").isPresent) apply(plugin = "com.android.lint")

val catalogue by tasks.registering(Exec::class) {
    description = "Writes build/catalogue, from a pinned npm package."
    workingDir = rootDir
    commandLine("node", "scripts/launch.mjs", "catalogue")
    inputs.files(rootProject.files("scripts/catalogue.ts", "scripts/catalogue", "scripts/notices.ts"))
    outputs.dir(rootProject.layout.buildDirectory.dir("catalogue"))
}

// A release build looks for baseline profiles beside each folder of sources.
tasks.named { it.endsWith("ArtProfile") }.configureEach { dependsOn(catalogue) }

kotlin {
    compilerOptions {
        allWarningsAsErrors = true
        optIn.add("kotlinx.serialization.ExperimentalSerializationApi")
    }

    jvm {
        compilerOptions.jvmTarget = JvmTarget.JVM_17
        // Links against Java 17's library, whichever JDK builds.
        compilerOptions.freeCompilerArgs.add("-Xjdk-release=17")
    }

    android {
        namespace = "dev.handset.shared"
        compileSdk = libs.versions.android.compileSdk.get().toInt()
        minSdk = libs.versions.android.minSdk.get().toInt()
        compilerOptions.jvmTarget = JvmTarget.JVM_17
    }

    sourceSets {
        commonMain { kotlin.srcDir(catalogue.map { it.outputs.files.singleFile.resolve("kotlin") }) }
        commonMain.dependencies {
            api(libs.collections.immutable)
            api(libs.coroutines.core)
            api(libs.datetime)
            api(libs.ktor.client.core)
            api(libs.okio)
            api(libs.serialization.json)
            implementation(libs.koin.core)
            implementation(libs.snakeyaml)
        }
        // The one place for code that needs java.*; both targets run it.
        val javaMain by creating {
            dependsOn(commonMain.get())
            dependencies {
                implementation(libs.bouncycastle.pgp)
                implementation(libs.commons.compress)
                implementation(libs.ktor.client.okhttp)
                implementation(libs.suncalc)
                implementation(libs.lib.recur)
                implementation(libs.libphonenumber)
                implementation(libs.okhttp.tls)
                implementation(libs.re2j)
            }
        }
        // PDFBox and its Android port differ only in their package, so each target compiles this against its own.
        val pdfBoxSources = "src/pdfBoxMain/kotlin"
        androidMain {
            dependsOn(javaMain)
            kotlin.srcDir(pdfBoxSources)
            dependencies {
                // It brings an old Bouncy Castle under other names, whose classes would clash with the backups'.
                implementation("${libs.pdfbox.android.get()}") { exclude(group = "org.bouncycastle") }
                implementation(libs.bouncycastle.pkix)
            }
        }
        jvmMain {
            dependsOn(javaMain)
            kotlin.srcDir(pdfBoxSources)
            dependencies {
                implementation(libs.pdfbox.asProvider())
                implementation(libs.sqldelight.sqlite)
            }
        }
        commonTest.dependencies {
            implementation(kotlin("test"))
            implementation(libs.coroutines.test)
        }
    }
}

tasks.named<Test>("jvmTest") {
    inputs.files(rootProject.files("engine-js/golden"))
}

sqldelight {
    databases.create("Database") {
        packageName = "dev.handset.storage.db"
        schemaOutputDirectory = file("src/commonMain/sqldelight/schemas")
        verifyMigrations = true
    }
}
