import org.jetbrains.kotlin.gradle.dsl.JvmTarget

plugins {
    alias(libs.plugins.kotlin.multiplatform)
    alias(libs.plugins.kotlin.serialization)
    alias(libs.plugins.android.library)
}

kotlin {
    compilerOptions {
        allWarningsAsErrors = true
        optIn.add("kotlinx.serialization.ExperimentalSerializationApi")
    }
    jvm {
        compilerOptions.jvmTarget = JvmTarget.JVM_17
        compilerOptions.freeCompilerArgs.add("-Xjdk-release=17")
    }
    android {
        namespace = "dev.handset.sim"
        compileSdk = libs.versions.android.compileSdk.get().toInt()
        minSdk = libs.versions.android.minSdk.get().toInt()
        compilerOptions.jvmTarget = JvmTarget.JVM_17
    }
    sourceSets {
        commonMain.dependencies { api(project(":shared")) }
        // The phone's browser and disk need jsoup and java.nio, which both targets have.
        val javaMain by creating {
            dependsOn(commonMain.get())
            dependencies { implementation(libs.jsoup) }
        }
        androidMain { dependsOn(javaMain) }
        jvmMain {
            dependsOn(javaMain)
            // Java 17 reads neither WebP nor CMYK JPEGs, nor which way up a photo is.
            dependencies {
                implementation(libs.imageio.jpeg)
                implementation(libs.imageio.webp)
                implementation(libs.metadata.extractor)
            }
        }
        jvmTest.dependencies {
            implementation(project(":shared:testing"))
            implementation(libs.coroutines.test)
            runtimeOnly(libs.slf4j.nop)
        }
    }
}

tasks.named<Test>("jvmTest") {
    maxHeapSize = "1g"
    inputs.files(rootProject.files("examples"))
    if (providers.gradleProperty("handset.quick").isPresent) filter.excludeTestsMatching("*.FaultSimulationTest")
    // A soak says what it did.
    testLogging.showStandardStreams =
        listOf("HANDSET_FAULT_SEEDS", "HANDSET_FUZZ_SEEDS").any { providers.environmentVariable(it).isPresent }
}
