import app.cash.licensee.ViolationAction

plugins {
    alias(libs.plugins.android.application)
    alias(libs.plugins.compose.compiler)
    alias(libs.plugins.licensee)
}

android {
    namespace = "dev.handset.android"
    compileSdk = libs.versions.android.compileSdk.get().toInt()

    defaultConfig {
        applicationId = "dev.handset"
        minSdk = libs.versions.android.minSdk.get().toInt()
        targetSdk = libs.versions.android.targetSdk.get().toInt()
        versionCode = providers.gradleProperty("handset.versionCode").getOrElse("1").toInt()
        versionName = "0.1.0"
        ndk.abiFilters += providers.gradleProperty("handset.abis").getOrElse("arm64-v8a").split(",")
    }

    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_17
        targetCompatibility = JavaVersion.VERSION_17
    }

    buildFeatures.compose = true

    val ownKey = System.getenv("HANDSET_KEYSTORE")?.ifEmpty { null }?.let { path ->
        signingConfigs.create("own") {
            storeFile = file(path)
            storePassword = System.getenv("HANDSET_KEYSTORE_PASSWORD")
            keyAlias = System.getenv("HANDSET_KEY_ALIAS")
            keyPassword = System.getenv("HANDSET_KEY_PASSWORD")
        }
    }

    buildTypes.named("release") {
        signingConfig = ownKey ?: signingConfigs.getByName("debug")
        isMinifyEnabled = true
        isShrinkResources = true
        proguardFiles(getDefaultProguardFile("proguard-android-optimize.txt"), "proguard-rules.pro")
    }

    androidResources.localeFilters += listOf("en", "zh")

    // `npm run apk` makes the runtime.
    providers.gradleProperty("handset.runtime").orNull?.let { sourceSets.getByName("main").jniLibs.directories += it }

    packaging {
        // Node is a program, so Android must unpack it, and as it is.
        jniLibs.useLegacyPackaging = true
        jniLibs.keepDebugSymbols += "**/*.so"
        // Tables for ciphers that no PDF uses.
        resources.excludes += "org/bouncycastle/pqc/**"
        // Each of Bouncy Castle's jars has these. The licence goes in with the other notices.
        resources.excludes += listOf("META-INF/LICENSE.md", "META-INF/versions/*/OSGI-INF/MANIFEST.MF")
    }

    testOptions.unitTests.isIncludeAndroidResources = true

    lint {
        // The shared modules take three times as long as the app, so only the release check has them.
        checkDependencies = providers.gradleProperty("handset.lintShared").isPresent
        ignoreTestSources = true
        // These go to the network.
        disable += listOf("NewerVersionAvailable", "GradleDependency", "AndroidGradlePluginVersion")
    }
}

abstract class EngineAssets : DefaultTask() {
    @get:InputDirectory
    @get:PathSensitive(PathSensitivity.RELATIVE)
    abstract val bundle: DirectoryProperty

    @get:InputFiles
    @get:PathSensitive(PathSensitivity.RELATIVE)
    abstract val notices: ConfigurableFileCollection

    @get:OutputDirectory
    abstract val assets: DirectoryProperty

    @get:Inject
    abstract val files: FileSystemOperations

    @TaskAction
    fun copy() {
        files.sync {
            from(bundle) { into("engine") }
            from(notices) { into("notices") }
            into(assets)
        }
    }
}

// The engine's bundle is built first, by the npm scripts.
val engineAssets = tasks.register<EngineAssets>("engineAssets") {
    bundle = rootProject.layout.buildDirectory.dir("engine")
    notices.from(rootProject.file("LICENSE"), rootProject.layout.buildDirectory.file("catalogue/CATALOGUE.txt"))
    dependsOn(":shared:catalogue")
    providers.gradleProperty("handset.runtime").orNull?.let { notices.from("$it/../NOTICES.txt") }
}

licensee {
    violationAction(ViolationAction.IGNORE)
    bundleAndroidAsset = true
    androidAssetReportPath = "notices/libraries.json"
}

