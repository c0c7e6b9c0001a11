import org.jetbrains.kotlin.gradle.dsl.JvmTarget

// A module of its own, since the Compose compiler fails on the core's schema annotations.

plugins {
    alias(libs.plugins.kotlin.multiplatform)
    alias(libs.plugins.android.library)
    alias(libs.plugins.compose)
    alias(libs.plugins.compose.compiler)
}

// With the plugin, the app's lint analyses this module even when it does not report on it.
if (providers.gradleProperty("handset.lintShared").isPresent) apply(plugin = "com.android.lint")

kotlin {
    compilerOptions {
        allWarningsAsErrors = true
        optIn.add("androidx.compose.material3.ExperimentalMaterial3Api")
    }

    jvm {
        compilerOptions.jvmTarget = JvmTarget.JVM_17
        compilerOptions.freeCompilerArgs.add("-Xjdk-release=17")
    }

    android {
        namespace = "dev.handset.ui"
        compileSdk = libs.versions.android.compileSdk.get().toInt()
        minSdk = libs.versions.android.minSdk.get().toInt()
        androidResources.enable = true
        compilerOptions.jvmTarget = JvmTarget.JVM_17
    }

    sourceSets {
        commonMain.dependencies {
            api(project(":shared"))
            api(libs.compose.icons)
            api(libs.compose.material3)
            api(libs.compose.resources)
            implementation(libs.markdown)
        }
        jvmTest.dependencies {
            implementation(project(":shared:sim"))
            implementation(libs.compose.desktop)
            implementation(libs.compose.test)
            implementation(libs.coroutines.test)
            implementation(libs.kotlin.test.junit5)
        }
    }
}

compose.resources {
    packageOfResClass = "dev.handset.ui"
    publicResClass = true
}

composeCompiler.stabilityConfigurationFiles.add(layout.projectDirectory.file("stable-types.txt"))

tasks.named<Test>("jvmTest") {
    // The tests find controls by their English.
    jvmArgs("-Duser.language=en", "-Djava.awt.headless=true")
    // The tests of the translations read the whole product's sources.
    val sources = listOf("*/src/main/**/*.kt", "shared/src/*Main/**/*.kt", "shared/*/src/*Main/**/*.kt")
    inputs.files(rootProject.fileTree(".") { include(sources) }, "src/commonMain/composeResources")
    inputs.files(rootProject.fileTree("engine-js/src"))
    // The editor opens every shipped rule.
    inputs.files(rootProject.files("examples/rules", "desktopHarness/scenarios"))
}