/** Android's packaging drops the libraries' own licence and notice files. */
abstract class LibraryNotices : DefaultTask() {
    @get:InputFiles
    @get:PathSensitive(PathSensitivity.NAME_ONLY)
    abstract val libraries: ConfigurableFileCollection

    @get:OutputDirectory
    abstract val assets: DirectoryProperty

    @get:Inject
    abstract val files: FileSystemOperations

    @get:Inject
    abstract val archives: ArchiveOperations

    @TaskAction
    fun copy() {
        files.sync {
            for (library in libraries) {
                from(archives.zipTree(library)) {
                    eachFile { path = "notices/libraries/${library.nameWithoutExtension}/$name" }
                }
            }
            include("**/*LICENSE*", "**/*NOTICE*", "third_party_licenses.txt")
            exclude("**/*.class")
            includeEmptyDirs = false
            duplicatesStrategy = DuplicatesStrategy.EXCLUDE
            into(assets)
        }
    }
}

androidComponents.onVariants { variant ->
    val libraryNotices = tasks.register<LibraryNotices>("${variant.name}LibraryNotices") {
        val published = variant.runtimeConfiguration.incoming.artifactView {
            componentFilter { it is ModuleComponentIdentifier }
        }
        libraries.from(published.files)
    }
    variant.sources.assets?.addGeneratedSourceDirectory(engineAssets, EngineAssets::assets)
    variant.sources.assets?.addGeneratedSourceDirectory(libraryNotices, LibraryNotices::assets)
}

dependencies {
    implementation(project(":shared:sim"))
    implementation(project(":shared:ui"))
    implementation(libs.androidx.activity.compose)
    implementation(libs.coroutines.android)
    implementation(libs.play.location)
    // Play services ask for a version so old that it mistakes the results of activities, and lint refuses it.
    constraints { implementation(libs.androidx.fragment) }
    implementation(libs.shizuku.api)
    implementation(libs.shizuku.provider)
    implementation(libs.sqldelight.android)
    testImplementation(project(":shared:testing"))
    testImplementation(libs.androidx.compose.junit4)
    testImplementation(libs.asm.analysis)
    testImplementation(libs.okhttp.mock)
    testImplementation(libs.okhttp.tls)
    testImplementation(libs.robolectric.runner)
}

// Left to itself, Robolectric downloads these from the test's JVM, which has none of Gradle's mirrors or trust.
val robolectricJars = tasks.register<Sync>("robolectricJars") {
    // Two versions of one module, so each needs a configuration to itself.
    for (android in listOf(libs.robolectric.api29, libs.robolectric.api36)) {
        from(configurations.detachedConfiguration(dependencies.create(android.get())))
    }
    into(layout.buildDirectory.dir("robolectric"))
}

tasks.withType<Test>().configureEach {
    inputs.files(robolectricJars).withPathSensitivity(PathSensitivity.NAME_ONLY)
    inputs.files("proguard-rules.pro", "src/main", "tests/snapshot.json")
    inputs.files(
        rootProject.files("build/engine", "shared/src/commonMain/sqldelight", "engine-js/tests/support/platform.ts"),
    )
    systemProperty("robolectric.offline", true)
    systemProperty("robolectric.dependency.dir", robolectricJars.get().destinationDir.path)
    providers.gradleProperty("handset.api").orNull?.let { systemProperty("robolectric.enabledSdks", it) }
    // For time. The ports and one whole task run on API 29 in any case, and the release check runs the rest.
    if (!providers.gradleProperty("handset.everyApi").isPresent) {
        for (suite in listOf("Entry", "EveryTool", "Install", "SharedScreen", "Trigger")) {
            filter.excludeTestsMatching("*.${suite}Test.*[29]")
        }
    }
    maxHeapSize = "2g"
    // Robolectric reaches into the JDK.
    val opened = listOf("java.lang", "java.io", "java.net", "java.text", "java.util", "jdk.internal.access")
    jvmArgs(opened.map { "--add-opens=java.base/$it=ALL-UNNAMED" })
}
